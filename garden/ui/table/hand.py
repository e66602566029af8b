"""The tiles within a player's reach, and what has been done with them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from common.table.situation import Situation
from garden.board import Cell
from garden.pieces import KOI, Bird, Tile
from garden.preview import Preview, best_move, preview
from garden.rules import Move, Position, View
from garden.ui.table.targets import CellKey

# A tile is taken from a slot of the hand and put on a cell. The plan is the player's own bird for a koi.
Now = Situation[View, Move, int, Cell, Bird | None]

cells_for = lru_cache(maxsize=4)(Position.cells_for)  # a table asks on every frame


def slots(view: View) -> tuple[Tile | None, ...]:
    """The hand on show: the viewer's, or else the mover's. A solo player's koi are one pile."""
    hand = view.hands[view.position.turn if view.seat is None else view.seat]
    return tuple(sorted(set(hand), key=lambda tile: tile == KOI)) if view.position.solo else hand


@dataclass(frozen=True)
class Hand:
    now: Now

    @cached_property
    def tile(self) -> Tile | None:
        """The one that is held."""
        held = self.now.selection.held
        return None if held is None else slots(self.now.view)[held]

    @property
    def choosing_bird(self) -> bool:
        return self.tile == KOI and not self.now.selection.sent

    @cached_property
    def open_cells(self) -> tuple[Cell, ...]:
        own_turn = self.now.context.actor is not None
        return cells_for(self.now.view.position, self.tile) if self.tile and own_turn else ()

    @cached_property
    def aim(self) -> Preview | None:
        """What the held tile would do on the cell where it waits, or on the one that is pointed at."""
        pointed = self.now.pointing.pointed
        cell = self.now.selection.place or (pointed.cell if isinstance(pointed, CellKey) else None)
        return (
            preview(self.now.view.position, self.move_to(cell)) if cell in self.open_cells and cell else None
        )

    def move_to(self, cell: Cell) -> Move:
        view = self.now.view
        assert self.tile and view.seat is not None
        return best_move(view.position, view.seat, self.tile, cell, self.now.selection.plan)
