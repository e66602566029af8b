"""A game at a table on the network, as the host's screen or a guest's sees it."""

from dataclasses import dataclass
from functools import partial

from common import catalog
from common.core.errors import Refusal
from common.core.game import Move, State, View
from common.core.phrase import Phrase
from common.core.record import Record
from common.net import messages, news
from common.net.link import Link, Moment
from common.session.base import Question, Session

# On a sound network the host answers within this, and a piece never flickers back to the hand.
_ANSWER_SECONDS = 0.08


@dataclass(frozen=True)
class _Sent:
    """A move, or with None the withdrawal of one, that the host has yet to answer."""

    number: int
    move: Move | None


class NetSession(Session):
    """The game is shown a step at a time. Who is here, and what is being asked, is always the latest."""

    def __init__(self, link: Link, first: Moment | None = None) -> None:
        """Begins with `first`, or with the first moment in the link's inbox. It takes the link over."""
        super().__init__()
        self.link = link
        self._shown = self._told = first or link.inbox.popleft()
        self._next: Moment | None = None
        self._sent: dict[int, _Sent] = {}
        self._answered = 0  # the number of our answer to a take-back
        self._hinted = False
        self._status: object = None
        self._warning: Phrase | None = None
        snapshot = self._shown.snapshot
        self.game, self.mode, self.local = catalog.load_game(snapshot.game), snapshot.mode, snapshot.yours
        self.players, self.help = self._shown.players, snapshot.help

    def view(self, seat: int | None) -> View:
        return self._state.view(seat)

    def waiting(self) -> tuple[int, ...]:
        waiting = self._shown.snapshot.waiting
        withdrawn = [seat for seat, sent in self._sent.items() if not sent.move and seat not in waiting]
        moved = [seat for seat, sent in self._sent.items() if sent.move]
        return tuple(seat for seat in (*waiting, *withdrawn) if seat not in moved)

    def pending(self, seat: int) -> Move | None:
        if seat in self._sent:
            return self._sent[seat].move if self.view(None).simultaneous else None
        return next((move for move in self._shown.pending if move.seat == seat), None)

    def submit(self, move: Move) -> None:
        if outage := self.link.outage:
            raise Refusal(outage.template, **outage.values)
        if move.seat not in self.local or (move.seat in self._sent and not self.view(None).simultaneous):
            raise Refusal("seat {seat} may not move now", seat=move.seat)
        self._state.play(move)  # the host would refuse it too, but without saying why
        self._send(move.seat, move, self.link.ask(messages.Play, self._turn, self.game.write_move(move)))

    def withdraw(self, seat: int) -> None:
        if self.pending(seat):
            self._send(seat, None, self.link.ask(messages.Withdraw, self._turn, seat))

    def poll(self, *, ready: bool) -> None:
        link = self.link
        link.raise_any_fault()
        while (self._next or link.inbox) and not self.successor:
            moment = self._next = self._next or link.inbox.popleft()
            if moment.identity != self._shown.identity:
                self.successor = NetSession(link, moment)
                self.successor.notices.append(Phrase("A new game: everyone has moved on one seat."))
                return
            stepping = moment.snapshot.turn != self._turn
            if stepping and not ready and not self._superseded:
                break
            self._show(moment)
            ready = ready and not stepping
        status = link.latest, link.outage, link.warning, self._shown, self._answered
        if status != self._status and not self._superseded:
            self._status = status
            self._catch_up(link.latest or self._shown)

    def can_undo(self) -> bool:
        up_to_date = self._told.snapshot.turn == self._turn and not self.link.outage
        return up_to_date and self._told.snapshot.can_take_back

    def undo(self) -> None:
        if self.can_undo():
            self.link.ask(messages.TakeBack, self._turn)

    def can_redo(self) -> bool:
        """What others have agreed to take back is not for one player to restore."""
        return False

    def redo(self) -> None:
        """See `can_redo`."""

    def mark_assisted(self) -> None:
        if not self._hinted:
            self._hinted = True
            self.link.ask(messages.Assist, self._turn, self._shown.snapshot.match_id)

    def record(self) -> Record | None:
        """Not before the end, even for the host: it holds everybody's secrets."""
        return self.link.records.get(self._shown.snapshot.match_id) if self._shown.finished else None

    def rematch(self, *, same_deal: bool = False) -> None:
        if self.link.outage:
            self.notices.append(self.link.outage)
        elif reminder := news.rematch_reminder(self._told.snapshot):
            self.notices.append(reminder)
        else:
            self.link.ask(messages.Rematch, self._turn, same_deal)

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

    def _send(self, seat: int, move: Move | None, number: int) -> None:
        link = self.link
        self._sent[seat] = _Sent(number, move)
        self.revision += 1
        link.wait_for(lambda: link.latest and link.latest.snapshot.heard >= number, _ANSWER_SECONDS)
        self.poll(ready=True)

    def _show(self, moment: Moment) -> None:
        heard, same_turn = moment.snapshot.heard, moment.snapshot.turn == self._turn
        self._sent = {seat: sent for seat, sent in self._sent.items() if same_turn and sent.number > heard}
        self._shown, self._next = moment, None

    def _catch_up(self, latest: Moment) -> None:
        link, snapshot = self.link, latest.snapshot
        if latest.identity != self._shown.identity:  # the rematch has begun this instant
            return
        self.notices += news.between(self._told, latest)
        if link.warning and link.warning != self._warning:
            self.notices.append(link.warning)
        asking = None if link.outage or snapshot.heard < self._answered else news.question(snapshot)
        if not asking:
            self.question = None
        elif not self.question or snapshot.turn != self._told.snapshot.turn:
            self.question = Question(asking, partial(self._answer, snapshot.turn))
        self._told, self._warning = latest, link.warning
        self.players, self.help = latest.players, snapshot.help
        if not link.outage:
            self.trouble = news.holdup(snapshot, hosting=link.hosting)
        else:  # with the record in hand there is nothing left to lose
            self.trouble = None if snapshot.match_id in link.records else link.outage
        self.revision += 1

    def _answer(self, turn: int, agreed: bool) -> None:
        self.question = None
        self._answered = self.link.ask(messages.Answer, turn, agreed)
