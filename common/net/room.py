"""A hosted table: the only state, and every rule about who may change it. It knows no sockets."""

import contextlib
import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from common.bots.worker import Runner
from common.core import record
from common.core.budget import DEFAULT_BUDGET, Budget
from common.core.errors import Refusal
from common.core.game import Move
from common.core.match import Match
from common.core.record import Player
from common.net import messages
from common.net.messages import STAND_IN_LEVEL, FromGuest, Hello, Proposal, Reason, Result, Seat, Snapshot
from common.net.papers import Papers, new_match_id
from common.net.party import Line, Party, newcomer
from common.session.bots import BotSeats
from common.session.local import next_match
from common.session.names import default_name
from common.storage.keeper import Keeper
from common.storage.settings import Help


@dataclass
class _Vote:
    asker: Party
    agreed: set[Party]
    foreknown: bool
    step: int = 0  # where a take-back leads


class Room:
    """Every public method ends with the game saved and each screen told what has changed for it."""

    def __init__(
        self,
        match: Match,
        papers: Papers,
        keeper: Keeper,
        runner: Runner,
        *,
        start_when_full: bool = False,
        budget: Budget = DEFAULT_BUDGET,
    ) -> None:
        self.match = match
        self.keeper = keeper
        self.on_change: Callable[[], object] = lambda: None
        people = [seat for seat, player in enumerate(match.players) if not player.bot]
        self.home = Party(tuple(seat for seat in people if seat not in papers.keys), remote=False)
        self.guests = [
            Party((seat,), key=key, stand_in=seat in papers.stand_ins) for seat, key in papers.keys.items()
        ]
        self._papers = papers
        self._start_when_full = start_when_full
        self._make_bots = partial(BotSeats, runner=runner, budget=budget)
        self._bots = self._make_bots(match)
        self._take_back: _Vote | None = None
        self._rematch: _Vote | None = None
        self._have_asked: set[Party] = set()  # for a take-back, this turn
        self._saved: object = None
        self._changed()

    @property
    def started(self) -> bool:
        return self._papers.started

    @property
    def turn(self) -> int:
        """Never the same twice at a table, and unchanged by resuming: a move on its way still counts."""
        return self._papers.first_turn + self.match.cursor

    def holder(self, token: str) -> Party | None:
        key = _digest(token)
        return next((party for party in self.guests if party.key == key), None)

    def admit(self, hello: Hello) -> Party | None:
        """Give an open seat to a guest who knows the code. None if there is none."""
        party = next((party for party in self.guests if party.presence == "open"), None)
        if party is None or self.match.finished:
            return None
        party.key, party.heard = _digest(hello.token), 0
        self._rename(party, newcomer(hello, party.seats[0], self.match.players))
        return party

    def hand_over(self, party: Party, token: str) -> None:
        """The same person is back in another program, and the seat is that one's now."""
        party.key = _digest(token)

    def connect(self, party: Party, line: Line) -> None:
        """The new line replaces any old one, which may be dead without anybody having noticed."""
        if party.line:
            party.line.hang_up("replaced")
        party.line, party.shown, party.stand_in = line, None, False
        for result in party.owed.values():
            line.send(result)
        self._changed()

    def disconnect(self, party: Party, line: Line) -> None:
        if party.line is line:
            party.line = None
            self._changed()

    def receive(self, party: Party, message: FromGuest) -> None:
        match message:
            case messages.Receipt():
                party.owed.pop(message.match_id, None)
            case messages.Leave() if not self.started:
                self.free_seat(party.seats[0])
            case messages.Request() if message.number > party.heard:
                party.heard = message.number
                if self.started:
                    self._consider(party, message)
        self._changed()

    def play_for_bots(self) -> bool:
        """Make the next move that needs no person. False if nothing will happen until a person acts."""
        if not self.started or self._take_back:
            return False
        levels = self._levels()
        if move := self._bots.next_move(levels):
            # What a stand-in wins or loses must not go into a person's statistics as their own play.
            self.match.assisted |= not self.match.players[move.seat].bot
            self._submit(move)
            self._changed()
        return bool(move) or any(seat in levels for seat in self.match.waiting())

    def start(self) -> None:
        if self._full:
            self._papers = replace(self._papers, started=True)
            self._changed()

    def set_help(self, allowed: Help) -> None:
        self._papers = replace(self._papers, help=allowed)
        self._changed()

    def set_stand_in(self, seat: int, standing_in: bool) -> None:
        """A bot keeps the seat of somebody who is not there, until they return."""
        party = self._guest_at(seat)
        if party and not party.line and not self.match.finished:
            party.stand_in = standing_in
            if not party.key:
                self._rename(party, _nobody(seat, STAND_IN_LEVEL if standing_in else None))
            self._changed()

    def free_seat(self, seat: int) -> None:
        """Void the seat's token, so that whoever next gives the code takes it."""
        party = self._guest_at(seat)
        if party and not self.match.finished:
            if party.line:
                party.line.hang_up("removed")
            party.key, party.line, party.stand_in, party.owed = None, None, False, {}
            if not self.started:
                self._rename(party, _nobody(seat))
            self._changed()

    def close(self, *, for_good: bool = False) -> None:
        """Unless it is `for_good` or the game is over, guests wait for the table to reopen."""
        reason: Reason = "closed" if for_good or self.match.finished else "paused"
        for party in self.guests:
            if party.line:
                party.line.hang_up(reason)
                party.line = None
        self._bots.cancel()
        if for_good:
            with contextlib.suppress(OSError):  # it stays among the saved games, which harms nobody
                self.keeper.abandon()
        self.keeper.close()

    @property
    def _full(self) -> bool:
        return all(party.presence != "open" for party in self.guests)

    def _guest_at(self, seat: int) -> Party | None:
        return next((party for party in self.guests if seat in party.seats), None)

    def _rename(self, party: Party, player: Player) -> None:
        players = enumerate(self.match.players)
        self.match.players = tuple(player if seat in party.seats else other for seat, other in players)

    def _levels(self) -> dict[int, str]:
        """The seats that the host's bots play. A guest that is a bot thinks at its own end."""
        levels = {seat: player.bot for seat, player in enumerate(self.match.players) if player.bot}
        for party in self.guests:
            levels.pop(party.seats[0], None)
            if party.stand_in:
                levels[party.seats[0]] = STAND_IN_LEVEL
        return levels

    def _people(self) -> list[Party]:
        return [
            party
            for party in (self.home, *self.guests)
            if party.seats and not party.stand_in and not self.match.players[party.seats[0]].bot
        ]

    def _consider(self, party: Party, request: messages.Request) -> None:
        match, over = self.match, self.match.finished
        if isinstance(request, messages.Assist):
            match.assisted |= request.match_id == self._papers.match_id and not over
        if request.turn != self.turn:
            return
        match request:
            case messages.Play():
                with contextlib.suppress(Refusal):  # the next snapshot shows that nothing came of it
                    move = match.game.read_move(request.move)
                    if move.seat in party.seats and move != match.pending(move.seat):
                        self._submit(move)
            case messages.Withdraw() if request.seat in party.seats:
                match.withdraw(request.seat)
            case messages.TakeBack() if (step := self._take_back_step(party)) is not None:
                seats = [seat for each in self._people() for seat in each.seats]
                self._take_back = _Vote(party, {party}, match.seen_since(step, seats), step)
                self._have_asked.add(party)
            case messages.Answer() if self._take_back and party in self._people():
                self._take_back.agreed.add(party)
                if not request.agreed:
                    self._take_back = None
            case messages.Rematch() if over:
                self._rematch = self._rematch or _Vote(party, set(), request.same_deal)
                self._rematch.agreed.add(party)

    def _submit(self, move: Move) -> None:
        before = self.match.cursor
        self.match.submit(move)
        if self.match.cursor == before:
            return
        self._begin_turn(self.turn)
        if self.match.finished:
            result = Result(self._papers.match_id, record.dumps(self.match.record()).decode())
            self._save()
            for party in self.guests:
                if party.key:
                    party.owed[result.match_id] = result
                if party.line:
                    party.line.send(result)

    def _begin_turn(self, number: int) -> None:
        self._papers = replace(self._papers, first_turn=number - self.match.cursor)
        self._take_back = self._rematch = None
        self._have_asked.clear()

    def _take_back_step(self, party: Party) -> int | None:
        """Asking once a turn is enough: a refusal cannot be worn down."""
        if not self.started or self._take_back or party in self._have_asked or self.match.finished:
            return None
        return self.match.last_decision(party.seats)

    def _undecided(self, vote: _Vote) -> list[Party]:
        """A take-back needs everybody's word. A rematch needs the host's, and waits for nobody absent."""
        voters = self._people()
        if vote is self._rematch:
            voters = [self.home, *(party for party in voters if party.remote and party.line)]
        return [party for party in voters if party not in vote.agreed]

    def _count_votes(self) -> None:
        next_turn = self.turn + 1
        if (vote := self._take_back) and not self._undecided(vote):
            self.match.assisted |= vote.foreknown
            self.match.seek(vote.step)
            self._begin_turn(next_turn)
        if (vote := self._rematch) and not self._undecided(vote):
            self.keeper.close()
            self._bots.cancel()
            self.match = next_match(self.match, same_deal=vote.foreknown, guarded=True)
            self.keeper = Keeper()
            self._bots = self._make_bots(self.match)
            self._papers = replace(self._papers, match_id=new_match_id())
            for party in (self.home, *self.guests):
                party.seats = tuple(sorted((seat - 1) % len(self.match.players) for seat in party.seats))
            self._begin_turn(next_turn)

    def _changed(self) -> None:
        if self._start_when_full and self._full:
            self._papers = replace(self._papers, started=True)
        self._count_votes()
        self._save()
        for party in (self.home, *self.guests):
            if party.line and (snapshot := self._snapshot(party)) != party.shown:
                party.shown = snapshot
                party.line.send(snapshot)
        self.on_change()

    def _save(self) -> None:
        """Nobody is shown a move, or given a seat, that a crash could still undo."""
        papers = replace(
            self._papers,
            keys={party.seats[0]: party.key for party in self.guests},
            stand_ins=tuple(party.seats[0] for party in self.guests if party.stand_in),
        )
        if (saved := (papers, self.match.record())) != self._saved:
            self._saved = saved
            self.keeper.private = papers.write()
            self.keeper.keep(self.match)
            self.keeper.flush()

    def _snapshot(self, party: Party) -> Snapshot:
        match, papers = self.match, self._papers
        presence = {seat: each.presence for each in (self.home, *self.guests) for seat in each.seats}
        pending = filter(None, map(match.pending, party.seats))
        return Snapshot(
            match_id=papers.match_id,
            game=match.game.id,
            mode=match.mode,
            seats=tuple(
                Seat(player.name, player.bot, presence.get(seat, "bot"))
                for seat, player in enumerate(match.players)
            ),
            yours=party.seats,
            help=papers.help,
            started=self.started,
            turn=self.turn,
            heard=party.heard,
            view=match.view(party.seats[0]) if self.started and party.remote else None,
            waiting=match.waiting() if self.started else (),
            pending=tuple(map(match.game.write_move, pending)),
            assisted=match.assisted,
            can_take_back=self._take_back_step(party) is not None,
            take_back=self._proposal(self._take_back),
            rematch=self._proposal(self._rematch),
        )

    def _proposal(self, vote: _Vote | None) -> Proposal | None:
        if vote is None:
            return None
        asker = vote.asker.seats[0] if vote.asker.seats else None
        return Proposal(asker, _seats_of(self._undecided(vote)), vote.foreknown)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _nobody(seat: int, bot: str | None = None) -> Player:
    return Player(default_name(seat, bot), bot)


def _seats_of(parties: Iterable[Party]) -> tuple[int, ...]:
    return tuple(seat for party in parties for seat in party.seats)
