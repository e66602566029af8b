"""The names of what can be pointed at on Ohanami's table."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ohanami.pieces import Card


@dataclass(frozen=True)
class CardKey:
    card: Card


@dataclass(frozen=True)
class GardenKey:
    seat: int
    row: int


@dataclass(frozen=True)
class DiscardKey:
    @property
    def row(self) -> None:
        """As the record writes a discard."""


@dataclass(frozen=True)
class GardensKey:
    seat: int


@dataclass(frozen=True)
class CountsKey:
    seat: int


@dataclass(frozen=True)
class NameplateKey:
    seat: int


class Preference(StrEnum):
    """The name of a switch, and of the tab that turns it."""

    CARDS = auto()
    NUMBERS = auto()
    PAD = auto()


class Area(StrEnum):
    TABLE = auto()
    HAND = auto()
    COLOURS = auto()
    PASSING = auto()
    CONFIRM = auto()
    CHANGE = auto()


Destination = GardenKey | DiscardKey


def destination(seat: int, row: int | None) -> Destination:
    return DiscardKey() if row is None else GardenKey(seat, row)
