"""What a game's table says to a screen reader. It works from the situation, and so knows no secret."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from common.core.game import M, V
from common.i18n import _
from common.table.situation import D, N, P, Situation, TableContext
from common.ui.controls import Key


class Narrator(Generic[V, M, P, D, N]):
    """This one adds nothing to the hotspots' labels. Lines that a game's own yields cost nothing unheard."""

    def describe(self, now: Situation[V, M, P, D, N], key: Key) -> str:
        """A target's name, if there is more to say than its label."""
        return ""

    def point_out(self, now: Situation[V, M, P, D, N], keys: Sequence[Key]) -> str:
        """What a ring round these targets shows."""
        return ". ".join(filter(None, (self.describe(now, key) for key in keys)))

    def moves(self, before: V, now: Situation[V, M, P, D, N]) -> Iterable[str]:
        """What has happened since an earlier view, in a few words."""
        return ()

    def plans(self, before: Situation[V, M, P, D, N], now: Situation[V, M, P, D, N]) -> Iterable[str]:
        """What a gesture has done, short of a move."""
        return ()

    def cue(self, view: V, context: TableContext[M], subject: object) -> Iterable[str]:
        """What the cue that is beginning shows, such as a part of the count."""
        return ()

    def viewpoint(self, name: str) -> str:
        """What is said when the player turns the table to this side."""
        return ""

    def panel(self, now: Situation[V, M, P, D, N], switch: str) -> Iterable[str]:
        """What the panel of a switch that has just been turned on shows."""
        return ()

    def read(self, now: Situation[V, M, P, D, N], key: str) -> Iterable[str] | None:
        """What a key reads out; None if it is not one of the reading keys."""
        return None


def last_moves(moves: Iterable[str]) -> Iterator[str]:
    """The moves, or words that say that there are none."""
    yield from list(moves) or [_("No moves yet.")]
