"""What a game provides for its puzzles.

A proved puzzle is a two-player ending with nothing hidden, in which exactly one move wins. A judged puzzle is
an earlier position, as its player sees it, in which long searches find one move clearly the best.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

from common.core.game import M, Move, State
from common.core.phrase import Phrase

S_contra = TypeVar("S_contra", contravariant=True)
V_contra = TypeVar("V_contra", contravariant=True)

TRIES = 5  # that a bot has at a puzzle, each with another seed


class Level(NamedTuple):
    """A puzzle has the first level at which one of the bots finds its move in so many of its tries."""

    bots: tuple[str, ...] = ()  # none for a last level that takes whatever is left
    successes: int = 0


class Explanation(NamedTuple):
    theme: str  # a key of `Endings.THEMES`
    words: Phrase


class Endings(Protocol[S_contra, M]):
    """Exact search of a game's last turns."""

    @property
    def LEVELS(self) -> Mapping[int, Level]:
        """From 1, the easiest."""

    @property
    def THEMES(self) -> Mapping[str, Phrase]:
        """The name of every theme of the game's puzzles, proved or judged."""

    def lead(self, state: S_contra, move: M, limit: float = math.inf) -> float:
        """The mover's final lead after this move, if both then play their best.

        Level scores count as 0.5 or -0.5 where a tie-break settles them. A secret move is supposed to be
        seen by a rival who has yet to choose, so the lead holds against every reply. Of a lead
        that reaches the limit, either way, the search shows only that it does.
        """

    def obvious(self, state: S_contra, seat: int) -> list[M]:
        """The moves that someone who does not look ahead would make. The first scores the most."""

    def explain(self, state: S_contra, solution: M) -> Explanation | None:
        """Why this move does better than the obvious one, if a theme fits it."""


class MiddleGames(Protocol[V_contra, M]):
    """What can be said of a position before the ending, from one seat's view and without a search."""

    def obvious(self, view: V_contra) -> list[M]:
        """The moves that someone who does not look ahead would make, the most tempting first."""

    def equivalents(self, view: V_contra, move: M) -> list[M]:
        """The legal moves that are the same decision as this one, itself included."""

    def explain(self, view: V_contra, solution: M) -> Explanation | None:
        """What sets this move apart from the obvious one, if a theme fits it."""


AnyEndings = Endings[Any, Any]
AnyMiddleGames = MiddleGames[Any, Any]


def best_move(endings: AnyEndings, state: State, seat: int) -> Move:
    return max(state.view(seat).legal_moves(), key=lambda move: endings.lead(state, move))
