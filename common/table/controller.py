"""What a game provides for its table. A controller holds no state: each method is a pure function."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from pygame import FRect

from common.core.game import M, V
from common.table.actions import Actions
from common.table.camera import Camera
from common.table.ceremony import Cue
from common.table.frame import Frame
from common.table.narrator import Narrator
from common.table.situation import D, N, P, Situation, TableContext
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing


class LogLine(NamedTuple):
    text: str
    number: int | None = None  # of the move, as the study table counts; None for another event
    picture: Callable[[Canvas, FRect], object] | None = None  # shows where, at the end of the line


@dataclass(frozen=True)
class Outcome(Generic[M, P, N]):
    """What a gesture comes to: the plan and the held piece after it, and perhaps a move."""

    plan: N
    held: P | None = None
    move: M | None = None
    sound: str = ""


class Controller(ABC, Generic[V, M, P, D, N]):
    """It lays a table out in at least 1024 by 580 units. `take` and `put` raise Refusal."""

    no_plan: N
    narrator: Narrator[V, M, P, D, N] = Narrator()
    viewpoints: tuple[str, ...] = ()  # the sides that the table can be turned to, clockwise
    wanted_for_result: tuple[Drawing, ...] = ()  # the slow parts of its picture, to paint ahead one by one

    # Showing a view.

    @abstractmethod
    def compose(self, now: Situation[V, M, P, D, N]) -> Frame: ...

    @abstractmethod
    def prompt(self, now: Situation[V, M, P, D, N]) -> tuple[str, str]:
        """Whose turn it is, and what to do."""

    @abstractmethod
    def log(self, view: V, context: TableContext[M]) -> list[LogLine]:
        """A line for each public event so far."""

    @abstractmethod
    def hand_rect(self, now: Situation[V, M, P, D, N]) -> FRect:
        """Where the hand lies, and so where the curtain hangs."""

    def is_private(self, view: V) -> bool:
        """Whether the seat to move in this onlooker's view needs to see its secrets."""
        return True

    def side_picture(self, view: V, side: int) -> str | None:
        """The art that stands for a side on the score sheet."""
        return None

    def viewpoint_of(self, view: V, seat: int) -> str | None:
        return None

    def descends(self, now: Situation[V, M, P, D, N]) -> bool:
        """Whether the camera belongs down at its viewpoint, rather than overhead."""
        return False

    def camera(self, area: FRect, angle: float, descent: float, switches: frozenset[str]) -> Camera:
        """`descent` runs from 0 overhead to 1 at a viewpoint."""
        return Camera()

    def likely_next(self, now: Situation[V, M, P, D, N]) -> Iterable[Situation[V, M, P, D, N]]:
        """Situations that may soon be shown. Their pictures are painted ahead, once for each view."""
        return ()

    # Acting a change out.

    @abstractmethod
    def act_out(self, before: Situation[V, M, P, D, N], view: V) -> Iterable[Cue] | None:
        """What leads to the next view. No cues if nothing has happened; None if it lies back or far ahead."""

    def opening(self, view: V) -> Iterable[Cue]:
        """For the first view that a table shows."""
        return ()

    def count(self, now: Situation[V, M, P, D, N]) -> Iterable[Cue]:
        """The final count. It may fill the window, but for the controls in the top right corner."""
        return ()

    # Interpreting a gesture.

    @abstractmethod
    def movable(self, now: Situation[V, M, P, D, N]) -> Collection[P]: ...

    @abstractmethod
    def pieces_of(self, view: V, move: M) -> Collection[P]:
        """Each piece within reach that could be put somewhere to make this move."""

    def take(self, now: Situation[V, M, P, D, N], piece: P) -> Outcome[M, P, N]:
        return Outcome(self.no_plan, piece, sound="lift")

    @abstractmethod
    def put(self, now: Situation[V, M, P, D, N], piece: P, place: D) -> Outcome[M, P, N]: ...

    def confirm(self, now: Situation[V, M, P, D, N]) -> Outcome[M, P, N]:
        """Confirm, with no piece waiting on a place."""
        return Outcome(now.selection.plan, now.selection.held)

    def cancel(self, now: Situation[V, M, P, D, N]) -> N:
        """The plan after Esc."""
        return self.no_plan

    def planned(self, now: Situation[V, M, P, D, N]) -> tuple[P, D] | None:
        """A piece whose place was settled beforehand, if it can be played now."""
        return None

    def key(self, now: Situation[V, M, P, D, N], name: str) -> Actions | None:
        return None


AnyController = Controller[Any, Any, Any, Any, Any]
AnySituation = Situation[Any, Any, Any, Any, Any]
