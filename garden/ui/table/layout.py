"""Where everything lies on Spring Garden's table, and what is under a point."""

import math
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from pygame import FRect, Vector2
from pygame.math import clamp, lerp

from common.table.camera import Camera
from common.table.frame import Pose
from common.table.memo import remember_last
from common.ui.layout import BUTTON, GAP, bottom, box, inset, left, right, top
from garden.board import LINES, TOWERS, Cell, Tower
from garden.ui.table.board_map import board_map
from garden.ui.table.targets import FOLDS

# Lengths on the board, in cell pitches.
BOARD_RADIUS = 4.46  # to the outer edge of the track
TILE = 0.97
_REACH = 0.6  # of a cell, so that the gaps between cells belong to one of them
_RIM = 3.6  # dragging beyond this turns the board
_MARGIN = 0.14  # between the track and the edge of the table
_HORIZON = 5.2

# The camera on a tower.
_TILT = 45
_DISTANCE = 15
_SCENE = Vector2(9.2, 7.05)  # the least room that the view needs
_FOREGROUND = 3.42  # from the pond to the foot of the balcony's rail
# The lines are spread apart until the beds take three quarters of the width, within these limits.
_SPREAD, _LEAST_SPREAD, _MOST_SPREAD = 0.122, 1.25, 2.3
_NARROW_SPREAD = 0.17
_BED, _WIDEST_BED = 0.66, 1.08  # of the spread, and in pitches
SQUASH = 0.56  # a bed's height to its width

_THIRD = 120
HAND_TILE = 68  # in the canvas's units, like the rest
COLUMN = 194
_CORNER = 170  # how far the columns reach into the circle of a garden as wide as the window
_COLUMN_END = 250  # the most that the plates or the hand take of a column
_TRAY = HAND_TILE + 22  # its height


def angle_of(tower: Tower, near: float = 0) -> float:
    """The turn, closest to `near`, that brings a tower to the bottom."""
    return near + (-_THIRD * TOWERS.index(tower) - near + 180) % 360 - 180


def overhead(rect: FRect, angle: float = 0) -> Camera:
    return Camera(rect.center, min(rect.size) / (2 * (BOARD_RADIUS + _MARGIN)), angle, distance=_DISTANCE)


def tower_pitch(area: FRect) -> float:
    return min(area.w / _SCENE.x, area.h / _SCENE.y)


def camera(area: FRect, angle: float, descent: float, switches: frozenset[str] = frozenset()) -> Camera:
    """While a column is folded out, the far ends of the lines keep between the two columns."""
    # The garden lies between the two columns, or in an upright window between their tops and their feet.
    narrow = not switches.isdisjoint(FOLDS)
    rooms = [inset(area, COLUMN + 2 * GAP, 0), inset(area, GAP, _CORNER)]
    if not narrow:  # the middle of each column is free, so the circle need only clear its ends
        across = math.hypot(rooms[0].w, max(0, area.h - 2 * _COLUMN_END))
        rooms.append(box(area.center, min(across, rooms[1].w), area.h))
    above = overhead(max(rooms, key=lambda room: min(room.size)))
    scale = tower_pitch(area)
    lift = max(0, area.h - _SCENE.y * scale) / 3  # a tall window gets more lawn as well as more sky
    width = min(_SPREAD * area.w, _NARROW_SPREAD * (area.w - 2 * COLUMN) if narrow else math.inf)
    return Camera(
        (area.centerx, lerp(area.centery, area.bottom - _FOREGROUND * scale - lift, descent)),
        lerp(above.scale, scale, descent),
        round(angle % 360, 3),
        _TILT * descent,
        _DISTANCE,
        lerp(1, clamp(width / scale, _LEAST_SPREAD, _MOST_SPREAD), descent),
    )


@cache
def on_cell(cell: Cell) -> Pose:
    return Pose(board_map().cells[cell], TILE, on_board=True, zone="board")


@dataclass(frozen=True)
class BoardLayout:
    """Only places follow the camera; whatever stands on them stays upright."""

    camera: Camera

    @property
    def centre(self) -> Vector2:
        return Vector2(self.camera.centre)

    @cached_property
    def pitch(self) -> float:
        return self.camera.scale

    @cached_property
    def descent(self) -> float:
        return self.camera.tilt / _TILT

    @cached_property
    def viewed(self) -> Tower:
        return TOWERS[round(-self.camera.angle / _THIRD) % len(TOWERS)]

    @cached_property
    def settled(self) -> float:
        """1 when a tower is at the bottom, falling to 0 as the board turns away from it."""
        return max(0, 1 - abs(angle_of(self.viewed, self.camera.angle) - self.camera.angle) / 12)

    @cached_property
    def track(self) -> float:
        """How much the track shows. From a tower the lines need its room."""
        return max(0, 1 - 2.5 * self.descent)

    @cached_property
    def at_rest(self) -> bool:
        return self.settled == 1 and self.descent in (0, 1)

    @cached_property
    def moving(self) -> bool:
        """Whether the sizes of things are changing."""
        return self.descent > 0 and not self.at_rest

    @cached_property
    def beds(self) -> dict[Cell, FRect]:
        """Each cell's round bed as it shows, and the pond's. The farthest come first."""
        beds = {cell: self.bed(*self.camera.project(place)) for cell, place in board_map().cells.items()}
        return dict(sorted(beds.items(), key=lambda item: item[1].centery))

    @cached_property
    def horizon(self) -> float:
        return self.camera.project(self.ahead(0, -_HORIZON * (2 - self.descent)))[0].y

    def at(self, place: Vector2) -> Vector2:
        return self.camera.project(place)[0]

    def ahead(self, across: float, near: float) -> Vector2:
        """A place that is fixed for the viewer, whichever way the board is turned."""
        return Vector2(across, near).rotate(-self.camera.angle)

    def bed(self, centre: Vector2, scale: float) -> FRect:
        """The bed at a point, where a pitch is `scale` long."""
        width, height = self._bed_size * scale
        return FRect(centre.x - width / 2, centre.y - height / 2, width, height)

    @cached_property
    def _bed_size(self) -> Vector2:
        width = lerp(TILE, min(_BED * self.camera.spread, _WIDEST_BED), self.descent**2)
        return Vector2(width, width * lerp(1, SQUASH, min(1, 1.3 * self.descent)))

    def standing(self, foot: Vector2, size: Vector2) -> FRect:
        point, scale = self.camera.project(foot)
        return FRect(point.x - size.x * scale / 2, point.y - size.y * scale, size.x * scale, size.y * scale)

    def cell(self, cell: Cell) -> Vector2:
        return Vector2(self.beds[cell].center)

    def tower(self, tower: Tower) -> FRect:
        tall = clamp(3.2 * self.camera.spread - 2.9, 1.1, 2)  # a narrow window has no room for a large one
        place, size = board_map().towers[tower], Vector2(0.84, 1) * lerp(0.96, tall, self.descent)
        rect = self.standing(place * lerp(0.985, 1.04, self.descent), size)
        return rect.move(0, 0.45 * rect.h * (1 - self.descent))

    def marker(self, score: float) -> Vector2:
        """The place on the track, between two stones for a fraction."""
        track, stone = board_map().track, math.floor(score)
        return track[stone % len(track)].lerp(track[(stone + 1) % len(track)], score - stone)

    def line_value(self, line: int, tower: Tower | None = None) -> FRect:
        """The label beyond the far end of one of a tower's lines, by default the viewed one's."""
        cells, (*_rest, before, last) = board_map().cells, LINES[tower or self.viewed][line]
        wide = min(0.71 * self.camera.spread, 1.3)
        size = Vector2(0.8, 0.44).lerp((wide, min(0.44, wide / 2.36)), self.descent) * self.pitch
        rect = box(self.at(cells[last] + (cells[last] - cells[before]) * 0.76), *size)
        if tower in (None, self.viewed):  # above the last bed's flower
            rect.bottom = min(rect.bottom, self.beds[last].centery - 0.52 * self.beds[last].w)
        else:
            rect.centerx += math.copysign(0.18 * self.pitch, rect.centerx - self.beds[last].centerx)
            rect.centery -= self.descent * max(0, rect.centery - self.beds[last].centery)  # off the corners
        return rect

    def lane(
        self, tower: Tower, line: int, width: float, *, rough: bool = False
    ) -> list[tuple[float, float]]:
        """The outline of the strip of lawn under a line."""
        return self.camera.outline(_lane(tower, line, round(width, 2))[:: 3 if rough else 1])

    def cell_at(self, point: Vector2) -> Cell | None:
        cells, place = board_map().cells, self.camera.unproject(point)
        nearest = min(cells, key=lambda cell: cells[cell].distance_squared_to(place))
        return nearest if cells[nearest].distance_to(place) < _REACH else None

    def is_over(self, cell: Cell, point: Vector2) -> bool:
        close = self.beds[cell].inflate(self.pitch, self.pitch).collidepoint(point)
        return close and self.cell_at(point) == cell

    def on_rim(self, point: Vector2) -> bool:
        return point.y > self.horizon and self.camera.unproject(point).length() > _RIM

    def on_board(self, point: Vector2) -> bool:
        return self.camera.unproject(point).length() < _RIM + 0.3


@lru_cache(maxsize=64)
def _lane(tower: Tower, line: int, width: float) -> list[Vector2]:
    cells = board_map().cells
    near, far = cells[LINES[tower][line][0]], cells[LINES[tower][line][-1]]
    along = (far - near).normalize()
    ends = ((far + 0.22 * along, -90), (near - 0.05 * along, 90))
    return [end + along.rotate(first + 15 * i) * width / 2 for end, first in ends for i in range(13)]


board_layout = lru_cache(maxsize=8)(BoardLayout)


class TableLayout:
    """The garden has the middle of the area, and the rest keeps to a column on either side."""

    def __init__(self, area: FRect) -> None:
        self.area = area
        room = inset(area, GAP + 2)
        self.left, self.right = left(room, COLUMN), right(room, COLUMN)
        self.tabs = top(self.left, 34), top(self.right, 34)
        self.tools = bottom(self.right, BUTTON - 6)
        self.tray = bottom(self.right, _TRAY).move(0, -self.tools.h - 6)  # for the hand
        self.bag = left(self.tray, 34).move(2, 0)
        self.switch = left(bottom(self.left, 32), 146).move(COLUMN + GAP - 2, 0)
        self.confirm = right(self.tools, 120).move(-COLUMN - GAP, 0)
        self.curtain = bottom(self.right, COLUMN).move(0, -self.tools.h - 6)

    def slot(self, index: int, *, picture: bool = False) -> Vector2:
        """The centre of a tile in the hand. A picture has no columns, so there it is beside the track."""
        side = 2 * index - 1
        if picture:
            return Vector2(self.area.center) + (side * 250, 245)
        return Vector2(self.tray.centerx + 15 + side * 39, self.tray.centery)

    @property
    def bag_mouth(self) -> Vector2:
        return Vector2(self.bag.center)


table_layout = remember_last(TableLayout)
