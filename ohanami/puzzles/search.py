"""Exact search from the last real pick. Once both picks are known, each seat's score is its own affair."""

import math
from functools import lru_cache
from itertools import combinations

from ohanami.pieces import Card, colour_of
from ohanami.rules import Garden, Move, Pick, Position, State, fits, skipped, with_card
from ohanami.scoring import colour_points, count_colours

Cards = tuple[Card, ...]
Gardens = tuple[Garden, ...]

SKIP_COST = 0.06  # points for each number skipped, to a player who still saves room out of habit


def lead(state: State, move: Move, limit: float = math.inf) -> float:
    after, seat = state.play(move), move.seat
    if not after.picks:
        return _lead(after, seat)
    least = math.inf
    for reply in after.view(1 - seat).legal_moves():
        least = min(least, _lead(after.play(reply), seat))
        if least <= -limit:
            break
    return least


def obvious(state: State, seat: int) -> list[Move]:
    """Every pick that adds most to the seat's own score, and the two cards worth most for their room."""
    position, hand = state.position, state.hands[seat]
    points = {cards: points_from(position, seat, cards) for cards in combinations(hand, 2)}
    picks = [cards for cards in points if points[cards] == max(points.values())]

    def worth(card: Card) -> float:
        gaps = [skipped(garden, card) for garden in position.gardens[seat] if fits(garden, card)]
        return max(points_from(position, seat, (card,)) - SKIP_COST * min(gaps, default=0), 0)

    second = sorted(map(worth, hand))[-2]
    picks += combinations([card for card in hand if worth(card) >= second], 2)
    return [Pick(seat, cards) for cards in dict.fromkeys(picks)]


def points_from(position: Position, seat: int, *turns: Cards) -> int:
    """The most that the cards of these turns can add to a seat's score."""
    gardens = position.gardens[seat]
    return _best(gardens, turns, _standing(gardens)[1])[0]


def _lead(state: State, seat: int) -> float:
    (own, own_blossom), (rival, rival_blossom) = (_to_come(state, each) for each in (seat, 1 - seat))
    scores = state.position.scores
    final = scores[seat] + own - scores[1 - seat] - rival
    return final or ((own_blossom > rival_blossom) - (own_blossom < rival_blossom)) / 2


def _to_come(state: State, seat: int) -> tuple[int, int]:
    """The seat's points in the last count and its cherry blossom, if it places what is left at its best."""
    position, gardens = state.position, state.position.gardens[seat]
    turns = (position.unplaced(seat), state.hands[1 - seat]) if position.placing else (state.hands[seat],)
    standing, blossom = _standing(gardens)
    points, blossom = _best(gardens, turns, blossom)
    return 0 if position.over else standing + points, blossom


@lru_cache(maxsize=64)
def _standing(gardens: Gardens) -> tuple[int, int]:
    """What the gardens would score in the last round, and their cherry blossom."""
    counts = count_colours(gardens)
    return sum(colour_points(*each) for each in counts.items()), counts["pink"]


@lru_cache(maxsize=4096)
def _best(gardens: Gardens, turns: tuple[Cards, ...], blossom: int) -> tuple[int, int]:
    """The most points that the cards can add, in any order within a turn; then the most blossom in all."""
    if not turns:
        return 0, blossom
    cards, later = turns[0], turns[1:]
    best = _best(gardens, later, blossom)
    for card in cards:
        colour, rest = colour_of(card), tuple(other for other in cards if other != card)
        count = blossom if colour == "pink" else 0
        worth = colour_points(colour, count + 1) - colour_points(colour, count)
        for row, garden in enumerate(gardens):
            if fits(garden, card):
                grown = (*gardens[:row], with_card(garden, card), *gardens[row + 1 :])
                points, in_all = _best(grown, (rest, *later), blossom + (colour == "pink"))
                best = max(best, (worth + points, in_all))
    return best
