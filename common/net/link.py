"""A screen's end of a table, alike for the host's own screen and for a guest's."""

import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from common.core.game import Move, State
from common.core.phrase import Phrase
from common.core.record import Player, Record
from common.net.invitation import Invitation
from common.net.limits import Limits
from common.net.loop import LoopThread
from common.net.messages import STAND_IN_LEVEL, Snapshot


@dataclass(frozen=True)
class Moment:
    """A snapshot that has been checked, with a state that gives its views once the game has started."""

    snapshot: Snapshot
    state: State | None = None
    pending: tuple[Move, ...] = ()

    @property
    def players(self) -> tuple[Player, ...]:
        """As the table shows them: a seat is marked as a bot's for as long as one stands in."""
        return tuple(
            Player(seat.name, STAND_IN_LEVEL if seat.presence == "stand-in" else seat.bot)
            for seat in self.snapshot.seats
        )

    @property
    def finished(self) -> bool:
        return self.snapshot.started and not self.snapshot.waiting

    @property
    def identity(self) -> object:
        """What stays the same for as long as it is the same game."""
        snapshot = self.snapshot
        return snapshot.match_id, snapshot.game, snapshot.mode, len(snapshot.seats), snapshot.yours


class Link(ABC):
    """The network's thread writes these attributes, and the screen's thread reads them."""

    hosting = False
    _thread: LoopThread

    def __init__(self, invitation: Invitation, limits: Limits) -> None:
        self.invitation = invitation
        self.limits = limits
        self.inbox: deque[Moment] = deque(maxlen=limits.backlog)  # for the screen to take at its own pace
        self.latest: Moment | None = None
        self.records: dict[str, Record] = {}  # of finished games, by match id
        self.outage: Phrase | None = None  # why the table cannot be reached just now
        self.warning: Phrase | None = None  # why the game is not being saved
        self.ended = False  # for good; `outage` says why
        self._news = threading.Condition()
        self._number = 0

    def ask(self, kind: Callable[..., Any], turn: int, *details: object) -> int:
        """Send a request. Returns the number that a snapshot will have `heard`."""
        self._number = max(self._number, self.latest.snapshot.heard if self.latest else 0) + 1
        self._thread.call(self._forward, kind(self._number, turn, *details))
        return self._number

    def wait_for(self, condition: Callable[[], object], seconds: float | None = None) -> bool:
        """Sleep until news makes the condition true, the link ends, or the time is up."""
        with self._news:
            self._news.wait_for(lambda: self.ended or condition(), seconds)
        return bool(condition())

    def raise_any_fault(self) -> None:
        """A fault of ours on the network's thread must not pass for a quiet table."""
        if self._thread.outcome.done():
            self._thread.outcome.result()

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _forward(self, request: Any) -> None:
        """On the network's thread."""

    def _post(self, moment: Moment) -> None:
        self.latest = moment
        if moment.state:
            self.inbox.append(moment)
        self._announce()

    def _announce(self) -> None:
        with self._news:
            self._news.notify_all()

    def _end(self) -> None:
        self.ended = True
        self._announce()
