"""Playing a move out for a few turns, on the deal of the game that it was made in."""

from dataclasses import dataclass

from common import catalog
from common.bots import think
from common.core.budget import Budget
from common.core.game import Move, View
from common.core.record import Record

LEVEL = "hard"  # who plays every seat after the first move


@dataclass(frozen=True)
class Moment:
    view: View  # the mover's, so nothing hidden shows
    moves: tuple[Move, ...]  # that led to it: none at the start, and several in a simultaneous turn


def play_out(record: Record, step: int, move: Move) -> list[Moment]:
    """The table before the move, and after each step. Secret moves beside it stay as they were made."""
    match = catalog.open_match(record)
    assert match.game.load_coaching
    coaching = match.game.load_coaching()
    together = match.steps[step] if step < match.cursor else ()
    match.seek(step)
    moments = [Moment(match.view(move.seat), ())]
    for made in together or (move,):
        match.submit(move if made.seat == move.seat else made)
    while True:
        while match.cursor < step + len(moments):
            seat = match.waiting()[0]
            match.submit(think.choose(record.game, match.view(seat), LEVEL, Budget(effort=1), match.cursor))
        moments.append(Moment(match.view(move.seat), match.steps[-1]))
        if match.finished or coaching.played_out(moments[0].view, moments[-1].view):
            return moments
