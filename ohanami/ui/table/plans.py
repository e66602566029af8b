"""What a player means to do with a turn's two cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from common.core.errors import Refusal
from ohanami.pieces import Card
from ohanami.rules import Garden, Place, Position, shuts_out
from ohanami.ui.table.targets import GardenKey

Row = int | None  # a garden, or None for the discard box


@dataclass(frozen=True)
class Plan:
    """One seat's secret, for one turn."""

    chosen: tuple[Card, ...] = ()  # oldest first
    rows: Mapping[Card, Row] = field(default_factory=dict)

    @property
    def unplanned(self) -> Card | None:
        """The first chosen card that has no place yet."""
        return next((card for card in self.chosen if card not in self.rows), None)

    def choosing(self, card: Card) -> "Plan":
        """A third card takes the place of one that has no plan. Raises Refusal if both have."""
        if card in self.chosen:
            return self
        if len(self.chosen) < 2:
            return Plan((*self.chosen, card), self.rows)
        if self.unplanned is None:
            raise Refusal("Two cards are picked already. Drag one back to the hand first.")
        return self.forgetting(self.unplanned).choosing(card)

    def forgetting(self, card: Card) -> "Plan":
        return Plan(tuple(other for other in self.chosen if other != card), self.unplanning(card).rows)

    def planning(self, card: Card, row: Row) -> "Plan":
        return Plan(self.chosen, {**self.rows, card: row})

    def unplanning(self, card: Card) -> "Plan":
        return Plan(self.chosen, {other: row for other, row in self.rows.items() if other != card})

    def next_place(self, position: Position, seat: int) -> Place | None:
        """The planned card to place now: in one garden, the nearer card must go first.

        A card waits while placing it would shut an unplanned one out of its garden.
        """
        gardens, cards = position.gardens[seat], position.unplaced(seat)
        for card in cards:
            if card not in self.rows:
                continue
            row = self.rows[card]
            if row is None:
                return Place(seat, card, row)
            garden = gardens[row]
            rivals = [other for other in cards if other != card and self.rows.get(other, row) == row]
            if not any(shuts_out(garden, card, other) for other in rivals):
                return Place(seat, card, row)
        return None


@dataclass(frozen=True)
class Plans:
    """Those of the seats that are played from this screen. They lapse when their turn is over."""

    turns_done: int = 0
    by_seat: Mapping[int, Plan] = field(default_factory=dict)
    spread: GardenKey | None = None  # a garden whose cards have been asked for, until a plan changes

    def of(self, position: Position, seat: int | None) -> Plan:
        current = seat is not None and self.turns_done == position.turns_done
        return self.by_seat.get(seat or 0, Plan()) if current else Plan()

    def with_plan(self, position: Position, seat: int, plan: Plan) -> "Plans":
        others = self.by_seat if self.turns_done == position.turns_done else {}
        return Plans(position.turns_done, {**others, seat: plan})


def planned_garden(garden: Garden, row: int, rows: Mapping[Card, Row]) -> Garden:
    return tuple(sorted((*garden, *(card for card in rows if rows[card] == row))))
