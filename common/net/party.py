"""Who sits where at a hosted table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from common.core.budget import LEVELS
from common.core.record import Player
from common.net.messages import NAME_LENGTH, FromHost, Hello, Presence, Reason, Result, Snapshot, tidy_name
from common.session.names import default_name


class Line(Protocol):
    """The way to one screen. Neither method waits."""

    def send(self, message: FromHost) -> None: ...

    def hang_up(self, reason: Reason) -> None: ...


@dataclass(eq=False)
class Party:
    """The seats behind one screen: the host's own, or the single seat of a guest."""

    seats: tuple[int, ...]
    remote: bool = True
    key: str | None = None  # a digest of the token that holds the seat
    stand_in: bool = False
    line: Line | None = None
    heard: int = 0
    shown: Snapshot | None = None
    owed: dict[str, Result] = field(default_factory=dict)

    @property
    def presence(self) -> Presence:
        if not self.remote:
            return "host"
        if self.stand_in:
            return "stand-in"
        return "guest" if self.line else "absent" if self.key else "open"


def newcomer(hello: Hello, seat: int, players: Sequence[Player]) -> Player:
    bot = hello.bot if hello.bot in LEVELS else None
    others = [player.name for other, player in enumerate(players) if other != seat]
    return Player(_distinct(tidy_name(hello.name) or default_name(seat, bot), others), bot)


def _distinct(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name[: NAME_LENGTH - 2].rstrip()} {number}" for number in range(2, len(taken) + 2))
    return next(candidate for candidate in (name, *numbered) if candidate not in taken)
