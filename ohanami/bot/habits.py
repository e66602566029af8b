"""The two gentle levels: rules of thumb about one's own gardens, with no thought for the next player."""

import random
from dataclasses import dataclass

from ohanami.bot.batch import POINTS
from ohanami.bot.plans import Gardens, placed
from ohanami.pieces import CARDS, Card, colour_of
from ohanami.rules import Move, Pick, Place, View, fits, skipped
from ohanami.scoring import count_colours

MIDDLE = len(CARDS) / 2


@dataclass(frozen=True)
class Habits:
    skip_cost: tuple[float, float, float]  # points for each number skipped, by round
    pinks_hoped: tuple[float, float, float]  # more pink cards that it counts on getting, by round
    whim: float  # points by which its liking for a card wavers

    def choose(self, view: View, seat: int, rng: random.Random) -> Move:
        gardens, cards = view.position.gardens[seat], view.position.unplaced(seat) or view.hand
        whims = {card: rng.gauss(0, self.whim) * view.simultaneous for card in cards}

        def favourite(gardens: Gardens, cards: list[Card]) -> Place:
            places = [
                Place(seat, card, row)
                for card in cards
                for row in (*(row for row, garden in enumerate(gardens) if fits(garden, card)), None)
            ]
            return max(places, key=lambda place: self._appeal(view, gardens, place) + whims[place.card])

        first = favourite(gardens, list(cards))
        if not view.simultaneous:
            return first
        rest = [card for card in cards if card != first.card]
        second = favourite(placed(gardens, first.card, first.row), rest)
        return Pick(seat, (min(first.card, second.card), max(first.card, second.card)))

    def _appeal(self, view: View, gardens: Gardens, place: Place) -> float:
        if place.row is None:
            return 0
        round_index, garden = view.position.round - 1, gardens[place.row]
        worth = float(POINTS[round_index, place.card])
        if colour_of(place.card) == "pink":
            worth = count_colours(gardens)["pink"] + 1 + self.pinks_hoped[round_index]
        waste = skipped(garden, place.card) if garden else abs(place.card - MIDDLE) / 4
        return worth - self.skip_cost[round_index] * waste


# Grabs points, skips too many numbers for them, and is slow to see what cherry blossom adds up to.
EASY = Habits(skip_cost=(0.12, 0.08, 0.03), pinks_hoped=(2, 1, 0), whim=1.0)
NORMAL = Habits(skip_cost=(0.3, 0.22, 0.07), pinks_hoped=(7, 5, 2), whim=0.3)
