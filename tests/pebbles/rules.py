"""Pebbles, the smallest game that the window can host.

Each player has pebbles worth 1, 2 and 3, and lays one a turn on a free step. It scores its worth times
the step's number.
"""

from dataclasses import dataclass, replace

from common.core.errors import IllegalMove
from common.core.game import Row, Sheet
from common.core.phrase import Phrase

PEBBLES = (1, 2, 3)


@dataclass(frozen=True)
class Move:
    seat: int
    pebble: int
    step: int


@dataclass(frozen=True)
class Position:
    """Nothing is secret, so it is both the state and, with a seat, a view."""

    seats: int
    steps: tuple[int, ...]
    moves: tuple[Move, ...] = ()
    seat: int | None = None

    simultaneous = False
    secrets_seen = 0

    @property
    def to_move(self):
        return (len(self.moves) % self.seats,) if len(self.moves) < len(self.steps) else ()

    @property
    def sides(self):
        return tuple((seat,) for seat in range(self.seats))

    def hand(self, seat):
        laid = [move.pebble for move in self.moves if move.seat == seat]
        return [pebble for pebble in PEBBLES if pebble not in laid]

    def legal_moves(self):
        free = [step for step in self.steps if step not in [move.step for move in self.moves]]
        pebbles = self.hand(self.seat) if self.seat in self.to_move else []
        return [Move(self.seat, pebble, step) for pebble in pebbles for step in free]

    def sheet(self):
        scores = tuple(
            sum(move.pebble * move.step for move in self.moves if move.seat == seat)
            for seat in range(self.seats)
        )
        winners = () if self.to_move else tuple(i for i, score in enumerate(scores) if score == max(scores))
        return Sheet((Row(Phrase("Pebbles"), scores),), scores, winners)

    sheet_if_ended = sheet

    def play(self, move):
        if move not in self.view(move.seat).legal_moves():
            raise IllegalMove("that pebble cannot go there")
        return replace(self, moves=(*self.moves, move))

    def view(self, seat, *, open_hands=False):
        return replace(self, seat=seat)
