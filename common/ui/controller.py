"""The meeting point of a screen and a game's table.

A screen (the live table, a replay, a lesson, an export) fills in a Desk and hands views to the game's
Controller, which draws them and turns gestures into moves.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from common.core.errors import Refusal
from common.core.game import Move, View
from common.core.record import Player
from common.i18n import sentence
from common.session.names import short
from common.storage.settings import Settings
from common.ui.canvas import Canvas
from common.ui.motion import Timeline

V = TypeVar("V", bound=View)


class LogLine(NamedTuple):
    text: str
    number: int | None = None  # of the move, as the replay and the review count; None for another event


@dataclass
class Desk:
    """What a controller knows besides its view. With the defaults, nobody can move."""

    players: Sequence[Player]
    settings: Settings
    timeline: Timeline
    sound: Callable[[str], object] = lambda name: None
    say: Callable[[str], object] = lambda text: None  # a passing message
    submit: Callable[[Move], object] = lambda move: None  # raises Refusal
    withdraw: Callable[[int], object] = lambda seat: None  # take back a secret move that still waits
    actor: int | None = None  # the seat that may be played from this screen now
    waiting: tuple[int, ...] | None = None  # who has yet to move, if not all of `view.to_move`
    pending: Move | None = None  # the viewer's secret move that waits for the others'
    picture: bool = False  # only to look at, so without buttons
    scoring_help: bool = True  # show running values, and what a move would score
    suggestion: Move | None = None  # a move to point out on the table
    ratings: Mapping[Move, float] = field(default_factory=dict)  # values to shade the legal places by

    def name(self, seat: int) -> str:
        return short(self.players[seat].name)

    def play(self, move: Move) -> bool:
        """Submit a move, and say why if it is refused."""
        try:
            self.submit(move)
        except Refusal as refusal:
            self.refuse(sentence(refusal.phrase))
            return False
        return True

    def refuse(self, why: str) -> None:
        self.sound("refuse")
        self.say(why)


class Controller(ABC, Generic[V]):
    """Draws a table in at least 1024 by 580 units. It paces the game by keeping the timeline busy."""

    viewpoints: tuple[str, ...] = ()  # the sides that the table can be turned to

    def __init__(self, desk: Desk, view: V) -> None:
        self.desk = desk
        self.view = view

    @abstractmethod
    def show(self, view: V) -> None:
        """Change to a view: the next one (to animate), another seat's, or one from any other moment."""

    @abstractmethod
    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Cover the canvas, laying the table out in `area`."""

    @abstractmethod
    def prompt(self) -> tuple[str, str]:
        """Whose turn it is, and what to do."""

    @abstractmethod
    def log(self) -> list[LogLine]:
        """A line for each public event so far."""

    @abstractmethod
    def count(self) -> None:
        """Play the final count on the timeline, from its beginning."""

    @abstractmethod
    def hand_rect(self, area: FRect) -> FRect:
        """Where the hand lies, and so where the curtain hangs."""

    @abstractmethod
    def is_private(self, view: V) -> bool:
        """Whether the seat to move in this onlooker's view needs to see its secrets."""

    @abstractmethod
    def side_picture(self, side: int) -> str | None:
        """The art that stands for a side on the score sheet, if sides have any."""

    @property
    def viewpoint(self) -> str | None:
        return None

    def look_from(self, viewpoint: str) -> None:
        """Turn the table to one of `viewpoints`."""

    def attend(self, seat: int) -> None:
        """This seat's owner is the one at the screen now."""

    def holds(self, move: Move) -> bool:
        """Whether the player has taken up the piece that this move places."""
        return False

    def update(self) -> None:
        """One fixed step."""

    def key(self, name: str) -> bool:
        return False

    def cancel(self) -> bool:
        """Esc. True if there was something to put down."""
        return False
