"""What a move would do, worked out from the open position."""

from dataclasses import dataclass

from garden.board import LINE_OF, LINES, TOWERS, Cell, Tower
from garden.pieces import BIRDS, KOI, Bird, Tile
from garden.rules import Move, Position
from garden.scoring import LineScore, flock_points, flockmates, score_line


@dataclass(frozen=True)
class LineChange:
    line: int
    before: LineScore
    after: LineScore

    @property
    def gain(self) -> int:
        return self.after.points - self.before.points


@dataclass(frozen=True)
class Preview:
    move: Move
    mates: tuple[Cell, ...]
    flock: int
    lines: dict[Tower, LineChange]


def preview(position: Position, move: Move) -> Preview:
    board, after = position.board, position.board.with_tile(move.cell, move.tile)
    lines = {}
    for tower in TOWERS:
        number = LINE_OF[tower][move.cell]
        line = LINES[tower][number]
        lines[tower] = LineChange(number, score_line(board, line), score_line(after, line))
    bird = move.flock_bird
    return Preview(move, flockmates(board, move.cell, bird), flock_points(board, move.cell, bird), lines)


def best_move(position: Position, seat: int, tile: Tile, cell: Cell, bird: Bird | None = None) -> Move:
    """A koi with no bird chosen takes the largest flock, or the smallest where flocks score for the rival."""
    if tile != KOI:
        return Move(seat, tile, cell)
    choose = max if position.flock_side(seat) in (position.side_of(seat), None) else min
    return Move(
        seat, tile, cell, bird or choose(BIRDS, key=lambda each: flock_points(position.board, cell, each))
    )
