"""The board's geometry: cells, neighbours, and the lines that each tower sees."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal, get_args

from common.core.phrase import Phrase
from garden.pieces import Tile

Cell = Literal[
    "a1", "a2", "a3", "a4",
    "b1", "b2", "b3", "b4", "b5",
    "c1", "c2", "c3", "c4", "c5", "c6",
    "d1", "d2", "d3", "d4", "d5", "d6", "d7",
    "e1", "e2", "e3", "e4", "e5", "e6",
    "f1", "f2", "f3", "f4", "f5",
    "g1", "g2", "g3", "g4",
]  # fmt: skip
Tower = Literal["pink", "blue", "green"]

TOWER_NAMES: dict[Tower, Phrase] = {
    "pink": Phrase("pink tower"),
    "blue": Phrase("blue tower"),
    "green": Phrase("green tower"),
}
TOWERS = tuple(TOWER_NAMES)  # clockwise
POND: Final[Cell] = "d4"

# Axial coordinates: q counts columns from the middle one, r runs away from the pink tower.
_COLUMNS = range(-3, 4)
_COORDINATES = [(q, r) for q in _COLUMNS for r in _COLUMNS if abs(q + r) <= 3]
AXIAL: dict[Cell, tuple[int, int]] = dict(zip(get_args(Cell), _COORDINATES, strict=True))
CELLS: tuple[Cell, ...] = tuple(cell for cell in AXIAL if cell != POND)
INDEX = {cell: index for index, cell in enumerate(CELLS)}

_AT = {AXIAL[cell]: cell for cell in CELLS}
_STEPS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))
NEIGHBOURS = {
    cell: tuple(_AT[q + dq, r + dr] for dq, dr in _STEPS if (q + dq, r + dr) in _AT)
    for (q, r), cell in _AT.items()
}
BESIDE_THE_POND = tuple(_AT[step] for step in _STEPS)


def _turned(cell: Cell, thirds: int) -> Cell:
    q, r = AXIAL[cell]
    for _ in range(thirds):
        q, r = r, -q - r
    return _AT[q, r]


# Each tower's seven lines from left to right, each from its near end.
LINES = {
    tower: tuple(tuple(_turned(cell, thirds) for cell in CELLS if AXIAL[cell][0] == q) for q in _COLUMNS)
    for thirds, tower in enumerate(TOWERS)
}
LINES_WITH_POND = {
    tower: (*lines[:3], (*lines[3][:3], POND, *lines[3][3:]), *lines[4:]) for tower, lines in LINES.items()
}
LINE_OF = {
    tower: {cell: number for number, line in enumerate(lines) for cell in line}
    for tower, lines in LINES.items()
}


@dataclass(frozen=True, slots=True)
class Board:
    tiles: tuple[Tile | None, ...] = (None,) * len(CELLS)  # in the order of CELLS

    def __getitem__(self, cell: Cell) -> Tile | None:
        return self.tiles[INDEX[cell]]

    def items(self) -> Iterator[tuple[Cell, Tile]]:
        return ((cell, tile) for cell, tile in zip(CELLS, self.tiles, strict=True) if tile)

    def with_tile(self, cell: Cell, tile: Tile) -> "Board":
        index = INDEX[cell]
        return Board((*self.tiles[:index], tile, *self.tiles[index + 1 :]))
