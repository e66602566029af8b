"""Where everything lies on Spring Garden's table, and what is under a point."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pygame import FRect, Vector2
from pygame.math import lerp

from common.table.camera import Camera
from common.table.frame import Pose
from common.ui.layout import BUTTON, GAP, bottom, box, inset, left, right, top
from garden.board import LINES, TOWERS, Cell, Tower
from garden.ui.table.board_map import board_map

# Lengths on the board, in cell pitches.
BOARD_RADIUS = 4.46  # to the outer edge of the track
TILE = 0.97
_REACH = 0.6  # of a cell, so that the gaps between cells belong to one of them
_RIM = 3.6  # dragging beyond this turns the board
_ORNAMENTS = 4.8  # the nearest of them
_HORIZON = 5.7

# The camera on a tower.
_TILT = 50
_DISTANCE = 13
_SPREAD = 1.27  # which is what parts the seven lines
_SCENE = Vector2(14.2, 7.9)  # the room that the view needs
_FOREGROUND = 3.55  # from the pond to the foot of the balcony's rail

_THIRD = 120
HAND_TILE = 76  # in the canvas's units, like the rest
COLUMN = 194
_CLEARANCE = HAND_TILE / 2 + 20


def angle_of(tower: Tower, near: float = 0) -> float:
    """The turn, closest to `near`, that brings a tower to the bottom."""
    return near + (-_THIRD * TOWERS.index(tower) - near + 180) % 360 - 180


def overhead(rect: FRect, angle: float = 0) -> Camera:
    return Camera(rect.center, min(rect.size) / (2 * BOARD_RADIUS), angle, distance=_DISTANCE)


def tower_pitch(area: FRect) -> float:
    return min(area.w / _SCENE.x, area.h / _SCENE.y)


def camera(area: FRect, angle: float, descent: float) -> Camera:
    above = overhead(inset(area, COLUMN + 2 * GAP, 0))
    scale = tower_pitch(area)
    lift = max(0, area.h - _SCENE.y * scale) / 6  # a tall window gets more lawn as well as more sky
    return Camera(
        (area.centerx, lerp(area.centery, area.bottom - _FOREGROUND * scale - lift, descent)),
        lerp(above.scale, scale, descent),
        round(angle % 360, 3),
        _TILT * descent,
        _DISTANCE,
        lerp(1, _SPREAD, descent),
    )


def outward(place: Vector2, descent: float) -> Vector2:
    """From a tower, what is round the beds stands off from them, and short of the horizon."""
    return place * (1 + descent * min(0.09, 0.55 * _ORNAMENTS / place.length() - 0.5))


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
    def at_rest(self) -> bool:
        return self.settled == 1 and self.descent in (0, 1)

    @cached_property
    def moving(self) -> bool:
        """Whether the sizes of things are changing."""
        return self.descent > 0 and not self.at_rest

    @cached_property
    def beds(self) -> dict[Cell, FRect]:
        """Each cell's round bed as it shows, and the pond's. The farthest come first."""
        beds = {cell: self.lying(place, TILE) for cell, place in board_map().cells.items()}
        return dict(sorted(beds.items(), key=lambda item: item[1].centery))

    @cached_property
    def horizon(self) -> float:
        return self.camera.project(self.ahead(0, -_HORIZON * (2 - self.descent)))[0].y

    def at(self, place: Vector2) -> Vector2:
        return self.camera.project(place)[0]

    def ahead(self, across: float, near: float) -> Vector2:
        """A place that is fixed for the viewer, whichever way the board is turned."""
        return Vector2(across, near).rotate(-self.camera.angle)

    def lying(self, place: Vector2, size: float) -> FRect:
        """A disc flat on the ground."""
        centre, scale = self.camera.project(place)
        width = size * scale
        height = width * scale * self._squash
        return FRect(centre.x - width / 2, centre.y - height / 2, width, height)

    @cached_property
    def _squash(self) -> float:
        return math.cos(math.radians(self.camera.tilt)) / self.pitch

    def standing(self, foot: Vector2, size: Vector2) -> FRect:
        point, scale = self.camera.project(foot)
        return FRect(point.x - size.x * scale / 2, point.y - size.y * scale, size.x * scale, size.y * scale)

    def cell(self, cell: Cell) -> Vector2:
        return Vector2(self.beds[cell].center)

    def tower(self, tower: Tower) -> FRect:
        place, size = board_map().towers[tower], Vector2(0.84, 1) * lerp(1, 2.3, self.descent)
        rect = self.standing(place * lerp(0.98, 1.2, self.descent), size)
        return rect.move(0, 0.45 * rect.h * (1 - self.descent))

    def marker(self, score: float) -> Vector2:
        """The place on the track, between two stones for a fraction."""
        track, stone = board_map().track, math.floor(score)
        place = track[stone % len(track)].lerp(track[(stone + 1) % len(track)], score - stone)
        return outward(place, self.descent)

    def line_value(self, line: int, tower: Tower | None = None) -> FRect:
        """The label beyond the far end of one of a tower's lines, by default the viewed one's."""
        cells, (*_rest, before, last) = board_map().cells, LINES[tower or self.viewed][line]
        rect = box(
            self.at(cells[last] + (cells[last] - cells[before]) * 0.78), 0.8 * self.pitch, 0.44 * self.pitch
        )
        if tower in (None, self.viewed):  # above the last bird's head
            rect.centery = min(rect.centery, self.beds[last].centery - 0.78 * self.beds[last].w)
        else:
            rect.centerx += math.copysign(0.18 * self.pitch, rect.centerx - self.beds[last].centerx)
            rect.centery -= self.descent * max(0, rect.centery - self.beds[last].centery)  # off the corners
        return rect

    def lane(self, tower: Tower, line: int, width: float) -> list[tuple[float, float]]:
        """The outline of the strip of lawn under a line."""
        return self.camera.outline(_lane(tower, line, round(width, 2)))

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


board_layout = lru_cache(maxsize=2)(BoardLayout)


class TableLayout:
    """The garden has the whole area. The hand flanks the near tower, and the rest keeps to the corners."""

    def __init__(self, area: FRect) -> None:
        self.area = area
        room = inset(area, GAP + 2)
        self.left, self.right = left(room, COLUMN), right(room, COLUMN)
        self.tools = bottom(self.right, BUTTON - 2)
        self.bag = bottom(self.right, 36).move(0, -BUTTON - GAP)
        self.card = top(self.right, self.bag.y - GAP - self.right.y)  # grows upwards
        self.curtain = bottom(self.card, COLUMN)
        self.tabs = top(self.left, 34), top(self.right, 34)
        self._hand = Vector2(area.centerx, area.bottom - HAND_TILE / 2 - GAP)
        self._flank = 1.62 * camera(area, 0, 0).scale

    def slot(self, index: int) -> Vector2:
        """The centre of a tile in the hand."""
        return self._hand + ((2 * index - 1) * self._flank, 0)

    def above_hand(self, point: Vector2) -> Vector2:
        """Where the track runs under the hand, a marker goes round by the rim."""
        for slot in map(self.slot, (0, 1)):
            if point.distance_to(slot) < _CLEARANCE:
                return Vector2(point.x, slot.y - math.sqrt(_CLEARANCE**2 - (point.x - slot.x) ** 2))
        return point

    @property
    def bag_mouth(self) -> Vector2:
        return Vector2(self.bag.x + 24, self.bag.centery)
