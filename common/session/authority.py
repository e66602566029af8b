"""The authority over a game in progress: the only state, and every rule about who may change it."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from common.bots.worker import Runner
from common.core import record
from common.core.budget import DEFAULT_BUDGET, Budget
from common.core.errors import Refusal
from common.core.game import Move
from common.core.match import Match
from common.core.players import told_apart
from common.core.record import Player
from common.saves.autosaver import Autosaver
from common.saves.settings import Help
from common.session import protocol
from common.session.bots import BotSeats
from common.session.clients import Client, Connection, Roster, digest, guest_player
from common.session.protocol import STAND_IN_LEVEL, FromClient, Result, Snapshot
from common.session.rematch import next_match, switches
from common.session.table_state import TableState, new_match_id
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
        budget: Budget = DEFAULT_BUDGET,
    ) -> None:
        """With a `state` the table is hosted. The authority takes the autosaver over, and closes it."""
        match.players = told_apart(match.players)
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
        self._votes = Votes(match, self.roster, hosted=self.hosted)
        if self._state.take_backs.turn == self.turn:
            self._votes.restore(self._state.take_backs)
        self._saved: object = None
        self._offer_result()  # the last host may have been killed before every guest had it
        self._changed()

    @property
    def started(self) -> bool:
        return self._state.started

    @property
    def turn(self) -> int:
        """Never the same twice at a table, and unchanged by resuming: a move on its way still counts."""
        return self._state.first_turn + self.match.cursor

    def admit(
        self, token: str, name: str, bot: str | None = None, emblem: str | None = None, *, phone: bool = False
    ) -> Client | None:
        """Give an open seat to a guest who knows the code. None if there is none."""
        guest = None if self.match.finished else self.roster.open_seat(phone=phone)
        if guest:
            self.hand_over(guest, token, Player(name, bot, emblem), phone=phone)
        return guest

    def hand_over(self, guest: Client, token: str, player: Player, *, phone: bool) -> None:
        """Whoever held the seat loses it. The others are told when the newcomer connects."""
        guest.drop("removed")
        guest.key, guest.heard, guest.answered, guest.phone = digest(token), 0, 0, phone
        if not self.match.finished:
            named = guest_player(player.name, player.bot, guest.seats[0], self.match.players)
            self._rename(guest.seats[0], replace(named, emblem=record.tidy_emblem(player.emblem)))

    def connect(self, client: Client, connection: Connection) -> None:
        """The new connection replaces any old one, which may be dead without anybody having noticed."""
        client.drop("replaced")
        client.connection, client.shown, client.stand_in = connection, None, False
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
            case protocol.Request() if message.number > client.heard:
                client.heard = message.number
                if self.started:
                    self._consider(client, message)
        self._changed()

    def play_for_bots(self, *, ready: bool = True) -> bool:
        """Keep the bots thinking and, if `ready`, make the next move that needs no person.

        False if nothing will happen until a person acts.
        """
        if self._bots_idle or not self.started or self._votes.take_back:
            return False
        levels = self.roster.bot_levels(self.match.players)
        move = self._bots.next_move(levels)
        if not move:
            self._bots_idle = not any(seat in levels for seat in self.match.waiting())
        elif ready:
            # What a stand-in wins or loses must not go into a person's statistics as their own play.
            self.match.assisted |= move.seat in levels and not self.match.players[move.seat].bot
            self._submit(move)
            self._changed()
        return not self._bots_idle

    def redo_step(self) -> int | None:
        """What others have agreed to take back is not for one player to restore."""
        return None if self.hosted else self.match.next_decision(self.roster.home.seats)

    def redo(self) -> None:
        if (step := self.redo_step()) is not None:
            self._seek(step)
            self._changed()

    def start(self) -> None:
        if self.roster.full:
            self._state = replace(self._state, started=True)
            self._changed()

    def set_help(self, allowed: Help) -> None:
        self._state = replace(self._state, help=allowed)
        self._changed()

    def set_stand_in(self, seat: int, standing_in: bool) -> None:
        """A bot keeps the seat of somebody who is not there, until they return."""
        guest = self.roster.guest_at(seat)
        if guest and not guest.connection and not self.match.finished:
            guest.stand_in = standing_in
            if not guest.key:
                level = STAND_IN_LEVEL if standing_in else None
                self._rename(seat, guest_player("", level, seat, self.match.players))
            self._changed()

    def free_seat(self, seat: int) -> None:
        """Void the seat's token, so that whoever next gives the code takes it."""
        guest = self.roster.guest_at(seat)
        if guest and not self.match.finished:
            guest.drop("removed")
            guest.key, guest.stand_in, guest.owed = None, False, {}
            if not self.started:
                self._rename(seat, guest_player("", None, seat, self.match.players))
            self._changed()

    def close(self, *, for_good: bool = False) -> None:
        """Unless it is `for_good` or the game is over, guests wait for the table to reopen."""
        for guest in self.roster.guests:
            guest.drop("closed" if for_good or self.match.finished else "paused")
        if for_good and self.autosaver:
            with contextlib.suppress(OSError):  # it stays among the saved games, which harms nobody
                self.autosaver.abandon()
        self._end_match()

    def _rename(self, seat: int, player: Player) -> None:
        players = self.match.players
        self.match.players = (*players[:seat], player, *players[seat + 1 :])

    def _consider(self, client: Client, request: protocol.Request) -> None:
        match = self.match
        if isinstance(request, protocol.Assist):
            match.assisted |= request.match_id == self._state.match_id and not match.finished
        if isinstance(request, protocol.Answer):
            client.answered = request.number
        if request.turn != self.turn:
            return
        match request:
            case protocol.Play():
                with contextlib.suppress(Refusal):  # the next snapshot shows that nothing came of it
                    move = match.game.read_move(request.move)
                    if move.seat in client.seats and move != match.pending(move.seat):
                        self._submit(move)
            case protocol.Withdraw() if request.seat in client.seats:
                match.withdraw(request.seat)
            case protocol.TakeBack():
                self._votes.ask_take_back(client)
            case protocol.Answer():
                self._votes.answer(client, agreed=request.agreed)
            case protocol.Rematch() if match.finished:
                switch = request.switch or None
                if not switch or switch in switches(len(match.players)):
                    self._votes.ask_rematch(client, same_deal=request.same_deal, switch=switch)

    def _submit(self, move: Move) -> None:
        before = self.match.cursor
        self.match.submit(move)
        if self.match.cursor != before:
            self._begin_turn(self.turn)
            self._offer_result()

    def _offer_result(self) -> None:
        guests = [guest for guest in self.roster.guests if guest.key]
        if guests and self.match.finished:
            result = Result(self._state.match_id, record.dumps(self.match.record()).decode())
            for guest in guests:
                guest.owed[result.match_id] = result
            self._save()
            for guest in guests:
                if guest.connection:
                    guest.connection.send(result)

    def _seek(self, step: int) -> None:
        next_turn = self.turn + 1
        self._bots.cancel()
        self.match.seek(step)
        self._begin_turn(next_turn)

    def _begin_turn(self, number: int) -> None:
        self._state = replace(self._state, first_turn=number - self.match.cursor)
        self._votes = Votes(self.match, self.roster, hosted=self.hosted)

    def _begin_rematch(self, vote: Vote) -> None:
        next_turn = self.turn + 1
        self._end_match()
        self.match = next_match(self.match, same_deal=vote.foreknown, guarded=self.hosted, switch=vote.switch)
        self.autosaver = Autosaver() if self.autosaver else None
        self._bots = self._make_bots(self.match)
        self._state = replace(self._state, match_id=new_match_id())
        self.roster.rotate(len(self.match.players))
        self._begin_turn(next_turn)

    def _end_match(self) -> None:
        self._bots.cancel()
        if self.autosaver:
            if self.match.finished:
                self.autosaver.save(self.match)  # whoever still lacks the result is no longer waited for
            self.autosaver.close()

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
        for client in self.roster.clients:
            if client.connection and (snapshot := self._snapshot(client)) != client.shown:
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
        state = replace(self.roster.stored_in(self._state), take_backs=self._votes.stored(self.turn))
        awaited = any(state.match_id in guest.owed for guest in self.roster.guests)
        if (saved := (state, awaited, self.match.record())) != self._saved:
            self._saved = saved
            self.autosaver.private = state.write()
            self.autosaver.save(self.match, awaited=awaited)
            self.autosaver.flush()

    def _snapshot(self, client: Client) -> Snapshot:
        match, votes = self.match, self._votes
        return Snapshot(
            match_id=self._state.match_id,
            game=match.game.id,
            mode=match.mode,
            seats=tuple(self.roster.describe(*each) for each in enumerate(match.players)),
            yours=client.seats,
            help=self._state.help,
            started=self.started,
            turn=self.turn,
            heard=client.heard,
            view=match.view(client.seats[0]) if self.started and client.remote else None,
            waiting=match.waiting() if self.started else (),
            pending=tuple(map(match.game.write_move, filter(None, map(match.pending, client.seats)))),
            assisted=match.assisted,
            can_take_back=self.started and votes.take_back_step(client) is not None,
            take_back=votes.proposal(votes.take_back),
            rematch=votes.proposal(votes.rematch),
        )
