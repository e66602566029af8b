"""Checking what a host sends against the rules, before a guest shows or stores it."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec
from msgspec import structs

from common import catalog
from common.core import record
from common.core.budget import LEVELS
from common.core.errors import Refusal
from common.core.game import AnyGame, Move, State, View
from common.core.record import Record
from common.net.messages import BadMessage
from common.session.link import CheckedSnapshot
from common.session.protocol import Result, Snapshot, tidy_name

# What a game's code raises when it is run on a view that no game could have reached.
_IMPOSSIBLE = (Refusal, msgspec.MsgspecError, LookupError, ValueError, ArithmeticError, RecursionError)


class Reconstructor:
    """Finds a state that real play leads to. What the view hides is made up, and is never shown."""

    def __init__(self) -> None:
        self._last: tuple[object, Sequence[Move], State] | None = None

    def reconstruct(self, game: AnyGame, mode: str, seats: int, view: View) -> State:
        """Most views only add a move to the one before, and then only that move is played."""
        deal, moves = game.reconstruct(view)
        start = game.id, mode, seats, deal
        if self._last and self._last[:2] == (start, moves[: len(self._last[1])]):
            _start, played, state = self._last
        else:
            played, state = (), game.start(mode, seats, deal)
        for move in moves[len(played) :]:
            state = state.play(game.read_move(game.write_move(move)))
        self._last = start, moves, state
        return state


def check_snapshot(snapshot: Snapshot, reconstructor: Reconstructor) -> CheckedSnapshot:
    """Raises BadMessage."""
    try:
        return _check(snapshot, reconstructor)
    except _IMPOSSIBLE as error:
        raise BadMessage from error


def check_result(result: Result) -> Record:
    """Raises BadMessage."""
    try:
        played = record.loads(result.record.encode())
        _require(catalog.open_match(played).over and played.match_id == result.match_id)
    except Refusal as error:
        raise BadMessage from error
    _require(all(player.bot in (None, *LEVELS) for player in played.players))
    _require(result.seat < len(played.players))
    players = tuple(replace(player, name=tidy_name(player.name) or "?", id=None) for player in played.players)
    return replace(played, players=players, extra={})


def _check(snapshot: Snapshot, reconstructor: Reconstructor) -> CheckedSnapshot:
    game, seats = catalog.load_game(snapshot.game), range(len(snapshot.seats))
    game.check_seats(snapshot.mode, len(seats))
    (own,) = snapshot.yours
    named = [own, *snapshot.committed, *snapshot.resigned]
    for proposal in filter(None, (snapshot.take_back, snapshot.rematch)):
        named += [proposal.seat or 0, *proposal.undecided]
        _require(len(proposal.undecided) <= len(seats))
    named += [snapshot.claim.seat] if snapshot.claim else []
    _require(all(seat in seats for seat in named))
    _require(all(seat.bot in (None, *LEVELS) for seat in snapshot.seats))
    tidied = tuple(structs.replace(seat, name=tidy_name(seat.name) or "?") for seat in snapshot.seats)
    bare = structs.replace(snapshot, seats=tidied, view=None)
    if not snapshot.started:
        return CheckedSnapshot(bare)

    view: View = msgspec.convert(snapshot.view, game.view_type)
    state = reconstructor.reconstruct(game, snapshot.mode, len(seats), view)
    _require(state.view(own) == view)
    waiting = snapshot.waiting
    _require(len(set(waiting)) == len(waiting) and set(waiting) <= set(view.to_move))
    _require(len(set(snapshot.resigned)) == len(snapshot.resigned))
    _require(set(snapshot.winners) <= set(range(len(view.sides))) and not (waiting and snapshot.winners))
    if snapshot.resigned and not waiting:
        return CheckedSnapshot(bare, state)
    _require(bool(waiting) == bool(view.to_move))
    _require(bool(snapshot.resigned) or snapshot.winners == view.sheet().winners)
    pending = tuple(map(game.read_move, snapshot.pending))
    _require(len(pending) == (own in view.to_move and own not in waiting))
    _require(all(move in view.legal_moves() for move in pending))
    return CheckedSnapshot(bare, state, pending)


def _require(condition: bool) -> None:
    if not condition:
        raise BadMessage
