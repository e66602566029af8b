"""The moves that a guest has decided on ahead of their turn, so that they may put their phone away."""

from collections.abc import Sequence

from common.core.errors import Refusal
from common.core.game import Json, Move
from common.core.match import Match


def checked_plan(match: Match, seat: int, written: Sequence[Json]) -> tuple[Json, ...]:
    """The moves as the record would write them. Nothing, unless all are well formed and this seat's."""
    try:
        moves = list(map(match.game.read_move, written))
    except Refusal:
        return ()
    return tuple(map(match.game.write_move, moves)) if all(move.seat == seat for move in moves) else ()


def still_to_play(match: Match, plan: Sequence[Json]) -> list[Move]:
    """A plan is kept whole while it is played, so that a host who is killed midway skips none of it."""
    played = {move for step in match.steps[: match.cursor] for move in step} if plan else set()
    return [move for move in map(match.game.read_move, plan) if move not in played]
