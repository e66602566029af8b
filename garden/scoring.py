"""Flocks and lines, itemised: the preview, the count and the score sheet all read these."""

from dataclasses import dataclass
from functools import lru_cache

from garden.board import LINES, NEIGHBOURS, Board, Cell, Tower
from garden.pieces import BIRD_OF, FLOWER_OF, FLOWERS, KOI, Bird, Flower

LINE_POINTS = (0, 1, 3, 6, 10, 15, 21)


@dataclass(frozen=True, slots=True)
class LineScore:
    flower: Flower | None  # None where the line has no garden tile
    counted: tuple[Cell, ...]  # that flower's cells and the koi's

    @property
    def points(self) -> int:
        return LINE_POINTS[len(self.counted)]

    @property
    def picture(self) -> str | None:
        """The art of what is counted."""
        if not self.counted:
            return None
        return f"garden/flower-{self.flower}" if self.flower else "garden/koi"


def flockmates(board: Board, cell: Cell, bird: Bird) -> tuple[Cell, ...]:
    """The touching cells that show this bird. A koi on the board is no bird."""
    return tuple(other for other in NEIGHBOURS[cell] if BIRD_OF.get(board[other] or KOI) == bird)


def flock_points(board: Board, cell: Cell, bird: Bird) -> int:
    mates = len(flockmates(board, cell, bird))
    return mates + 1 if mates else 0


def score_line(board: Board, line: tuple[Cell, ...]) -> LineScore:
    tiles = {cell: tile for cell in line if (tile := board[cell])}
    flowers = [FLOWER_OF[tile] for tile in tiles.values() if tile != KOI]
    best = max(FLOWERS, key=flowers.count) if flowers else None
    return LineScore(
        best, tuple(cell for cell, tile in tiles.items() if tile == KOI or FLOWER_OF[tile] == best)
    )


@lru_cache(maxsize=16)  # a screen asks on every frame
def score_lines(board: Board, tower: Tower) -> tuple[LineScore, ...]:
    return tuple(score_line(board, line) for line in LINES[tower])


def tower_points(board: Board, tower: Tower) -> int:
    return sum(line.points for line in score_lines(board, tower))
