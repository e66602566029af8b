"""Crane's search: Monte Carlo playouts in sampled deals, shared out by successive halving."""

from dataclasses import dataclass

import numpy as np

from common.bots.allowance import Allowance
from garden.bot.batch import Batch
from garden.bot.encoding import Floats, Ints
from garden.bot.endgame import Endgame
from garden.bot.evaluator import Choice, Evaluator
from garden.bot.objectives import Objective
from garden.bot.playout import expected_leads
from garden.bot.value_tables import TableLookup
from garden.bot.worlds import Options, determinise

# So many moves stay candidates until this share of the budget is gone.
SCHEDULE = ((8, 0.2), (5, 0.45), (3, 0.75), (2, 1.0))
SHALLOWEST, DEEPER_FROM = 4, (150, 450)  # turns, and the milliseconds that each buy two more
FEWEST_DEALS, DEALS_TO_ELIMINATE = 4, 40  # in a batch; and in all, before a move can be eliminated
ELIMINATION_GAP = 9  # points behind, times the root of the deals: about three standard errors
PRIOR_DEALS = 12  # the evaluator's own value weighs as much as this many deals
FINISHED_CELLS, SOLVED_CELLS = 12, 3  # a sampled game for several is played to its end, and then solved
_MOST_GAMES = 600  # in one batch, so that the clock is read often
_TURN_COST, _GAME_COST = 0.6, 0.02  # milliseconds for a turn of a batch, and more for each game in it
_EPSILON = 1e-3


def rate_by_tables(evaluator: Evaluator, root: Batch, options: Options) -> Floats:
    """The tables' value of each option."""
    lookup = TableLookup.at(root)
    moves = options.slot * len(lookup.cells) + np.searchsorted(lookup.cells, options.cell)
    flock_offset = options.flock_offset * root.variant.flock_sign
    values: Floats = lookup.values(evaluator.tables)[moves, 0] + flock_offset
    return values


@dataclass
class Search:
    evaluator: Evaluator
    objective: Objective
    root: Batch
    beliefs: dict[int, Floats]
    allowance: Allowance
    rng: np.random.Generator

    def rate(self, options: Options, focus: list[int]) -> Floats:
        """The mover's expected payoff after each option. Those in `focus` are never eliminated."""
        # A koi's names differ only in their flock points, so each slot and cell is searched once.
        flock_offset = options.flock_offset * self.root.variant.flock_sign
        _, first, placing = np.unique(2 * options.cell + options.slot, return_index=True, return_inverse=True)
        table_values = (rate_by_tables(self.evaluator, self.root, options) - flock_offset)[first]
        moves = Choice(options.slot[first], options.cell[first], table_values.astype(np.float32))
        moves.value = self.evaluator.refine(self._deal(1), np.zeros_like(first), moves)
        values: Floats = self._successive_halving(moves, placing[focus])[placing] + flock_offset
        return values

    def _successive_halving(self, moves: Choice, focus: Ints) -> Floats:
        values, totals = moves.value.astype(np.float64), np.zeros(len(moves.value))
        active: Ints = np.arange(len(values))
        allowance, deals, game_time = self.allowance, 0, 0.0
        for size, share in SCHEDULE:
            active = np.union1d(active[np.argsort(-values[active], kind="stable")[:size]], focus)
            while len(active) > 1 or not deals:
                start = allowance.spent
                time_left = allowance.total * share - start
                count = int(min(time_left / game_time, _MOST_GAMES)) // len(active) if deals else FEWEST_DEALS
                if count < FEWEST_DEALS:
                    break
                totals[active] += self._simulate(moves.slot[active], moves.cell[active], count)
                deals += count
                game_time = (allowance.spent - start) / (count * len(active))
                # The playouts set the candidates' mean. The prior only bears on their order.
                prior = moves.value[active] - moves.value[active].mean() + totals[active].mean() / deals
                revised = (totals[active] + PRIOR_DEALS * prior) / (deals + PRIOR_DEALS)
                values += (revised - values[active]).mean()
                values[active] = revised
                if deals >= DEALS_TO_ELIMINATE:
                    active = np.union1d(active[revised.max() - revised < ELIMINATION_GAP / deals**0.5], focus)
        winner = active[values[active].argmax()]
        # A move dropped early was judged on less evidence, and must not come out on top after all.
        ceiling = values[winner] - _EPSILON * (np.arange(len(values)) != winner)
        return values.clip(max=ceiling)

    def _simulate(self, slot: Ints, cell: Ints, deals: int) -> Floats:
        """Each move's summed payoff over new deals. All get the same ones, so that luck cancels out."""
        batch = self._deal(deals).take(np.tile(np.arange(deals), len(slot)))
        batch.play(slot.repeat(deals), cell.repeat(deals))
        finishing = not batch.variant.solo and batch.cells_left <= FINISHED_CELLS
        depth = batch.cells_left - SOLVED_CELLS + 1 if finishing else self._depth()
        self.allowance.charge(max(depth, 1) * (_TURN_COST + _GAME_COST * len(batch)))
        side = self.root.side
        payoffs = self._finish(batch) if finishing else expected_leads(self.evaluator, batch, side, depth)
        totals: Floats = payoffs.reshape(len(slot), deals).sum(axis=1)
        return totals

    def _finish(self, batch: Batch) -> Floats:
        while batch.cells_left > SOLVED_CELLS:
            choice = self.evaluator.choose(batch)
            batch.play(choice.slot, choice.cell)
        payoffs: Floats = Endgame(self.objective, self.root.side).payoffs(batch)[self.root.side]
        return payoffs

    def _depth(self) -> int:
        """The turns to play on, in whole rounds: more time goes partly into seeing further."""
        turns = SHALLOWEST + 2 * sum(self.allowance.total > ms for ms in DEEPER_FROM)
        seats = self.root.variant.seats
        return turns // seats * seats

    def _deal(self, count: int) -> Batch:
        return determinise(self.root.take(np.zeros(count, np.intp)), self.rng, self.beliefs)
