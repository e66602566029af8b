"""What the learned policy would do at a glance. It is `hard`'s play and `master`'s first guess."""

import random
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ohanami.bot.features import Outlook
from ohanami.bot.network import Model
from ohanami.bot.plans import Plan, outcomes, placed, plan_for, revealed_picks, rows_by_way
from ohanami.bot.playout import chances
from ohanami.bot.worlds import Worlds, among
from ohanami.rules import Move, Pick, Place, View, skipped

WORTH_A_LOOK = 1e-3  # the least chance at which a second way to place the same pick is tried
GLANCE_SHARPNESS = 0.5  # below 1, a good pick is often taken for the best


@dataclass(frozen=True)
class Candidates:
    """The plans behind every legal move. A move is as good as the best of its plans."""

    plans: dict[Move, list[Plan]]
    chance: dict[Plan, float]  # that the policy would follow it


def natural_order(view: View) -> list[Move]:
    """The legal moves, those that skip fewest numbers first, so that ties fall as a person would expect."""

    def waste(move: Move) -> tuple[bool, int]:
        if isinstance(move, Pick) or move.row is None:
            return True, 0
        return False, skipped(view.position.gardens[move.seat][move.row], move.card)

    return sorted(view.legal_moves(), key=waste)


def at_a_glance(model: Model, view: View, seat: int, rng: random.Random) -> Move:
    """One of the picks that the policy likes, or the placement that it likes best."""
    options = candidates(model, view, seat)
    liking = {move: max(options.chance[plan] for plan in plans) for move, plans in options.plans.items()}
    if view.simultaneous:
        return rng.choices(list(liking), [chance**GLANCE_SHARPNESS for chance in liking.values()])[0]
    return max(liking, key=liking.__getitem__)


def candidates(model: Model, view: View, seat: int) -> Candidates:
    position = view.position
    chance: dict[Plan, float] = defaultdict(float)
    plans: dict[Move, list[Plan]] = {move: [] for move in natural_order(view)}
    picked = revealed_picks(position).get(seat, ())
    for steps, odds in _likely_turns(model, view, seat):
        gardens = position.gardens[seat]
        for card, way in steps:
            gardens = placed(gardens, card, rows_by_way(gardens, card)[way])
        chance[plan_for(position, seat, picked or (card for card, _ in steps), gardens)] += odds

    for move, behind in plans.items():
        if isinstance(move, Place):
            gardens = placed(position.gardens[seat], move.card, move.row)
            rest = tuple(card for card in position.unplaced(seat) if card != move.card)
            behind += (plan_for(position, seat, picked, after) for after in outcomes(gardens, rest))
    if not picked:
        for plan in chance:
            plans[Pick(seat, (plan.cards[0], plan.cards[1]))].append(plan)
    return Candidates(plans, {plan: chance[plan] for behind in plans.values() for plan in behind})


def _likely_turns(model: Model, view: View, seat: int) -> list[tuple[list[tuple[int, int]], float]]:
    """The (card, way) steps of each pick's likeliest turn and of all likely ones, with their chances."""
    # The policy sees nothing hidden, so any one world will do.
    world = Worlds(view).sample(1, np.random.default_rng(0))
    policy, hand = model.policies[world.round], world.hands[:, seat, 0].tolist()
    allowed = among(world.hands, view.position.unplaced(seat) or view.hand)

    features, open_ways = Outlook(world).cards()
    open_ways = (open_ways & allowed)[:, :, seat]
    first_odds = chances(policy(features[:, :, seat]), open_ways).ravel()
    firsts = np.flatnonzero(open_ways)
    if allowed.sum() == 1:
        return [
            ([(hand[first % len(hand)], first // len(hand))], first_odds[first]) for first in firsts.tolist()
        ]

    begun = world.repeated(len(firsts))
    outlook = Outlook(begun)
    slots, ways = np.full((2, *begun.pinks.shape), -1)
    ways[seat], slots[seat] = np.divmod(firsts, len(hand))
    begun.place(slots, ways)
    features, open_ways = outlook.cards()
    open_ways = (open_ways & allowed)[:, :, seat]
    odds = chances(policy(features[:, :, seat]), open_ways).astype(np.float64) * first_odds[firsts]

    turns, seen = [], set()
    seconds, columns = np.nonzero(open_ways.reshape(odds.shape))
    found = zip(odds[seconds, columns].tolist(), firsts[columns].tolist(), seconds.tolist(), strict=True)
    for chance, *options in sorted(found, reverse=True):
        steps = [(hand[option % len(hand)], option // len(hand)) for option in options]
        cards = frozenset(card for card, _ in steps)
        if chance >= WORTH_A_LOOK or cards not in seen or not view.simultaneous:
            seen.add(cards)
            turns.append((steps, chance))
    return turns
