"""Who is playing which boxed game, and what a game provides for them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from pygame import FRect

from common.core.game import AnyGame, Json
from common.core.players import told_apart
from common.core.record import Player
from common.session.names import default_name
from common.storage.boxed import Pad
from common.storage.pads import PadFile
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.scene import Scene


@dataclass(frozen=True)
class BoxedGame:
    game: AnyGame
    mode: str
    names: tuple[str, ...]  # one a seat; empty where none was given
    entries: Json = field(default_factory=dict)  # what its score pad holds when it opens
    file: PadFile | None = None  # where that has waited

    @classmethod
    def of(cls, pad: Pad, file: PadFile | None = None) -> "BoxedGame":
        return cls(pad.game, pad.mode, tuple(player.name for player in pad.players), pad.entries, file)

    @property
    def seats(self) -> int:
        return len(self.names)

    @property
    def players(self) -> list[Player]:
        """Seats without a name get one in the language of the moment."""
        return list(
            told_apart([Player(name or default_name(seat, None)) for seat, name in enumerate(self.names)])
        )


class ScorePadPart(Protocol):
    """What a game offers beside its box."""

    def seat_picture(self, boxed: BoxedGame, seat: int) -> str | None:
        """The art that stands for a seat, if seats have any."""

    def steps(self, boxed: BoxedGame) -> Sequence[str]:
        """How to set the box up, in order."""

    def draw_setup(self, canvas: Canvas, rect: FRect, boxed: BoxedGame) -> None:
        """The table once it is set up, in 660 by 548 units, with each step's number where it happens."""

    def make_scorer(self, app: App, boxed: BoxedGame) -> Scene: ...
