"""The names of what can be pointed at on Spring Garden's table."""

from dataclasses import dataclass
from enum import StrEnum, auto

from garden.board import Cell, Tower
from garden.pieces import Bird, Tile


@dataclass(frozen=True)
class CellKey:
    cell: Cell


@dataclass(frozen=True)
class HandKey:
    slot: int


@dataclass(frozen=True)
class TowerKey:
    tower: Tower


@dataclass(frozen=True)
class LineKey:
    """One of the viewed tower's, from the left."""

    line: int


@dataclass(frozen=True)
class BirdKey:
    bird: Bird


@dataclass(frozen=True)
class PlayerKey:
    side: int


@dataclass(frozen=True)
class UnseenKey:
    tile: Tile


class Area(StrEnum):
    RIM = auto()
    BAG = auto()
    CONFIRM = auto()
    TURN_BACK = auto()
    TURN_ON = auto()


class Preference(StrEnum):
    """The table's switches, each also the name of its button. The settings file holds these values."""

    TOWER_VIEW = "tower-view"
    REFERENCE = "reference"
    TRACKER = "tracker"


FOLDS = Preference.REFERENCE, Preference.TRACKER  # the panels that fold out beside the garden
