"""Master's search: try the likeliest moves in many imagined deals, and drop the worse ones as it goes."""

from dataclasses import dataclass

import numpy as np

from common.bots.allowance import Allowance
from garden.bot.aims import Aim
from garden.bot.encoding import Floats, Ints
from garden.bot.endgame import Endgame
from garden.bot.games import Games
from garden.bot.glance import Glance
from garden.bot.judge import Choice, Judge
from garden.bot.worlds import Options, imagine

# So many moves stay in the race until this share of the budget is gone.
FIELD = ((8, 0.2), (5, 0.45), (3, 0.75), (2, 1.0))
SHALLOWEST, DEEPER_FROM = 4, (150, 450)  # turns, and the milliseconds that each buy two more
FEWEST_DEALS, SETTLED_DEALS = 4, 40  # in a batch; and in all, before a move can be called hopeless
HOPELESS = 9  # points behind, times the root of the deals: about three standard errors
TRUST = 12  # the judge's own opinion weighs as much as this many deals
FINISHED_CELLS, SOLVED_CELLS = 12, 3  # an imagined game for several is played to its end, and then solved
_MOST_GAMES = 600  # in one batch, so that the clock is read often
_TURN_COST, _GAME_COST = 0.6, 0.02  # milliseconds for a turn of a batch, and more for each game in it
_SPREAD = 1.2  # how far two rivals' scores may yet drift apart, over the root of the cells left
_HAIR = 1e-3


def glance_at(judge: Judge, root: Games, options: Options) -> Floats:
    """The tables' opinion of each option."""
    glance = Glance.at(root)
    moves = options.slot * len(glance.cells) + np.searchsorted(glance.cells, options.cell)
    values: Floats = glance.values(judge.tables)[moves, 0] + options.regret * root.variant.flock_sign
    return values


@dataclass
class Search:
    judge: Judge
    aim: Aim
    root: Games
    hunches: dict[int, Floats]
    allowance: Allowance
    rng: np.random.Generator

    def rate(self, options: Options, focus: list[int]) -> Floats:
        """The mover's expected payoff after each option. Those in `focus` stay in the race to its end."""
        # A koi's names differ only in their flock points, so each slot and cell is searched once.
        regret = options.regret * self.root.variant.flock_sign
        _, first, placing = np.unique(2 * options.cell + options.slot, return_index=True, return_inverse=True)
        glanced = (glance_at(self.judge, self.root, options) - regret)[first]
        moves = Choice(options.slot[first], options.cell[first], glanced.astype(np.float32))
        moves.value = self.judge.reconsider(self._deal(1), np.zeros_like(first), moves)
        values: Floats = self._race(moves, placing[focus])[placing] + regret
        return values

    def _race(self, moves: Choice, focus: Ints) -> Floats:
        values, totals = moves.value.astype(np.float64), np.zeros(len(moves.value))
        field: Ints = np.arange(len(values))
        allowance, deals, game_time = self.allowance, 0, 0.0
        for size, share in FIELD:
            field = np.union1d(field[np.argsort(-values[field], kind="stable")[:size]], focus)
            while len(field) > 1 or not deals:
                start = allowance.spent
                time_left = allowance.total * share - start
                count = int(min(time_left / game_time, _MOST_GAMES)) // len(field) if deals else FEWEST_DEALS
                if count < FEWEST_DEALS:
                    break
                totals[field] += self._try(moves.slot[field], moves.cell[field], count)
                deals += count
                game_time = (allowance.spent - start) / (count * len(field))
                # The deals say how the field stands as a whole. The judge has a say in the order within it.
                opinion = moves.value[field] - moves.value[field].mean() + totals[field].mean() / deals
                revised = (totals[field] + TRUST * opinion) / (deals + TRUST)
                values += (revised - values[field]).mean()
                values[field] = revised
                if deals >= SETTLED_DEALS:
                    field = np.union1d(field[revised.max() - revised < HOPELESS / deals**0.5], focus)
        winner = field[values[field].argmax()]
        # A move dropped early was judged on less evidence, and must not come out on top after all.
        ceiling = values[winner] - _HAIR * (np.arange(len(values)) != winner)
        return values.clip(max=ceiling)

    def _try(self, slot: Ints, cell: Ints, deals: int) -> Floats:
        """Each move's summed payoff over new deals. All get the same ones, so that luck cancels out."""
        games = self._deal(deals).take(np.tile(np.arange(deals), len(slot)))
        games.play(slot.repeat(deals), cell.repeat(deals))
        finishing = not games.variant.solo and games.cells_left <= FINISHED_CELLS
        depth = games.cells_left - SOLVED_CELLS + 1 if finishing else self._depth()
        self.allowance.charge(max(depth, 1) * (_TURN_COST + _GAME_COST * len(games)))
        payoffs = self._finish(games) if finishing else _play_on(self.judge, games, self.root.side, depth)
        totals: Floats = payoffs.reshape(len(slot), deals).sum(axis=1)
        return totals

    def _finish(self, games: Games) -> Floats:
        while games.cells_left > SOLVED_CELLS:
            choice = self.judge.choose(games)
            games.play(choice.slot, choice.cell)
        payoffs: Floats = Endgame(self.aim, self.root.side).payoffs(games)[self.root.side]
        return payoffs

    def _depth(self) -> int:
        """The turns to play on, in whole rounds: more time goes partly into seeing further."""
        turns = SHALLOWEST + 2 * sum(self.allowance.total > ms for ms in DEEPER_FROM)
        seats = self.root.variant.seats
        return turns // seats * seats

    def _deal(self, count: int) -> Games:
        return imagine(self.root.take(np.zeros(count, np.intp)), self.rng, self.hunches)


def _play_on(judge: Judge, games: Games, side: int, depth: int) -> Floats:
    """A side's expected final lead, after the judge has played some turns for everyone."""
    leads, playing = np.zeros(len(games)), np.arange(len(games))
    margins = np.zeros((games.variant.sides, len(games)))
    for _ in range(depth):
        if (over := games.over()).any():
            leads[playing[over]] = games.leads()[side, over]
            if over.all():
                return leads
            games, playing = games.take(np.flatnonzero(~over)), playing[~over]
        choice = judge.choose(games)
        margins[games.side, playing] = choice.value
        games.play(choice.slot, choice.cell)
    leads[playing] = _lead(margins[:, playing], side, games.cells_left)
    return leads


def _lead(margins: Floats, side: int, cells_left: int) -> Floats:
    """The expected lead over the best rival, from each side's expected margin over the average one."""
    lead: Floats = margins[side]
    if len(margins) == 2:
        return lead
    # The three margins add up to nothing, and the two judged last are the freshest.
    rivals_apart = (margins[side] + 2 * margins[side - 1]) * 2 / 3
    best_above_average: Floats = np.sqrt(rivals_apart**2 + _SPREAD**2 * cells_left) / 2
    return lead - best_above_average
