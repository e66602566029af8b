"""Who is playing which boxed game, and what a game provides for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, cast

from pygame import FRect

from common import catalog
from common.core.game import Game
from common.core.record import Player
from common.session.names import default_name
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.scene import Scene


@dataclass(frozen=True)
class Party:
    game: Game
    mode: str
    names: tuple[str, ...]  # one a seat; empty where none was given

    @property
    def seats(self) -> int:
        return len(self.names)

    @property
    def players(self) -> list[Player]:
        """Seats without a name get one in the language of the moment."""
        return [Player(name or default_name(seat, None)) for seat, name in enumerate(self.names)]

    @property
    def boxed(self) -> "BoxedGame":
        return cast(BoxedGame, catalog.part(self.game.id, "ui.box"))


class BoxedGame(Protocol):
    """A game's `ui.box` module."""

    def seat_picture(self, party: Party, seat: int) -> str | None:
        """The art that stands for a seat, if seats have any."""

    def steps(self, party: Party) -> Sequence[str]:
        """How to set the box up, in order."""

    def draw_setup(self, canvas: Canvas, rect: FRect, party: Party) -> None:
        """The table once it is set up, in 660 by 548 units, with each step's number where it happens."""

    def make_scorer(self, app: App, party: Party) -> Scene: ...
