"""The gentler levels: rules of thumb about one's own gardens, with no thought for the next player."""

import random
from dataclasses import dataclass

from common.bots.mistakes import noticed
from ohanami.bot.afterstates import Gardens, placed
from ohanami.bot.batch import POINTS
from ohanami.pieces import CARDS, Card, colour_of
from ohanami.rules import Move, Pick, Place, View, fits, skipped
from ohanami.scoring import count_colours

MIDDLE = len(CARDS) / 2


@dataclass(frozen=True)
class Heuristic:
    skip_cost: tuple[float, float, float]  # points for each number skipped, by round
    pinks_expected: tuple[float, float, float]  # more pink cards that it counts on getting, by round
    noise: float  # points: the standard deviation of its error about a card
    overlooked: float = 0  # the share of its hand that it does not look at

    def __call__(self, view: View, rng: random.Random) -> Move:
        seat = view.seat
        assert seat is not None
        gardens, cards = view.position.gardens[seat], view.position.unplaced(seat) or view.hand
        if view.simultaneous:
            cards = tuple(noticed(cards, self.overlooked, rng, at_least=2))
        noise = {card: rng.gauss(0, self.noise) * view.simultaneous for card in cards}

        def best_place(gardens: Gardens, cards: list[Card]) -> Place:
            places = [
                Place(seat, card, row)
                for card in cards
                for row in (*(row for row, garden in enumerate(gardens) if fits(garden, card)), None)
            ]
            return max(places, key=lambda place: self._score(view, gardens, place) + noise[place.card])

        first = best_place(gardens, list(cards))
        if not view.simultaneous:
            return first
        rest = [card for card in cards if card != first.card]
        second = best_place(placed(gardens, first.card, first.row), rest)
        return Pick(seat, (min(first.card, second.card), max(first.card, second.card)))

    def _score(self, view: View, gardens: Gardens, place: Place) -> float:
        if place.row is None:
            return 0
        round_index, garden = view.position.round - 1, gardens[place.row]
        worth = float(POINTS[round_index, place.card])
        if colour_of(place.card) == "pink":
            worth = count_colours(gardens)["pink"] + 1 + self.pinks_expected[round_index]
        waste = skipped(garden, place.card) if garden else abs(place.card - MIDDLE) / 4
        return worth - self.skip_cost[round_index] * waste
