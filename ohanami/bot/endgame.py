"""The last two turns, when every seat knows all the cards still to be played."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from common.bots.cancellation import checkpoint
from ohanami.bot.afterstates import Gardens, final_score, outcomes, placed
from ohanami.bot.policy import natural_order
from ohanami.pieces import Card, colour_of
from ohanami.rules import ROUNDS, TURNS, Move, Pick, Position, View, direction, fits

FIRST_TURN = ROUNDS * TURNS - 2
RIVAL_TEMPERATURE = 1.0  # points: a rival's pick that is this much worse is e times less likely
ITERATIONS = 20


def solve(view: View, seat: int) -> dict[Move, float]:
    """The final lead after each legal move. It is exact unless rivals have a real pick to make."""
    position, step = view.position, direction(ROUNDS)
    hands = [hand or () for hand in view.hands]
    if view.simultaneous and position.turn < TURNS:
        return _last_real_pick(position, hands, seat)

    def still_to_place(owner: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        if view.simultaneous:
            return hands[owner], ()
        return position.unplaced(owner), hands[(owner - step) % position.seats]

    best = []
    for owner, gardens in enumerate(position.gardens):
        now, later = still_to_place(owner)
        best.append(_best_score(position, owner, outcomes(gardens, now), later))
    rival = max(best[:seat] + best[seat + 1 :])
    now, later = still_to_place(seat)

    def own_score(move: Move) -> int:
        if isinstance(move, Pick):
            return best[seat]
        gardens = placed(position.gardens[seat], move.card, move.row)
        rest = tuple(card for card in now if card != move.card)
        return _best_score(position, seat, outcomes(gardens, rest), later)

    return {move: float(own_score(move) - rival) for move in natural_order(view)}


def _best_score(position: Position, seat: int, choices: list[Gardens], last: tuple[Card, ...]) -> int:
    """The most that can be made of any of these gardens and the game's last two cards, if given."""
    checkpoint()
    # At the end only the colours that were kept matter, and few choices differ in that.
    by_colours = {}
    for gardens in choices:
        fitting = [card for card in last if any(fits(garden, card) for garden in gardens)]
        kept = sorted(colour_of(card) for garden in gardens for card in garden)
        # Two cards that each fit can both be placed: if they want the same end, the nearer goes first.
        by_colours[(*kept, *fitting)] = (*gardens, tuple(fitting))
    return max(final_score(position, seat, gardens) for gardens in by_colours.values())


def _last_real_pick(position: Position, hands: list[tuple[Card, ...]], seat: int) -> dict[Move, float]:
    """Every combination of picks is scored exactly; smooth fictitious play then settles the strategies."""
    seats = position.seats
    picks = [list(combinations(hand, 2)) for hand in hands]
    grid = np.indices([len(options) for options in picks]).reshape(seats, -1)
    scores = np.zeros(grid.shape)
    for owner in range(seats):
        giver = (owner - direction(ROUNDS)) % seats
        leftovers = [tuple(card for card in hands[giver] if card not in pick) for pick in picks[giver]]
        choices = [outcomes(position.gardens[owner], pick) for pick in picks[owner]]
        table = [[_best_score(position, owner, made, last) for last in leftovers] for made in choices]
        scores[owner] = np.array(table)[grid[owner], grid[giver]]
    leads = [scores[owner] - np.delete(scores, owner, axis=0).max(axis=0) for owner in range(seats)]

    strategies = np.full((seats, len(picks[seat])), 1 / len(picks[seat]))

    def expected(owner: int) -> NDArray[np.float64]:
        others = np.delete(np.take_along_axis(strategies, grid, axis=1), owner, axis=0).prod(axis=0)
        return np.bincount(grid[owner], others * leads[owner]).astype(np.float64)

    for iteration in range(ITERATIONS):
        checkpoint()
        values = np.array([expected(owner) for owner in range(seats)])
        probabilities = np.exp((values - values.max(axis=1, keepdims=True)) / RIVAL_TEMPERATURE)
        strategies += (
            (probabilities / probabilities.sum(axis=1, keepdims=True) - strategies) * 2 / (iteration + 2)
        )
    return {Pick(seat, pick): value for pick, value in zip(picks[seat], expected(seat).tolist(), strict=True)}
