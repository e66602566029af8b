"""`master`'s search: race the candidate plans through the rest of the round, in shared worlds."""

import numpy as np
from numpy.typing import NDArray

from common.bots.allowance import Allowance
from ohanami.bot.instinct import candidates
from ohanami.bot.network import Floats, Model
from ohanami.bot.plans import Plan
from ohanami.bot.playout import finish_round, play_turn, standings
from ohanami.bot.worlds import Worlds, among, with_plans
from ohanami.rules import TURNS, Move, View

Reals = NDArray[np.float64]

OWN_SHARPNESS = 8.0
RIVAL_SHARPNESS = 0.6  # rivals are imagined a little less sure than the policy, as real ones are
UNCERTAINTY = (8.0, 5.0)  # points by which rivals may yet change places, after rounds 1 and 2

SEATS_A_HEAT = 1200  # enough to outweigh NumPy's cost a call, few enough to stay in the cache
HEAT_COST = 0.7  # milliseconds for each turn of a heat, however few its games
CARD_COST = 0.0005  # milliseconds for each card in each hand of each turn

USUAL_SPREAD = 3.0  # points by which two plans differ from world to world, until measured
CONFIDENCE = 2.5  # standard errors
NOT_WORTH_TIME = 0.1  # points
POINTS_A_NAT = 0.35  # what the policy's chances say about a plan's worth
INSTINCT_WORLDS = 3  # and how many worlds that opinion counts for
LEAST_CHANCE = 1e-8


class Race:
    """The plans' leads in each world so far. Plans that fall clearly behind drop out.

    The best of the `watched` plans runs to the end, however far behind it is.
    """

    def __init__(self, chances: list[float], watched: list[int]) -> None:
        self._instinct = INSTINCT_WORLDS * POINTS_A_NAT * np.log(np.maximum(chances, LEAST_CHANCE))
        self._watched = watched
        self._leads = np.zeros((len(chances), 0))  # NaN once a plan has dropped out
        self.running = np.arange(len(chances))

    def record(self, leads: Floats, share_left: float) -> None:
        heat = np.full((len(self._leads), leads.shape[1]), np.nan)
        heat[self.running] = leads
        self._leads = np.hstack([self._leads, heat])

        worlds = self._leads.shape[1]
        margins = self._leads[self.running] - self._leads[self._leader()]
        spread = np.sqrt((worlds * margins.var(axis=1) + 3 * USUAL_SPREAD**2) / (worlds + 2))
        hope = self._margins()[self.running] + CONFIDENCE * spread / worlds**0.5
        hope[self.running == self._leader()] = np.inf
        # The field narrows as the budget runs out, so that the last of it goes to the closest rivals.
        places = min((hope > NOT_WORTH_TIME).sum(), 2 + int(len(self._leads) ** share_left / 2))
        ranked = self.running[np.argsort(-hope, kind="stable")]
        self.running = np.union1d(ranked[:places], ranked[np.isin(ranked, self._watched)][:1])

    def values(self) -> Reals:
        values: Reals = self._leads[self._leader()].mean() + self._margins()
        return values

    def _leader(self) -> int:
        totals = self._leads[self.running].sum(axis=1) + self._instinct[self.running]
        return int(self.running[totals.argmax()])

    def _margins(self) -> Reals:
        """Each plan against the leader, over the worlds that both have run. None is above 0."""
        leader = self._leader()
        margins = self._leads - self._leads[leader]
        totals = np.nansum(margins, axis=1) + self._instinct - self._instinct[leader]
        behind: Reals = np.minimum(totals / (np.isfinite(margins).sum(axis=1) + INSTINCT_WORLDS), -1e-3)
        behind[leader] = 0
        return behind


def rate_by_playouts(
    model: Model, view: View, seat: int, allowance: Allowance, rng: np.random.Generator, focus: Move | None
) -> dict[Move, float]:
    """The expected final lead after each legal move."""
    options = candidates(model, view, seat)
    plans, worlds = list(options.chance), Worlds(view)
    watched = [] if focus is None else [plans.index(plan) for plan in options.plans[focus]]
    race = Race(list(options.chance.values()), watched)

    seats, turns = view.position.seats, TURNS - view.position.turn + 1
    heat_cost, game_cost = HEAT_COST * turns, CARD_COST * seats * (turns * (turns - 1) + 2)
    allowance.charge(2)
    first = True
    while first or len(race.running) > 1:
        # The rivals' present turn is played once a world, at about the cost of one more plan.
        world_cost = game_cost * (len(race.running) + 1)
        affordable = int((allowance.work_left / (2 if first else 1) - heat_cost) / world_cost)
        count = min(affordable, SEATS_A_HEAT // (seats * len(race.running)), 128)
        if count < 1 and not first:
            break
        count, first = max(count, 1), False
        leads = _heat(model, worlds, seat, [plans[index] for index in race.running], count, rng)
        allowance.charge(heat_cost + count * world_cost)
        race.record(leads, allowance.share_left)

    value = dict(zip(plans, race.values().tolist(), strict=True))
    return {move: max(value[plan] for plan in behind) for move, behind in options.plans.items()}


def _heat(
    model: Model, worlds: Worlds, seat: int, plans: list[Plan], count: int, rng: np.random.Generator
) -> Floats:
    """The seat's lead (plan, world). Every plan meets the same cards and the same luck."""
    batch = worlds.sample(count, rng)
    luck = rng.random((TURNS, 2, batch.seats, count), np.float32)
    sharpness = np.full((batch.seats, 1), RIVAL_SHARPNESS, np.float32)
    sharpness[seat] = OWN_SHARPNESS
    play_turn(model, batch, luck[0], sharpness, among(batch.hands, worlds.picked) if worlds.picked else None)

    batch = with_plans(batch, seat, plans)
    batch.pass_on()
    finish_round(model, batch, np.tile(luck[1:], len(plans)), sharpness)
    scores = standings(model, batch)
    rivals = np.delete(scores, seat, axis=0)
    best = rivals.max(axis=0)
    if batch.round <= len(UNCERTAINTY):
        blur = UNCERTAINTY[batch.round - 1]
        best += blur * np.log(np.exp((rivals - best) / blur).sum(axis=0))
    leads: Floats = scores[seat] - best
    return leads.reshape(len(plans), count)
