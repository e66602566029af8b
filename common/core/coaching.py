"""What a game may provide so that its review can say why a move was costly, and what it did to the odds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from common.core.phrase import Phrase

V_contra = TypeVar("V_contra", contravariant=True)
M_contra = TypeVar("M_contra", contravariant=True)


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


class Coaching(Protocol[V_contra, M_contra]):
    @property
    def HABITS(self) -> Mapping[str, Habit]: ...

    def faults(self, view: V_contra, played: M_contra, better: Sequence[M_contra]) -> list[Fault]:
        """How the played move falls short of those rated above it, which come best first."""

    def turn_name(self, view: V_contra) -> Phrase | None:
        """Where a turn has several moves, its name. A seat's moves under one name are one decision."""

    def outlook(self, view: V_contra) -> Outlook: ...

    def standing(self, view: V_contra) -> tuple[int, ...]:
        """Each side's final score, if nothing more were placed."""

    def played_out(self, start: V_contra, view: V_contra) -> bool:
        """Whether enough turns have passed to show what came of a move made at the start."""
