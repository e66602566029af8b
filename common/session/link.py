"""A screen's way to the authority, whether that is in this process or across the network."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from common.core.game import Move, State
from common.core.phrase import Phrase
from common.core.record import Player, Record
from common.session.protocol import STAND_IN_LEVEL, Request, Snapshot


@dataclass(frozen=True)
class CheckedSnapshot:
    """A snapshot that can be trusted, with a state that gives its views once the game has started."""

    snapshot: Snapshot
    state: State | None = None
    pending: tuple[Move, ...] = ()

    @property
    def players(self) -> tuple[Player, ...]:
        """As the table shows them: a seat is marked as a bot's for as long as one stands in."""
        return tuple(
            Player(seat.name, STAND_IN_LEVEL if seat.presence == "stand-in" else seat.bot, seat.emblem)
            for seat in self.snapshot.seats
        )

    @property
    def identity(self) -> object:
        """What stays the same for as long as it is the same game."""
        snapshot = self.snapshot
        return snapshot.match_id, snapshot.game, snapshot.mode, len(snapshot.seats), snapshot.yours


class Link(ABC):
    """The authority's side writes these attributes, perhaps from another thread; the screen reads them."""

    networked = False
    hosting = False

    def __init__(self, backlog: int | None = None) -> None:
        self.inbox: deque[CheckedSnapshot] = deque(maxlen=backlog)  # for the screen to take at its own pace
        self.latest: CheckedSnapshot | None = None
        self.records: dict[str, Record] = {}  # of finished games, by match id
        self.outage: Phrase | None = None  # why the table cannot be reached just now
        self.warning: Phrase | None = None  # what is wrong with saving
        self.unsaved = False  # whether the warning is that the game is saved nowhere
        self._number = 0

    @property
    def arrivals(self) -> Sequence[object]:
        """Those who wait for this screen to give them a seat."""
        return ()

    @property
    def hosts_guests(self) -> bool:
        """Whether guests are seated at a table that this computer hosts.

        Until the game is over that includes one who is not connected, as a phone in a pocket is not.
        """
        if not (self.hosting and self.latest):
            return False
        snapshot = self.latest.snapshot
        seated = ("guest",) if snapshot.over else ("guest", "absent")
        return any(seat.presence in seated for seat in snapshot.seats)

    def take_newcomer(self) -> Player | None:
        """A guest who has just sat down at this host's table for the first time, under the name they gave."""
        return None

    def ask(self, kind: Callable[..., Request], turn: int, *details: object) -> int:
        """Send a request, without waiting. Returns the number that a snapshot will have `heard`."""
        self._number = max(self._number, self.latest.snapshot.heard if self.latest else 0) + 1
        self._send(kind(self._number, turn, *details))
        return self._number

    def post(self, checked: CheckedSnapshot) -> None:
        self.latest = checked
        if checked.state:
            self.inbox.append(checked)

    @abstractmethod
    def poll(self, *, ready: bool) -> None:
        """Called every step, on the screen's thread."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _send(self, request: Request) -> None: ...
