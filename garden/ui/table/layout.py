"""Where everything lies on Spring Garden's table, and what is under a point."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pygame import FRect, Vector2

from common.table.camera import Camera
from common.table.frame import Pose
from common.ui.layout import box, square
from garden.board import LINES, TOWERS, Cell, Tower
from garden.ui.table.board_map import board_map

BOARD_RADIUS = 5.3  # in cell pitches, like the other lengths on the board
TILE = 0.96
RIM = 3.6  # dragging beyond this turns the board
HAND_TILE = 84  # in the canvas's units
_REACH = 0.6  # of a cell, so that the gaps between cells belong to one of them
_THIRD = 120
_MARGIN = 10


def angle_of(tower: Tower, near: float = 0) -> float:
    """The turn, closest to `near`, that brings a tower to the bottom."""
    return near + (-_THIRD * TOWERS.index(tower) - near + 180) % 360 - 180


def tower_at(angle: float) -> Tower:
    return TOWERS[round(-angle / _THIRD) % len(TOWERS)]


def overhead(rect: FRect, angle: float = 0) -> Camera:
    return Camera(rect.center, rect.w / (2 * BOARD_RADIUS), angle)


def on_cell(cell: Cell) -> Pose:
    return Pose(board_map().cells[cell], TILE, on_board=True, zone="board")


@dataclass(frozen=True)
class BoardLayout:
    """Only places turn with the board; whatever is drawn on them stays upright."""

    camera: Camera

    @property
    def centre(self) -> Vector2:
        return Vector2(self.camera.centre)

    @property
    def pitch(self) -> float:
        return self.camera.scale

    @cached_property
    def viewed(self) -> Tower:
        return tower_at(self.camera.angle)

    @cached_property
    def settled(self) -> float:
        """1 when a tower is at the bottom, falling to 0 as the board turns away from it."""
        return max(0, 1 - abs(angle_of(self.viewed, self.camera.angle) - self.camera.angle) / 12)

    @cached_property
    def cells(self) -> dict[Cell, Vector2]:
        """The centre of every cell, and of the pond."""
        return {cell: self.at(place) for cell, place in board_map().cells.items()}

    def at(self, place: Vector2) -> Vector2:
        return self.camera.project(place)[0]

    def cell(self, cell: Cell) -> Vector2:
        return self.cells[cell]

    def tower(self, tower: Tower) -> FRect:
        return box(self.at(board_map().towers[tower]), 1.08 * self.pitch, 1.3 * self.pitch)

    def marker(self, score: float, lane: float = 0) -> Vector2:
        """On the track, between two stones for a fraction. `lane` shifts it outwards."""
        track = board_map().track
        stone = math.floor(score)
        place = track[stone % len(track)].lerp(track[(stone + 1) % len(track)], score - stone)
        return self.at(place + place.normalize() * lane)

    def line_value(self, line: int) -> FRect:
        """The label at the far end of one of the viewed tower's lines."""
        cells = board_map().cells
        *_rest, before, last = LINES[self.viewed][line]
        return box(
            self.at(cells[last] + (cells[last] - cells[before]) * 0.8), 0.84 * self.pitch, 0.5 * self.pitch
        )

    def lane(self, line: int) -> FRect:
        """The strip of lawn under one of the viewed tower's lines, with its label."""
        cells = LINES["pink"][line]
        near, far = (board_map().cells[cell] for cell in (cells[0], cells[-1]))
        middle = (near + far) / 2 - (0, 0.25)
        return box(self.centre + middle * self.pitch, 0.78 * self.pitch, (near.y - far.y + 1.6) * self.pitch)

    def cell_at(self, point: Vector2) -> Cell | None:
        nearest = min(self.cells, key=lambda cell: self.cells[cell].distance_squared_to(point))
        return nearest if self.cells[nearest].distance_to(point) < _REACH * self.pitch else None

    def is_over(self, cell: Cell, point: Vector2) -> bool:
        return self.cells[cell].distance_to(point) < _REACH * self.pitch and self.cell_at(point) == cell

    def on_rim(self, point: Vector2) -> bool:
        return RIM < point.distance_to(self.centre) / self.pitch < BOARD_RADIUS


board_layout = lru_cache(maxsize=2)(BoardLayout)


class TableLayout:
    """The board between two columns: players and the bag on the left; log, preview and hand on the right."""

    def __init__(self, area: FRect) -> None:
        side = min(area.h - 12, area.w - 452)
        self.board = square((area.centerx, area.centery - 1), side)
        width = min((area.w - side) / 2 - 2 * _MARGIN, 264)
        gap = ((area.w - side) / 2 - width) / 2
        height = min(area.h - 2 * _MARGIN, 640)
        left = FRect(area.x + gap, area.centery - height / 2, width, height)
        right = FRect(area.right - gap - width, left.y, width, height)
        self.bag = FRect(left.x, left.bottom - 264, width, 264)
        self.players = FRect(left.topleft, (width, self.bag.y - left.y - 8))
        self.hand = FRect(right.x, right.bottom - 206, width, 206)
        self.preview = FRect(right.x, self.hand.y - 198, width, 190)
        self.log = FRect(right.topleft, (width, self.preview.y - right.y - 8))

    @staticmethod
    def of(area: FRect) -> "TableLayout":
        """The same area gives the same value."""
        return _table_layout(*area)

    def player(self, seat: int) -> FRect:
        return FRect(self.players.x, self.players.y + 72 * seat, self.players.w, 66)

    def slot(self, index: int) -> Vector2:
        """The centre of a tile in the hand."""
        return Vector2(self.hand.centerx + (index - 0.5) * (HAND_TILE + 12), self.hand.y + 80)

    @property
    def bag_mouth(self) -> Vector2:
        return Vector2(self.bag.x + 32, self.bag.y + 30)

    def turn_button(self, direction: int) -> FRect:
        return square((self.board.centerx + direction * (self.board.w / 2 - 34), self.board.bottom - 28), 42)


@lru_cache(maxsize=4)
def _table_layout(x: float, y: float, width: float, height: float) -> TableLayout:
    return TableLayout(FRect(x, y, width, height))
