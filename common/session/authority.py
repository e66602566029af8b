"""The authority over a game in progress: the only state, and every rule about who may change it."""

import contextlib
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from common.bots.worker import Runner
from common.core import record
from common.core.budget import DEFAULT_BUDGET, Budget
from common.core.errors import Refusal
from common.core.game import Move
from common.core.match import Match, new_match_id
from common.core.players import as_read, with_emblems
from common.core.record import Player
from common.profile.names import told_apart
from common.profile.people import People
from common.saves.settings import Help
from common.session import protocol
from common.session.autosaver import Autosaver
from common.session.bots import BotSeats
from common.session.clients import Applicant, Client, Connection, Roster, digest, guest_player
from common.session.protocol import STAND_IN_LEVEL, FromClient, Result, Snapshot
from common.session.rematch import next_match, switches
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
        self._votes = Votes(match, self.roster, hosted=self.hosted)
        if self._state.take_backs.turn == self.turn:
            self._votes.restore(self._state.take_backs)
        self._saved: object = None
        self._registered: object = None
        self.newcomers: deque[Player] = deque(maxlen=8)  # guests whom this computer has not met before
        self._offer_result()  # the last host may have been killed before every guest had it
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

    def admit(self, token: str, applicant: Applicant) -> Client | None:
        """Give an open seat to a guest who knows the code. None if there is none."""
        guest = None if self.match.over else self.roster.open_seat(self.match.resigned, phone=applicant.phone)
        if guest:
            self.hand_over(guest, token, applicant)
        return guest

    def hand_over(self, guest: Client, token: str, applicant: Applicant) -> None:
        """Whoever held the seat loses it. The others are told when the newcomer connects.

        In the middle of a game the seat stays its person's if they have moved in a rated game, or if they
        seem to be back on another device.
        """
        guest.drop("removed")
        guest.key, guest.heard, guest.answered, guest.phone = digest(token), 0, 0, applicant.phone
        guest.substitute = None
        match, seat = self.match, guest.seats[0]
        if self.started and as_read(applicant.name) == as_read(match.players[seat].name):
            return
        applicant = replace(applicant, visitor_key=applicant.visitor_key or token)
        if match.over or (match.rated and any(move.seat == seat for step in match.steps for move in step)):
            guest.substitute = applicant
        else:
            self._seat_applicant(seat, applicant)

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
        if self._bots_idle or not self.started or self._votes.take_back or self.match.over:
            return False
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
            self._state = replace(self._state, started=True)
            self._changed()

    def set_help(self, allowed: Help) -> None:
        self._state = replace(self._state, help=allowed)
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
                self._reseat(seat, guest_player(bot, seat, self.match.players))
        self._changed()

    def free_seat(self, seat: int) -> None:
        """Void the seat's token, so that whoever next gives the code takes it."""
        guest = self.roster.guest_at(seat)
        if guest and not self.match.over:
            guest.drop("removed")
            guest.key, guest.stand_in, guest.owed, guest.substitute = None, False, {}, None
            if not self.started:
                self._reseat(seat, guest_player(Player(""), seat, self.match.players))
            self._changed()

    def close(self, *, for_good: bool = False) -> None:
        """Unless it is `for_good` or the game is over, guests wait for the table to reopen."""
        for guest in self.roster.guests:
            guest.drop("closed" if for_good or self.match.over else "paused")
        if for_good and self.autosaver and not self.match.over:
            self.autosaver.abandon(self.match)
        self._end_match()

    def _seat_applicant(self, seat: int, applicant: Applicant) -> None:
        people = self.autosaver.profile.people if self.autosaver else People()
        person_id = people.visitor_id(applicant.visitor_key or "")
        known = people.get(person_id)
        wanted = Player(applicant.name, applicant.bot, known.emblem if known else applicant.emblem, person_id)
        self._reseat(seat, player := guest_player(wanted, seat, self.match.players))
        if player.id and not known:
            self.newcomers.append(replace(player, name=protocol.tidy_name(applicant.name)))

    def _reseat(self, seat: int, player: Player) -> None:
        players = self.match.players
        self.match.players = (*players[:seat], player, *players[seat + 1 :])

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
        if isinstance(request, protocol.Answer):
            client.answered = request.number
        if request.turn != self.turn:
            return
        own = set(client.seats) - set(match.resigned)
        match request:
            case protocol.Play() if not match.over:
                with contextlib.suppress(Refusal):  # the next snapshot shows that nothing came of it
                    move = match.game.read_move(request.move)
                    if move.seat in own and move != match.pending(move.seat):
                        self._submit(move)
            case protocol.Withdraw() if request.seat in own and not match.over:
                match.withdraw(request.seat)
            case protocol.TakeBack():
                self._votes.ask_take_back(client)
            case protocol.Answer():
                self._votes.answer(client, agreed=request.agreed)
            case protocol.Rematch() if match.over:
                switch = request.switch or None
                if not switch or switch in switches(len(match.players)):
                    self._votes.ask_rematch(client, same_deal=request.same_deal, switch=switch)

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

    def _offer_result(self) -> None:
        """Send each guest the record, less the ids, which mean nothing at another computer."""
        guests = [guest for guest in self.roster.guests if guest.key]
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
        self._begin_turn(next_turn)

    def _begin_turn(self, number: int) -> None:
        self._state = replace(self._state, first_turn=number - self.match.cursor)
        self._votes = Votes(self.match, self.roster, hosted=self.hosted)

    def _begin_rematch(self, vote: Vote) -> None:
        next_turn = self.turn + 1
        self._end_match()
        self.match = next_match(self.match, same_deal=vote.foreknown, guarded=self.hosted, switch=vote.switch)
        self.match.id = new_match_id()
        # It is saved from a person's first move on, unless guests may need to return to it before that.
        may_wait = not self.hosted and not all(player.bot for player in self.match.players)
        if self.autosaver:
            self.autosaver = Autosaver(self.autosaver.profile, branch=self.match if may_wait else None)
        self._bots = self._make_bots(self.match)
        self.roster.rotate(len(self.match.players))
        for guest in self.roster.guests:
            if guest.substitute:
                self._seat_applicant(guest.seats[0], guest.substitute)
                guest.substitute = None
        self._begin_turn(next_turn)

    def _end_match(self) -> None:
        self._bots.cancel()
        if self.autosaver:
            if self.match.over:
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
        if (
            self.autosaver
            and self.started
            and (seated := (self.match_id, self.match.players)) != self._registered
        ):
            self._registered = seated
            self.autosaver.register(self.match)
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
        awaited = any(self.match_id in guest.owed for guest in self.roster.guests)
        if (saved := (state, awaited, self.match.record())) != self._saved:
            self._saved = saved
            self.autosaver.private = state.write()
            self.autosaver.save(self.match, awaited=awaited)
            self.autosaver.flush()

    def _snapshot(self, client: Client) -> Snapshot:
        match, votes = self.match, self._votes
        return Snapshot(
            match_id=self.match_id,
            game=match.game.id,
            mode=match.mode,
            seats=tuple(self.roster.describe(*each) for each in enumerate(match.players)),
            yours=client.seats,
            help=self.help,
            started=self.started,
            turn=self.turn,
            heard=client.heard,
            view=match.view(client.seats[0]) if self.started and client.remote else None,
            waiting=match.waiting() if self.started and not match.over else (),
            pending=tuple(map(match.game.write_move, filter(None, map(match.pending, client.seats)))),
            rated=match.rated,
            committed=match.committed() if match.rated else (),
            resigned=match.resigned,
            winners=match.winners(),
            can_take_back=self.started and votes.take_back_step(client) is not None,
            take_back=votes.proposal(votes.take_back),
            rematch=votes.proposal(votes.rematch),
        )
