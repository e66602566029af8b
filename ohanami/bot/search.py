"""Crane's search: Monte Carlo playouts to the round's end, shared out by successive elimination."""

import numpy as np
from numpy.typing import NDArray

from common.bots.allowance import Allowance
from ohanami.bot.afterstates import Afterstate
from ohanami.bot.network import Floats, Model
from ohanami.bot.playout import expected_scores, finish_round, play_turn
from ohanami.bot.policy import candidates
from ohanami.bot.worlds import Worlds, among, with_afterstates
from ohanami.rules import TURNS, Move, View

Reals = NDArray[np.float64]

OWN_INVERSE_TEMPERATURE = 8.0
RIVAL_INVERSE_TEMPERATURE = 0.6  # real rivals are a little less sure than the policy
UNCERTAINTY = (8.0, 5.0)  # points by which rivals may yet change places, after rounds 1 and 2

SEATS_A_BATCH = 1200  # enough to outweigh NumPy's cost a call, few enough to stay in the cache
BATCH_COST = 0.7  # milliseconds for each turn of a batch, however few its games
CARD_COST = 0.0005  # milliseconds for each card in each hand of each turn

USUAL_SPREAD = 3.0  # points by which two afterstates differ from world to world, until measured
CONFIDENCE = 2.5  # standard errors
NEGLIGIBLE_GAIN = 0.1  # points
POINTS_A_NAT = 0.35  # what the policy's chances say about an afterstate's worth
PRIOR_WORLDS = 3  # and how many worlds that prior counts for
LEAST_PRIOR = 1e-8


class SuccessiveElimination:
    """The afterstates' leads in each world so far. Those that fall clearly behind drop out.

    The best of the `focused` ones stays to the end, however far behind it is.
    """

    def __init__(self, priors: list[float], focused: list[int]) -> None:
        self._prior = PRIOR_WORLDS * POINTS_A_NAT * np.log(np.maximum(priors, LEAST_PRIOR))
        self._focused = focused
        self._leads = np.zeros((len(priors), 0))  # NaN once one has dropped out
        self.active = np.arange(len(priors))

    def record(self, leads: Floats, share_left: float) -> None:
        columns = np.full((len(self._leads), leads.shape[1]), np.nan)
        columns[self.active] = leads
        self._leads = np.hstack([self._leads, columns])

        worlds = self._leads.shape[1]
        margins = self._leads[self.active] - self._leads[self._leader()]
        spread = np.sqrt((worlds * margins.var(axis=1) + 3 * USUAL_SPREAD**2) / (worlds + 2))
        upper_bound = self._margins()[self.active] + CONFIDENCE * spread / worlds**0.5
        upper_bound[self.active == self._leader()] = np.inf
        # Fewer stay as the budget runs out, so that the last of it goes to the closest.
        places = min((upper_bound > NEGLIGIBLE_GAIN).sum(), 2 + int(len(self._leads) ** share_left / 2))
        ranked = self.active[np.argsort(-upper_bound, kind="stable")]
        self.active = np.union1d(ranked[:places], ranked[np.isin(ranked, self._focused)][:1])

    def values(self) -> Reals:
        values: Reals = self._leads[self._leader()].mean() + self._margins()
        return values

    def _leader(self) -> int:
        totals = self._leads[self.active].sum(axis=1) + self._prior[self.active]
        return int(self.active[totals.argmax()])

    def _margins(self) -> Reals:
        """Each one against the leader, over the worlds that both have run. None is above 0."""
        leader = self._leader()
        margins = self._leads - self._leads[leader]
        totals = np.nansum(margins, axis=1) + self._prior - self._prior[leader]
        behind: Reals = np.minimum(totals / (np.isfinite(margins).sum(axis=1) + PRIOR_WORLDS), -1e-3)
        behind[leader] = 0
        return behind


def rate_by_playouts(
    model: Model, view: View, seat: int, allowance: Allowance, rng: np.random.Generator, focus: Move | None
) -> dict[Move, float]:
    """The expected final lead after each legal move."""
    options = candidates(model, view, seat)
    afterstates, worlds = list(options.prior), Worlds(view)
    focused = [] if focus is None else [afterstates.index(after) for after in options.afterstates[focus]]
    elimination = SuccessiveElimination(list(options.prior.values()), focused)

    seats, turns = view.position.seats, TURNS - view.position.turn + 1
    batch_cost, game_cost = BATCH_COST * turns, CARD_COST * seats * (turns * (turns - 1) + 2)
    allowance.charge(2)
    first = True
    while first or len(elimination.active) > 1:
        # The rivals' present turn is played once a world, at about the cost of one more afterstate.
        world_cost = game_cost * (len(elimination.active) + 1)
        affordable = int((allowance.work_left / (2 if first else 1) - batch_cost) / world_cost)
        count = min(affordable, SEATS_A_BATCH // (seats * len(elimination.active)), 128)
        if count < 1 and not first:
            break
        count, first = max(count, 1), False
        active = [afterstates[index] for index in elimination.active]
        leads = _simulate(model, worlds, seat, active, count, rng)
        allowance.charge(batch_cost + count * world_cost)
        elimination.record(leads, allowance.share_left)

    value = dict(zip(afterstates, elimination.values().tolist(), strict=True))
    return {move: max(value[after] for after in reached) for move, reached in options.afterstates.items()}


def _simulate(
    model: Model,
    worlds: Worlds,
    seat: int,
    afterstates: list[Afterstate],
    count: int,
    rng: np.random.Generator,
) -> Floats:
    """The seat's lead (afterstate, world). All meet the same cards and the same random numbers."""
    batch = worlds.sample(count, rng)
    uniforms = rng.random((TURNS, 2, batch.seats, count), np.float32)
    inverse_temperature = np.full((batch.seats, 1), RIVAL_INVERSE_TEMPERATURE, np.float32)
    inverse_temperature[seat] = OWN_INVERSE_TEMPERATURE
    picked = among(batch.hands, worlds.picked) if worlds.picked else None
    play_turn(model, batch, uniforms[0], inverse_temperature, picked)

    batch = with_afterstates(batch, seat, afterstates)
    batch.pass_on()
    finish_round(model, batch, np.tile(uniforms[1:], len(afterstates)), inverse_temperature)
    scores = expected_scores(model, batch)
    rivals = np.delete(scores, seat, axis=0)
    best = rivals.max(axis=0)
    if batch.round <= len(UNCERTAINTY):
        scale = UNCERTAINTY[batch.round - 1]
        best += scale * np.log(np.exp((rivals - best) / scale).sum(axis=0))
    leads: Floats = scores[seat] - best
    return leads.reshape(len(afterstates), count)
