"""The authority over a game in progress: the only state, and every rule about who may change it."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from common.bots.worker import Runner
from common.core import record
from common.core.budget import DEFAULT_BUDGET, Budget
from common.core.errors import Refusal
from common.core.game import Move
from common.core.match import Match, new_match_id
from common.core.players import with_emblems
from common.core.record import Player
from common.profile.names import told_apart
from common.saves.settings import Help
from common.session import protocol
from common.session.admission import Admission
from common.session.autosaver import Autosaver
from common.session.bots import BotSeats
from common.session.claims import Claim
from common.session.clients import Client, Connection, Roster, guest_player
from common.session.plans import checked_plan, still_to_play
from common.session.protocol import STAND_IN_LEVEL, FromClient, Result
from common.session.rematch import next_match, switches
from common.session.snapshots import snapshot_for
from common.session.table_state import TableState
from common.session.votes import Vote, Votes


class Authority:
    """Every public method ends with the game saved and each client told what has changed for it.

    It knows no sockets and no threads. A table that is `hosted` differs from one at a single screen only
    in that it waits for the disk, deals from a seed too long to guess, has no redo, and in its `Votes`.
    """

    def __init__(
        self,
        match: Match,
        runner: Runner,
        autosaver: Autosaver | None,
        state: TableState | None = None,
        *,
        start_when_full: bool = False,
        headless: bool = False,
        budget: Budget = DEFAULT_BUDGET,
    ) -> None:
        """With a `state` the table is hosted. The authority takes the autosaver over, and closes it."""
        match.id, match.players = match.id or new_match_id(), with_emblems(told_apart(match.players))
        self.match = match
        self.autosaver = autosaver
        self.hosted = state is not None
        self.on_change: Callable[[], object] = lambda: None
        self._state = state or TableState(keys={}, started=True)
        self.roster = Roster(match.players, self._state)
        self._start_when_full = start_when_full
        self._make_bots = partial(BotSeats, runner=runner, budget=budget)
        self._bots = self._make_bots(match)
        self._bots_idle = False  # once true, asking them costs nothing until the next change
        self._headless = headless
        self._votes = self._new_votes()
        self.claim: Claim | None = None
        if self._state.take_backs.turn == self.turn:
            self._votes.restore(self._state.take_backs)
        self._saved: object = None
        self._registered: object = None
        self.admission = Admission(self)
        self._offer_result(self._state.received)  # the table may have closed before every guest had it
        self._changed()

    @property
    def started(self) -> bool:
        return self._state.started

    @property
    def match_id(self) -> str:
        assert self.match.id
        return self.match.id

    @property
    def help(self) -> Help:
        """The most help that the table allows. Between people there are hints only by agreement."""
        match = self.match
        if self.hosted:
            wanted = self._state.help
        else:
            wanted = "hints" if match.hints or len(self.roster.home.seats) < 2 else "scores"
        return "scores" if match.rated and wanted == "hints" else wanted

    @property
    def turn(self) -> int:
        """No number is used twice at a table. Resuming keeps it, so that a move on its way still counts."""
        return self._state.first_turn + self.match.cursor

    @property
    def _result_awaited(self) -> bool:
        return any(self.match_id in guest.owed for guest in self.roster.guests)

    def put_claim(self, claim: Claim | None) -> None:
        """Ask the players about it, in place of any other."""
        self.claim = claim
        self._changed()

    def connect(self, client: Client, connection: Connection) -> None:
        """The new connection replaces any old one, which may be dead without anybody having noticed."""
        client.drop("replaced")
        client.connection, client.shown, client.stand_in, client.left = connection, None, False, False
        for result in client.owed.values():
            connection.send(result)
        self._changed()

    def disconnect(self, client: Client, connection: Connection) -> None:
        if client.connection is connection:
            client.connection = None
            self._changed()

    def receive(self, client: Client, message: FromClient) -> None:
        match message:
            case protocol.Receipt():
                client.owed.pop(message.match_id, None)
            case protocol.Leave() if not self.started:
                self.free_seat(client.seats[0])
            case protocol.Leave():
                client.left = self.match.over
            case protocol.Request() if message.number > client.heard:
                client.heard = message.number
                if self.started:
                    self._consider(client, message)
        self._changed()

    def play_for_bots(self, *, ready: bool = True) -> bool:
        """Keep the bots thinking and, if `ready`, make the next move that needs no person.

        False if nothing will happen until a person acts.
        """
        if self._bots_idle or not self.started or self._votes.take_back or self.match.over:
            return False
        if ready and self._play_a_plan():
            return True
        levels = self.roster.bot_levels(self.match.players, self.match.resigned)
        move = self._bots.next_move(levels)
        if not move:
            self._bots_idle = not any(seat in levels for seat in self.match.waiting())
        elif ready:
            stands_in = move.seat in levels and not self.match.players[move.seat].bot
            self.match.assisted |= stands_in and move.seat not in self.match.resigned
            self._submit(move)
            self._changed()
        return not self._bots_idle

    def redo_step(self) -> int | None:
        """Where redo leads. At a hosted table, one player may not restore what all agreed to take back."""
        return None if self.hosted or self.match.over else self.match.next_decision(self.roster.home.seats)

    def redo(self) -> None:
        if (step := self.redo_step()) is not None:
            self._seek(step)
            self._changed()

    def start(self) -> None:
        if self.roster.full:
            self.store(started=True)

    def set_help(self, allowed: Help) -> None:
        self.store(help=allowed)

    def store(self, **fields: Any) -> None:
        """Change these fields of the table's state, which a host may have added to."""
        self._state = replace(self._state, **fields)
        self._changed()

    def set_stand_in(self, seat: int, standing_in: bool) -> None:
        """A bot keeps the seat of an absent guest until they return. In a rated game, they resign."""
        guest = self.roster.guest_at(seat)
        if not guest or guest.connection or self.match.over:
            return
        if self.match.rated and self.started:
            if standing_in and not guest.stand_in:
                self._resign(seat)
        else:
            guest.stand_in, guest.key = standing_in, None if self.match.rated else guest.key
            if not guest.key:
                bot = Player("", STAND_IN_LEVEL if standing_in else None)
                self.admission.reseat(seat, guest_player(bot, seat, self.match.players))
        self._changed()

    def free_seat(self, seat: int) -> None:
        """Void the seat's token, so that whoever next gives the code takes it."""
        guest = self.roster.guest_at(seat)
        if guest and not self.match.over:
            guest.drop("removed")
            guest.key, guest.stand_in, guest.owed, guest.substitute, guest.plan = None, False, {}, None, ()
            if not self.started:
                self.admission.reseat(seat, guest_player(Player(""), seat, self.match.players))
            self._changed()

    def close(self, *, for_good: bool = False, keep_result: bool = False) -> None:
        """Unless it is `for_good` or the game is over, guests wait for the table to reopen.

        With `keep_result`, a finished game can be reopened too for as long as a guest lacks its result.
        """
        for guest in self.roster.guests:
            guest.drop("closed" if for_good or self.match.over else "paused")
        self._bots.cancel()
        if not self.autosaver:
            return
        if self.match.over:
            self.autosaver.save(self.match, awaited=keep_result and self._result_awaited)
        elif for_good:
            self.autosaver.abandon(self.match)
        self.autosaver.close()

    def _consider(self, client: Client, request: protocol.Request) -> None:
        match = self.match
        if isinstance(request, protocol.Assist):
            match.assisted |= request.match_id == self.match_id and self.help == "hints" and not match.over
        if (
            isinstance(request, protocol.Resign)
            and request.match_id == self.match_id
            and request.seat in client.seats
        ):
            self._resign(request.seat)
        if isinstance(request, protocol.Plan) and client.remote and request.turn >= self._state.rewound:
            client.plan = checked_plan(match, client.seats[0], request.moves)
        if isinstance(request, protocol.Answer):
            client.answered = request.number
            if self.claim and request.claim == self.claim.number:
                self.claim.answer(client, agreed=request.agreed)
        if request.turn != self.turn:
            return
        own = set(client.seats) - set(match.resigned)
        match request:
            case protocol.Play() if not match.over:
                with contextlib.suppress(Refusal):  # the next snapshot shows that nothing came of it
                    move = match.game.read_move(request.move)
                    if move.seat in own and move != match.pending(move.seat):
                        self._submit(move)
                        client.plan = ()
            case protocol.Withdraw() if request.seat in own and not match.over:
                client.plan = ()
                match.withdraw(request.seat)
            case protocol.TakeBack():
                self._votes.ask_take_back(client)
            case protocol.Answer() if not request.claim:
                self._votes.answer(client, agreed=request.agreed)
            case protocol.Rematch() if match.over:
                switch = request.switch or None
                if not switch or switch in switches(len(match.players)):
                    self._votes.ask_rematch(client, same_deal=request.same_deal, switch=switch)

    def _play_a_plan(self) -> bool:
        """One move of it, if it is a planner's turn. A plan whose next move is not allowed is dropped."""
        match = self.match
        guest = self.roster.guest_at(match.waiting()[0])
        if not guest or not guest.plan or match.view(None).simultaneous:
            return False
        moves = still_to_play(match, guest.plan)
        if allowed := moves and moves[0] in match.view(guest.seats[0]).legal_moves():
            if len(moves) < len(guest.plan):
                self._state = replace(self._state, joined=(*self._state.joined, match.cursor))
            self._submit(moves[0])
        if not allowed or not moves[1:]:
            guest.plan = ()
        self._changed()
        return True

    def _submit(self, move: Move) -> None:
        before = self.match.cursor
        self.match.submit(move)
        if self.match.cursor != before:
            self._begin_turn(self.turn)
            self._offer_result()

    def _resign(self, seat: int) -> None:
        if self.match.rated and not self.match.over:
            self.match.resign(seat)
            if self.match.over:
                self._bots.cancel()
                self._offer_result()

    def _offer_result(self, but_to: tuple[int, ...] = ()) -> None:
        """Send each guest the record, less the ids, which mean nothing at another computer."""
        guests = [guest for guest in self.roster.guests if guest.key and guest.seats[0] not in but_to]
        if guests and self.match.over:
            played = self.match.record()
            players = tuple(replace(player, id=None) for player in played.players)
            text = record.dumps(replace(played, players=players)).decode()
            for guest in guests:
                guest.owed[self.match_id] = Result(self.match_id, text, guest.seats[0])
            self._save()
            if (
                self.autosaver
            ):  # a guest may share this profile, and its copy would store the others as nobody
                self.autosaver.profile.flush()
            for guest in guests:
                if guest.connection:
                    guest.connection.send(guest.owed[self.match_id])

    def _seek(self, step: int) -> None:
        next_turn = self.turn + 1
        self._bots.cancel()
        self.match.seek(step)
        self._rewind(next_turn)

    def _rewind(self, turn: int) -> None:
        """After a take-back or into a rematch, nothing that was decided ahead holds."""
        joined = tuple(step for step in self._state.joined if step < self.match.cursor)
        self._state = replace(self._state, rewound=turn, joined=joined)
        for guest in self.roster.guests:
            guest.plan = ()
        self._begin_turn(turn)

    def _begin_turn(self, number: int) -> None:
        self._state = replace(self._state, first_turn=number - self.match.cursor)
        self._votes = self._new_votes()

    def _new_votes(self) -> Votes:
        return Votes(self.match, self.roster, self._state.joined, hosted=self.hosted, headless=self._headless)

    def _begin_rematch(self, vote: Vote) -> None:
        next_turn, ended, its_autosaver = self.turn + 1, self.match, self.autosaver
        self._bots.cancel()
        self._state = replace(self._state, first_game=self._state.first_game or self.match_id)
        self.match = next_match(self.match, same_deal=vote.foreknown, guarded=self.hosted, switch=vote.switch)
        self.match.id = new_match_id()
        # It is saved from a person's first move on, unless guests may need to return to it before that.
        may_wait = not self.hosted and not all(player.bot for player in self.match.players)
        if self.autosaver:
            self.autosaver = Autosaver(self.autosaver.profile, branch=self.match if may_wait else None)
        self._bots = self._make_bots(self.match)
        self.roster.rotate(len(self.match.players))
        self.admission.seat_substitutes()
        for guest in self.roster.guests:
            guest.stand_in |= bool(self.match.players[guest.seats[0]].bot) and not guest.connection
        self._rewind(next_turn)
        self._save()  # before the last game's file goes, so that a host who is killed now keeps the table
        if its_autosaver:
            its_autosaver.save(ended)
            its_autosaver.close()

    def _changed(self) -> None:
        self._bots_idle = False
        if self._start_when_full and self.roster.full:
            self._state = replace(self._state, started=True)
        if (vote := self._votes.take_back) and self._votes.carried(vote):
            self.match.assisted |= vote.foreknown
            self._seek(vote.step)
        if (vote := self._votes.rematch) and self._votes.carried(vote):
            self._begin_rematch(vote)
        self._save()
        if (
            self.autosaver
            and self.started
            and (seated := (self.match_id, self.match.players)) != self._registered
        ):
            self._registered = seated
            self.autosaver.register(self.match)
        table = self.match, self.roster, self._state, self._votes, self.claim, self.help
        for client in self.roster.clients:
            if client.connection and (snapshot := snapshot_for(client, *table)) != client.shown:
                client.shown = snapshot
                client.connection.send(snapshot)
        self.on_change()

    def _save(self) -> None:
        """No guest is shown a move, or given a seat, that a crash could still undo."""
        if not self.autosaver:
            return
        if not self.hosted:
            self.autosaver.save(self.match)
            return
        state = replace(
            self.roster.stored_in(self._state, self.match_id),
            take_backs=self._votes.stored(self.turn),
            received=self.roster.not_owed(self.match_id) if self.match.over else (),
        )
        awaited = self._result_awaited
        if (saved := (state, awaited, self.match.record())) != self._saved:
            self._saved = saved
            self.autosaver.private = state.write()
            self.autosaver.save(self.match, awaited=awaited)
            self.autosaver.flush()
