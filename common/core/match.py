"""One game being played: its states, the cursor that undo moves, and secret moves that wait."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from common.core.errors import IllegalMove, Malformed, Refusal
from common.core.fields import expect, quoted
from common.core.game import AnyGame, Move, Sheet, State, View, match_sheet
from common.core.record import Player, Record
from common.core.shuffle import new_seed

_MOVES_TO_COMMIT = 2


def new_match_id() -> str:
    return os.urandom(8).hex()


def derived_match_id(record: Record) -> str:
    """An id for a record that has none. Every copy gets the same one, however far it has been played."""
    players = [(player.name, player.bot) for player in record.players]
    text = json.dumps([record.game, record.mode, record.deal, players], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def same_deal_record(record: Record, players: Sequence[Player], moves: Sequence[object] = ()) -> Record:
    """The record of another, casual game with the same deal."""
    return Record(
        record.game,
        record.mode,
        tuple(players),
        record.deal,
        tuple(moves),
        record.seed,
        hints=record.hints,
        open_hands=record.open_hands,
    )


class DamagedRecord(Refusal):
    """A record with a bad move. `legal_part` is the match up to that move."""

    legal_part: "Match"


class Match:
    """A step is one move, or all the moves of a simultaneous turn. Undo and redo go by steps."""

    def __init__(self, game: AnyGame, record: Record) -> None:
        """Replay a record. Raises Malformed for a bad set-up and DamagedRecord for a bad move."""
        game.check_seats(record.mode, len(record.players))
        for seat in set(record.resigned) - set(range(len(record.players))):
            raise Malformed("resigned: there is no seat {seat}", seat=quoted(seat))
        try:
            start = game.start(record.mode, len(record.players), record.deal)
        except Malformed as error:
            raise Malformed("deal: {cause}", cause=error.phrase) from error
        self.game = game
        self.players = record.players
        self.assisted = record.assisted
        self.id = record.match_id
        self.rated = record.rated
        self.hints = record.hints
        self.open_hands = record.open_hands and not record.rated
        self.resigned = record.resigned
        self.cursor = 0
        self._header = replace(record, moves=())
        self._states: list[State] = [start]
        self._steps: list[tuple[Move, ...]] = []
        self._pending: list[Move] = []
        self._have_chosen: set[int] = set()  # this turn, even if they took it back
        for number, entry in enumerate(record.moves, 1):
            try:
                self._replay(game.read_move(expect(entry, dict, "move")))
            except Refusal as error:
                damage = DamagedRecord("move {number}: {cause}", number=number, cause=error.phrase)
                damage.legal_part = self
                raise damage from error

    @classmethod
    def new(
        cls,
        game: AnyGame,
        mode: str,
        players: Sequence[Player],
        seed: int | None = None,
        *,
        rated: bool = False,
        hints: bool = False,
        open_hands: bool = False,
    ) -> "Match":
        game.check_seats(mode, len(players))
        seed = new_seed() if seed is None else seed
        deal = game.deal(mode, len(players), seed)
        return cls(
            game,
            Record(
                game.id,
                mode,
                tuple(players),
                deal,
                seed=seed,
                rated=rated,
                hints=hints and not rated,
                open_hands=open_hands,
            ),
        )

    @property
    def mode(self) -> str:
        return self._header.mode

    @property
    def state(self) -> State:
        return self._states[self.cursor]

    @property
    def states(self) -> Sequence[State]:
        """The state before the first step and after each, undone steps included."""
        return self._states

    @property
    def steps(self) -> Sequence[tuple[Move, ...]]:
        return self._steps

    @property
    def finished(self) -> bool:
        """Whether the last move has been made."""
        return not self.view(None).to_move

    @property
    def over(self) -> bool:
        """Whether the game has been finished, or ended early by resigning."""
        if self.finished or not self.resigned:
            return self.finished
        people = {seat for seat, player in enumerate(self.players) if not player.bot}
        nobody_left = bool(people) and people <= set(self.resigned)
        return self.called_off or nobody_left or len(self._sides_playing()) < 2

    @property
    def may_be_studied(self) -> bool:
        """A judge's opinion, and the hands, would decide a rated game that is still being played."""
        return self.over or not self.rated

    @property
    def called_off(self) -> bool:
        """Whether somebody gave up so early that the game has no result."""
        return not set(self.resigned) <= set(self.committed())

    def committed(self) -> tuple[int, ...]:
        """The seats that have made their second move, after which giving up a rated game is a loss."""
        made = Counter(move.seat for step in self._steps[: self.cursor] for move in step)
        return tuple(seat for seat in range(len(self.players)) if made[seat] >= _MOVES_TO_COMMIT)

    def winners(self) -> tuple[int, ...]:
        """The sides that have won. One that has resigned cannot, whatever it scored."""
        if not self.over or self.called_off:
            return ()
        sheet, playing = self.view(None).sheet_if_ended(), self._sides_playing()
        best = max((sheet.scores[side] for side in playing), default=0)
        leaders = tuple(side for side in playing if sheet.scores[side] == best)
        return tuple(side for side in sheet.winners if side in playing) or leaders

    def sheet(self) -> Sheet:
        """The score sheet, with the winners as resigning has left them."""
        names = ", ".join(self.players[seat].name for seat in self.resigned)
        return match_sheet(self.view(None), self.resigned, names, self.winners(), over=self.over)

    def resign(self, seat: int) -> None:
        if not self.over and seat not in self.resigned:
            self.resigned += (seat,)

    def view(self, seat: int | None) -> View:
        return self.state.view(seat)

    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to move, in the order to ask them."""
        return tuple(seat for seat in self._asking_order() if self.pending(seat) is None)

    def pending(self, seat: int) -> Move | None:
        """The seat's secret move, while it waits for the others'."""
        return next((move for move in self._pending if move.seat == seat), None)

    def submit(self, move: Move, *, in_rotation: bool = False) -> None:
        """Play a move, or hold it until the last of a simultaneous turn. Raises Refusal.

        Secret moves stand in the order they are made, as the rule book has it; `in_rotation` puts them in
        the asking order instead. Choosing again always goes last.
        """
        move = self.game.read_move(self.game.write_move(move))  # so that playing tests saving
        after = self.state.play(move)
        if not self.view(None).simultaneous:
            self._advance((move,), after)
            return
        self._hold(move, in_rotation)
        if not self.waiting():
            after = self.state
            for held in self._pending:
                after = after.play(held)
            self._advance(tuple(self._pending), after)

    def withdraw(self, seat: int) -> None:
        """Take back a secret move that still waits."""
        self._pending = [move for move in self._pending if move.seat != seat]

    def forced_moves(self) -> list[Move]:
        """The rest of a simultaneous turn in which nobody has a choice; otherwise nothing."""
        if not self.view(None).simultaneous:
            return []
        choices = [self.view(seat).legal_moves() for seat in self.waiting()]
        return [moves[0] for moves in choices] if all(len(moves) == 1 for moves in choices) else []

    def last_decision(self, seats: Sequence[int]) -> int | None:
        """The latest step before the cursor at which one of these seats had a choice."""
        return next((step for step in reversed(range(self.cursor)) if self._decides(seats, step)), None)

    def next_decision(self, seats: Sequence[int]) -> int | None:
        """Where redo leads: the next such step, or the end of what was undone."""
        later = range(self.cursor + 1, len(self._states))
        return next((step for step in later if self._decides(seats, step)), later[-1] if later else None)

    def seen_since(self, step: int, seats: Sequence[int]) -> bool:
        """Whether one of these seats has seen something since that step that was hidden then."""
        return any(
            self._states[step].view(seat).secrets_seen < self.view(seat).secrets_seen for seat in seats
        )

    def seek(self, step: int) -> None:
        """Move the cursor. Later steps stay until a new move replaces them."""
        if not 0 <= step < len(self._states):
            raise IndexError(step)
        self.cursor = step
        self._pending = []
        self._have_chosen = set()

    def record(self) -> Record:
        """The game up to the cursor, with any secret moves that wait."""
        moves = [move for step in self._steps[: self.cursor] for move in step] + self._pending
        written = tuple(map(self.game.write_move, moves))
        return replace(
            self._header,
            players=self.players,
            moves=written,
            assisted=self.assisted,
            match_id=self.id,
            rated=self.rated,
            hints=self.hints,
            open_hands=self.open_hands,
            resigned=self.resigned,
        )

    def _sides_playing(self) -> list[int]:
        return [
            side for side, seats in enumerate(self.view(None).sides) if set(seats).isdisjoint(self.resigned)
        ]

    def _replay(self, move: Move) -> None:
        if self.pending(move.seat) is not None:
            raise IllegalMove("seat {seat} has already chosen this turn", seat=move.seat)
        self.submit(move)

    def _hold(self, move: Move, in_rotation: bool) -> None:
        again = move.seat in self._have_chosen
        self._have_chosen.add(move.seat)
        self.withdraw(move.seat)
        place = len(self._pending)
        if in_rotation and not again:
            rank = self._asking_order().index
            place = next(
                (i for i, held in enumerate(self._pending) if rank(held.seat) > rank(move.seat)), place
            )
        self._pending.insert(place, move)

    def _asking_order(self) -> tuple[int, ...]:
        seats = self.view(None).to_move
        if len(seats) < 2:
            return seats
        first = sum(len(step) > 1 for step in self._steps[: self.cursor]) % len(seats)
        return seats[first:] + seats[:first]

    def _advance(self, step: tuple[Move, ...], after: State) -> None:
        self._steps[self.cursor :] = [step]
        self._states[self.cursor + 1 :] = [after]
        self.seek(self.cursor + 1)

    def _decides(self, seats: Sequence[int], step: int) -> bool:
        return any(len(self._states[step].view(seat).legal_moves()) > 1 for seat in seats)
