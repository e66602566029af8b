"""The board's geometry: cells, neighbours, and the lines that each tower sees."""

from collections.abc import Iterator
from dataclasses import dataclass

from common.core.phrase import Phrase
from garden.pieces import Tile

Cell = str
Tower = str

TOWER_NAMES = {"pink": Phrase("pink tower"), "blue": Phrase("blue tower"), "green": Phrase("green tower")}
TOWERS = tuple(TOWER_NAMES)  # clockwise
POND = "d4"

# Axial coordinates: q counts columns from the middle one, r runs away from the pink tower.
AXIAL = {
    f"{column}{number}": (q, r)
    for q, column in enumerate("abcdefg", -3)
    for number, r in enumerate(range(max(-3, -3 - q), min(3, 3 - q) + 1), 1)
}
CELLS = tuple(cell for cell in AXIAL if cell != POND)
INDEX = {cell: index for index, cell in enumerate(CELLS)}

_AT = {AXIAL[cell]: cell for cell in CELLS}
_STEPS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))
NEIGHBOURS = {
    cell: tuple(_AT[q + dq, r + dr] for dq, dr in _STEPS if (q + dq, r + dr) in _AT)
    for (q, r), cell in _AT.items()
}


def _turned(cell: Cell, thirds: int) -> Cell:
    q, r = AXIAL[cell]
    for _ in range(thirds):
        q, r = r, -q - r
    return _AT[q, r]


# Each tower's seven lines from left to right, each from its near end.
LINES = {
    tower: tuple(tuple(_turned(cell, thirds) for cell in CELLS if cell[0] == column) for column in "abcdefg")
    for thirds, tower in enumerate(TOWERS)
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
