"""What a game may provide so that its review can say why a move was costly, and what it did to the odds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from common.core.phrase import Phrase

V = TypeVar("V")
M = TypeVar("M")


class Fault(NamedTuple):
    """One way in which a move falls short of a better one, in figures that the rules give."""

    habit: str  # a key of `Coaching.HABITS`
    weight: float  # roughly the points at stake, which decide the order and are never shown
    words: Phrase


class Habit(NamedTuple):
    name: Phrase
    remedy: Phrase


class Outlook(NamedTuple):
    """What, besides the expected lead, the mover's chance of winning depends on."""

    table: str  # the kind of table, such as a mode and a number of players, that has a fit of its own
    share_left: float  # of the game after this move, from 0 to 1
    tie: float  # 0.5 if a level finish would be won, -0.5 if lost


@dataclass(frozen=True)
class Consequence(Generic[V, M]):
    """What came of one of a turn's faults later in the game, and the table that shows it."""

    heading: Phrase
    lines: tuple[Phrase, ...]
    view: V
    ringed: tuple[M, ...]  # the moves whose pieces it speaks of
    costly: bool  # false if this time the fault went unpunished


class Coaching(Protocol[V, M]):
    """Its phrases speak of players as `core/mentions.py` says."""

    @property
    def HABITS(self) -> Mapping[str, Habit]: ...

    def faults(
        self, view: V, played: M, better: Sequence[M], then: Sequence[M] = (), better_then: Sequence[M] = ()
    ) -> list[Fault]:
        """How the played move falls short of those rated above it, which come best first.

        `then` and `better_then` have the rest of the seat's turn after it and after the best, where known.
        """

    def consequences(
        self, course: Sequence[V], played: Sequence[M], better: Sequence[M], habits: Sequence[str]
    ) -> Iterable[Consequence[V, M]]:
        """What came of a whole turn, whose faults are of these `habits`, weightiest first.

        The `course` is the mover's view before the turn, and after every step to the end of the game.
        """

    def turn_name(self, view: V) -> Phrase | None:
        """Where a turn has several moves, its name. A seat's moves under one name are one decision.

        Whatever the seat chooses, it makes as many, and the others' moves between them stay legal.
        """

    def outlook(self, view: V, move: M | None = None) -> Outlook:
        """After a move from this view. If that is known to end the game, none of it is left."""
