"""What the learned policy would do without search. It is the middle levels' play and `master`'s prior."""

import random
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from common.bots.cancellation import checkpoint
from ohanami.bot.afterstates import Afterstate, afterstate_of, outcomes, placed, revealed_picks, rows_by_way
from ohanami.bot.features import TurnFeatures
from ohanami.bot.network import Model
from ohanami.bot.playout import masked_softmax
from ohanami.bot.worlds import Worlds, among
from ohanami.rules import Move, Pick, Place, View, skipped

LEAST_PROBABILITY = 1e-3  # the least chance at which a second way to place the same pick is tried


@dataclass(frozen=True)
class Candidates:
    """The afterstates that each legal move can lead to. A move is as good as the best of them."""

    afterstates: dict[Move, list[Afterstate]]
    prior: dict[Afterstate, float]  # the chance that the policy would reach it


def natural_order(view: View) -> list[Move]:
    """The legal moves, those that skip fewest numbers first, so that ties fall as a person would expect."""

    def waste(move: Move) -> tuple[bool, int]:
        if isinstance(move, Pick) or move.row is None:
            return True, 0
        return False, skipped(view.position.gardens[move.seat][move.row], move.card)

    return sorted(view.legal_moves(), key=waste)


def policy_move(model: Model, view: View, seat: int, inverse_temperature: float, rng: random.Random) -> Move:
    """A pick sampled from the policy, or its likeliest placement."""
    options = candidates(model, view, seat)
    priors = {
        move: max(options.prior[afterstate] for afterstate in afterstates)
        for move, afterstates in options.afterstates.items()
    }
    if view.simultaneous:
        return rng.choices(list(priors), [chance**inverse_temperature for chance in priors.values()])[0]
    return max(priors, key=priors.__getitem__)


def candidates(model: Model, view: View, seat: int) -> Candidates:
    position = view.position
    prior: dict[Afterstate, float] = defaultdict(float)
    afterstates: dict[Move, list[Afterstate]] = {move: [] for move in natural_order(view)}
    picked = revealed_picks(position).get(seat, ())
    for steps, chance in _likely_turns(model, view, seat):
        checkpoint()
        gardens = position.gardens[seat]
        for card, way in steps:
            gardens = placed(gardens, card, rows_by_way(gardens, card)[way])
        prior[afterstate_of(position, seat, picked or (card for card, _ in steps), gardens)] += chance

    for move, reached in afterstates.items():
        if isinstance(move, Place):
            gardens = placed(position.gardens[seat], move.card, move.row)
            rest = tuple(card for card in position.unplaced(seat) if card != move.card)
            reached += (afterstate_of(position, seat, picked, after) for after in outcomes(gardens, rest))
    if not picked:
        for afterstate in prior:
            afterstates[Pick(seat, (afterstate.cards[0], afterstate.cards[1]))].append(afterstate)
    return Candidates(afterstates, {after: prior[after] for each in afterstates.values() for after in each})


def _likely_turns(model: Model, view: View, seat: int) -> list[tuple[list[tuple[int, int]], float]]:
    """The (card, way) steps of each pick's likeliest turn and of all likely ones, with their chances."""
    # The policy sees nothing hidden, so any one world will do.
    world = Worlds(view).sample(1, np.random.default_rng(0))
    policy, hand = model.policies[world.round], world.hands[:, seat, 0].tolist()
    allowed = among(world.hands, view.position.unplaced(seat) or view.hand)

    features, open_ways = TurnFeatures(world).cards()
    open_ways = (open_ways & allowed)[:, :, seat]
    first_probabilities = masked_softmax(policy(features[:, :, seat]), open_ways).ravel()
    firsts = np.flatnonzero(open_ways)
    if allowed.sum() == 1:
        return [
            ([(hand[first % len(hand)], first // len(hand))], first_probabilities[first])
            for first in firsts.tolist()
        ]

    checkpoint()
    begun = world.repeated(len(firsts))
    turn_features = TurnFeatures(begun)
    slots, ways = np.full((2, *begun.pinks.shape), -1)
    ways[seat], slots[seat] = np.divmod(firsts, len(hand))
    begun.place(slots, ways)
    features, open_ways = turn_features.cards()
    open_ways = (open_ways & allowed)[:, :, seat]
    probabilities = (
        masked_softmax(policy(features[:, :, seat]), open_ways).astype(np.float64)
        * first_probabilities[firsts]
    )

    turns, seen = [], set()
    seconds, columns = np.nonzero(open_ways.reshape(probabilities.shape))
    found = zip(
        probabilities[seconds, columns].tolist(), firsts[columns].tolist(), seconds.tolist(), strict=True
    )
    for chance, *options in sorted(found, reverse=True):
        steps = [(hand[option % len(hand)], option // len(hand)) for option in options]
        cards = frozenset(card for card, _ in steps)
        if chance >= LEAST_PROBABILITY or cards not in seen or not view.simultaneous:
            seen.add(cards)
            turns.append((steps, chance))
    return turns
