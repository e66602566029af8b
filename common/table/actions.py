"""What a click, a tap, a drop or a key can ask of a table."""

from collections.abc import Hashable
from dataclasses import dataclass


@dataclass(frozen=True)
class Take:
    """Take a piece up. A target with this action can be dragged too."""

    piece: object


@dataclass(frozen=True)
class Put:
    """Send the held piece to a place."""

    place: object


@dataclass(frozen=True)
class Replan:
    """Change what the game keeps beside the held piece."""

    plan: object


@dataclass(frozen=True)
class Confirm:
    pass


@dataclass(frozen=True)
class Cancel:
    pass


@dataclass(frozen=True)
class Withdraw:
    """Take back a secret move that still waits."""

    seat: int


@dataclass(frozen=True)
class Hurry:
    pass


@dataclass(frozen=True)
class Look:
    viewpoint: str


@dataclass(frozen=True)
class Turn:
    """To the next viewpoint, clockwise or the other way."""

    steps: int


@dataclass(frozen=True)
class Switch:
    """Turn one of the game's own preferences on or off. They are remembered."""

    name: str


@dataclass(frozen=True)
class Focus:
    key: Hashable


@dataclass(frozen=True)
class Say:
    text: str
    refusal: bool = False


Gesture = Take | Put | Replan | Confirm | Cancel  # those that change the selection
Action = Gesture | Withdraw | Hurry | Look | Turn | Switch | Focus | Say
Actions = Action | tuple[Action, ...]
