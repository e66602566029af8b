"""A game in progress as a screen sees it, wherever its authority is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

from common import catalog
from common.core.errors import Refusal
from common.core.game import Move, Sheet, State, View
from common.core.phrase import Phrase
from common.core.record import Record
from common.saves.settings import Help
from common.session import notices, protocol
from common.session.authority import Authority
from common.session.link import CheckedSnapshot, Link
from common.session.local import LocalLink
from common.session.series import Played


@dataclass(frozen=True)
class Question:
    """Something that the people at this screen must agree to or refuse."""

    title: Phrase
    phrase: Phrase
    answer: Callable[[bool], None]


@dataclass(frozen=True)
class _Sent:
    """A move, or with None the withdrawal of one, that the authority has yet to answer."""

    number: int
    move: Move | None


class Session:
    """A screen reads these again whenever `revision` has changed.

    The game is shown a step at a time. Who is here, and what is being asked, is always the latest. No
    method waits: at one screen a request has been answered when it returns, and on the network it has not.
    """

    def __init__(
        self, link: Link, first: CheckedSnapshot | None = None, earlier: Sequence[Played] = ()
    ) -> None:
        """Begins with `first`, or with the first snapshot in the link's inbox. It takes the link over."""
        self.link = link
        self._shown = self._told = first or link.inbox.popleft()
        snapshot = self._shown.snapshot
        self.game, self.mode = catalog.load_game(snapshot.game), snapshot.mode
        self.players = self._shown.players
        self.seats = snapshot.yours  # of the people at this screen
        self.match_id, self.rated = snapshot.match_id, snapshot.rated
        # Only people who all share one screen play with their hands face up.
        self.open_hands = (
            isinstance(link, LocalLink) and link.authority.match.open_hands and len(self.seats) > 1
        )
        self.revision = 0
        self.notices: list[Phrase] = []  # the screen shows each once, and removes it
        self.question: Question | None = None
        self.trouble: Phrase | None = None  # shown for as long as it lasts, such as a lost connection
        self.successor: Session | None = None  # the rematch, once it has begun
        self._earlier = tuple(earlier)  # the games that this one follows
        self._next: CheckedSnapshot | None = None
        self._sent: dict[int, _Sent] = {}
        self._answered = 0  # the number of our answer to a take-back
        self._hinted = False
        self._status: object = None
        self._warning: Phrase | None = None

    @property
    def authority(self) -> Authority | None:
        """The game's authority, if this is its only screen and so may know and decide everything."""
        return self.link.authority if isinstance(self.link, LocalLink) and not self.successor else None

    @property
    def local(self) -> tuple[int, ...]:
        """The seats that are played from this screen."""
        return tuple(seat for seat in self.seats if seat not in self._shown.snapshot.resigned)

    @property
    def over(self) -> bool:
        return self._shown.snapshot.over

    def sheet(self) -> Sheet:
        return self._shown.snapshot.sheet(self.view(None))

    @property
    def called_off(self) -> Phrase | None:
        """Why the game has ended without a result, if it has."""
        return notices.called_off(self._shown.snapshot)

    @property
    def resigned(self) -> tuple[int, ...]:
        return self._shown.snapshot.resigned

    def help(self, preferred: Help) -> Help:
        """The help to show, given this screen's setting. What a table has agreed on comes first."""
        allowed = self._told.snapshot.help
        if self.link.networked or (self.authority and self.authority.match.hints):
            return allowed
        return min(preferred, allowed, key=get_args(Help).index)

    @property
    def acceptance(self) -> Phrase | None:
        """What `rematch` agrees to, while another game or mode is proposed."""
        return notices.acceptance(self._told.snapshot)

    def view(self, seat: int | None) -> View:
        """The view of a local seat, or an onlooker's."""
        return self._state.view(seat)

    def table_view(self, seat: int | None) -> View:
        """What the screen shows to that seat: its view, and with open hands everybody's hand as well."""
        return self._state.view(seat, open_hands=self.open_hands)

    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to move, in the order to ask them. One whose move is on its way has."""
        waiting = self._shown.snapshot.waiting
        withdrawn = [seat for seat, sent in self._sent.items() if not sent.move and seat not in waiting]
        moved = [seat for seat, sent in self._sent.items() if sent.move]
        return tuple(seat for seat in (*waiting, *withdrawn) if seat not in moved)

    def pending(self, seat: int) -> Move | None:
        """A local seat's secret move that waits for the others'."""
        if seat in self._sent:
            return self._sent[seat].move if self.view(None).simultaneous else None
        return next((move for move in self._shown.pending if move.seat == seat), None)

    def submit(self, move: Move) -> None:
        """Raises Refusal."""
        if outage := self.link.outage:
            raise Refusal(outage.template, **outage.values)
        if move.seat not in self.local or (move.seat in self._sent and not self.view(None).simultaneous):
            raise Refusal("seat {seat} may not move now", seat=move.seat)
        written = self.game.write_move(move)
        self._state.play(self.game.read_move(written))  # the authority would refuse it without saying why
        self._await(move.seat, move, self.link.ask(protocol.Play, self._turn, written))

    def withdraw(self, seat: int) -> None:
        if self.pending(seat):
            self._await(seat, None, self.link.ask(protocol.Withdraw, self._turn, seat))

    def poll(self, *, ready: bool) -> None:
        """Called every step. Other seats' moves arrive one at a time, and only when the screen is ready."""
        if not self.successor:
            self.link.poll(ready=ready)
            self._receive(ready=ready)

    def can_undo(self) -> bool:
        up_to_date = self._told.snapshot.turn == self._turn and not self.link.outage
        return up_to_date and self._told.snapshot.can_take_back

    def undo(self) -> None:
        """Go back to the last decision made at this screen, asking the others first where that is fair."""
        if self.can_undo():
            self._ask(protocol.TakeBack)

    def can_redo(self) -> bool:
        return self.authority is not None and self.authority.redo_step() is not None

    def redo(self) -> None:
        if self.authority:
            self.authority.redo()
            self._take_answer()

    def resign(self, seat: int) -> None:
        """Raises Refusal."""
        if outage := self.link.outage:
            raise Refusal(outage.template, **outage.values)
        self._ask(protocol.Resign, self.match_id, seat)

    def would_lose(self, seat: int) -> bool:
        """Whether resigning now would be a loss, and not just call the game off."""
        return seat in self._told.snapshot.committed

    def note_hint(self) -> None:
        if not self._hinted:
            self._hinted = True
            self._ask(protocol.Assist, self._shown.snapshot.match_id)

    def record(self) -> Record | None:
        """On the network there is none before the end, even for the host: it holds everybody's secrets."""
        if self.authority:
            return self.authority.match.record()
        return self.link.records.get(self._shown.snapshot.match_id) if self._shown.snapshot.over else None

    def series(self) -> tuple[Played, ...]:
        """The games that this screen has seen finished in a row, with this one for as long as it is over."""
        if not self._shown.snapshot.winners:
            return self._earlier
        record = self.link.records.get(self._shown.snapshot.match_id)
        return *self._earlier, Played.of(self.view(None), self.sheet(), self._shown.players, record)

    def rematch(self, *, same_deal: bool = False) -> None:
        """Ask for another game with everyone moved on one seat. It appears as `successor`."""
        if obstacle := self.link.outage or notices.rematch_reminder(self._told.snapshot):
            self.notices.append(obstacle)
        else:
            self._ask(protocol.Rematch, same_deal)

    def switch(self, switch: protocol.Switch) -> None:
        """As `rematch`, for another game or mode."""
        self._ask(protocol.Rematch, False, switch)

    def close(self) -> None:
        if not self.successor:
            self.link.close()

    @property
    def _state(self) -> State:
        assert self._shown.state
        return self._shown.state

    @property
    def _turn(self) -> int:
        return self._shown.snapshot.turn

    @property
    def _superseded(self) -> bool:
        """Whether the table has gone on to another game."""
        return self.link.latest is not None and self.link.latest.identity != self._shown.identity

    def _ask(self, kind: Callable[..., protocol.Request], *details: object) -> None:
        self.link.ask(kind, self._turn, *details)
        self._take_answer()

    def _await(self, seat: int, move: Move | None, number: int) -> None:
        self._sent[seat] = _Sent(number, move)
        self.revision += 1
        self._take_answer()

    def _answer(self, turn: int, claim: int, agreed: bool) -> None:
        self.question = None
        self._answered = self.link.ask(protocol.Answer, turn, agreed, claim)
        self._take_answer()

    def _take_answer(self) -> None:
        if not self.link.networked:
            self._receive(ready=True)

    def _receive(self, *, ready: bool) -> None:
        link = self.link
        while (self._next or link.inbox) and not self.successor:
            checked = self._next = self._next or link.inbox.popleft()
            if checked.identity != self._shown.identity:
                reseated = checked.snapshot.match_id == self._shown.snapshot.match_id  # and no new game
                self.successor = Session(link, checked, self._earlier if reseated else self.series())
                if link.networked:
                    self.successor.notices.append(Phrase("A new game: everyone has moved on one seat."))
                return
            stepping = checked.snapshot.turn != self._turn
            if stepping and not ready and not self._superseded:
                break
            heard = checked.snapshot.heard
            self._sent = {} if stepping else {seat: m for seat, m in self._sent.items() if m.number > heard}
            self._shown, self._next = checked, None
            ready = ready and not stepping
        latest = link.latest or self._shown
        status = latest, link.outage, link.warning, link.unsaved, self._shown, self._answered
        if status != self._status and latest.identity == self._shown.identity:
            self._status = status
            self._catch_up(latest)

    def _catch_up(self, latest: CheckedSnapshot) -> None:
        link, told, snapshot, warning = self.link, self._told.snapshot, latest.snapshot, self.link.warning
        self.notices += notices.between(told, snapshot)
        # A game that is saved nowhere deserves a warning that stays; anything less is said once.
        lasting = warning if link.unsaved else None
        if warning != self._warning and not lasting:
            self.notices.append(warning or Phrase("The game is being saved again."))
        asking = None if link.outage or snapshot.heard < self._answered else notices.question(snapshot)
        if not asking:
            self.question = None
        elif not self.question or snapshot.turn != told.turn or asking != notices.question(told):
            self.question = Question(
                asking.title, asking.text, partial(self._answer, snapshot.turn, asking.claim)
            )
        self._told, self._warning, self.players = latest, warning, latest.players
        if not link.outage:
            self.trouble = notices.delay(snapshot, hosting=link.hosting) or lasting
        else:  # with the record in hand there is nothing left to lose
            self.trouble = None if snapshot.match_id in link.records else link.outage
        self.revision += 1
