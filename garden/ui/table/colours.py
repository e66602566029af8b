"""Each tower's colours, and the marker that tells it apart without them."""

from common.ui.theme import Colour
from garden.board import Tower
from garden.rules import Position

TOWER_COLOURS: dict[Tower, Colour] = {"pink": "#a83a60", "blue": "#2f5c96", "green": "#336b41"}
LANE_COLOURS: dict[Tower, Colour] = {"pink": "#f6b9cc", "blue": "#a4c8f2", "green": "#79c79b"}


def marker_art(position: Position, side: int) -> str:
    towers = position.towers_of(side)
    return f"garden/marker-{towers[0] if len(towers) == 1 else 'rival'}"


def towers_in_play(position: Position) -> list[Tower]:
    return [tower for side in range(len(position.sides)) for tower in position.towers_of(side)]
