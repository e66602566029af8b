"""What a player means to do with a turn's two cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ohanami.pieces import Card
from ohanami.rules import GARDENS, Garden, Place, Position, fits, skipped, with_card

Row = int | None  # a garden, or None for the discard box

_WORTH_A_NEW_GARDEN = 12  # skipped numbers


@dataclass
class Plan:
    """One seat's secret, for one turn."""

    chosen: list[Card] = field(default_factory=list)  # oldest first
    rows: dict[Card, Row] = field(default_factory=dict)

    @property
    def unplanned(self) -> list[Card]:
        return [card for card in self.chosen if card not in self.rows]

    def choose(self, card: Card) -> bool:
        """A third card takes the place of one that has no plan. False if both have."""
        if card not in self.chosen:
            if len(self.chosen) == 2:
                if not self.unplanned:
                    return False
                self.forget(self.unplanned[0])
            self.chosen.append(card)
        return True

    def forget(self, card: Card) -> None:
        self.rows.pop(card, None)
        self.chosen = [other for other in self.chosen if other != card]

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
            if not any(fits(garden, other) and not fits(with_card(garden, card), other) for other in rivals):
                return Place(seat, card, row)
        return None


def planned_garden(garden: Garden, row: int, rows: Mapping[Card, Row]) -> Garden:
    return tuple(sorted((*garden, *(card for card in rows if rows[card] == row))))


def snuggest(gardens: Sequence[Garden], card: Card) -> tuple[float, Row]:
    """The garden where a card wastes least, after what it wastes there; the box if it fits nowhere."""
    costs = [
        (skipped(gardens[row], card) if gardens[row] else _WORTH_A_NEW_GARDEN, row)
        for row in range(GARDENS)
        if fits(gardens[row], card)
    ]
    return min(costs) if costs else (float("inf"), None)
