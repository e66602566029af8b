"""Master's search: try the likeliest moves in many imagined deals, and drop the worse ones as it goes."""

import numpy as np

from garden.bot import endgame
from garden.bot.allowance import Allowance
from garden.bot.encoding import Floats, Ints
from garden.bot.games import Games
from garden.bot.glance import Glance
from garden.bot.judge import Choice, Judge
from garden.bot.worlds import Options, imagine

FIELD = (
    (8, 0.2),
    (5, 0.45),
    (3, 0.75),
    (2, 1.0),
)  # so many moves stay until this share of the budget is gone
DEPTH = {1: 4, 2: 4, 3: 3, 4: 4}  # by seats: the turns played on, ending with one of the mover's
FIRST_DEALS = 4
TRUST = 12  # the judge's own opinion weighs as much as this many deals
SOLVED_CELLS = 3  # an imagined game for several is solved, not played, from here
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


def search(
    judge: Judge, root: Games, options: Options, allowance: Allowance, rng: np.random.Generator
) -> Floats:
    """The mover's expected final lead after each option."""
    # A koi's names differ only in their flock points, so each slot and cell is searched once.
    regret = options.regret * root.variant.flock_sign
    _, first, placing = np.unique(2 * options.cell + options.slot, return_index=True, return_inverse=True)
    glanced = (glance_at(judge, root, options) - regret)[first]
    moves = Choice(options.slot[first], options.cell[first], glanced.astype(np.float32))
    moves.value = judge.reconsider(imagine(_copies(root, 1), rng), np.zeros_like(first), moves)
    values: Floats = _race(judge, root, moves, allowance, rng)[placing] + regret
    return values


def _race(judge: Judge, root: Games, moves: Choice, allowance: Allowance, rng: np.random.Generator) -> Floats:
    values, totals = moves.value.astype(np.float64), np.zeros(len(moves.value))
    field: Ints = np.arange(len(values))
    deals, game_time = 0, 0.0
    for size, share in FIELD:
        field = field[np.argsort(-values[field], kind="stable")[:size]]
        while True:
            start = allowance.spent
            affordable = (allowance.total * share - start) / game_time if deals else FIRST_DEALS * len(field)
            count = int(min(affordable, _MOST_GAMES)) // len(field)
            if count < FIRST_DEALS:
                break
            totals[field] += _try(judge, root, moves, field, count, allowance, rng)
            deals += count
            game_time = (allowance.spent - start) / (count * len(field))
            # The deals say how the field stands as a whole. The judge has a say in the order within it.
            opinion = moves.value[field] - moves.value[field].mean() + totals[field].mean() / deals
            revised = (totals[field] + TRUST * opinion) / (deals + TRUST)
            values += (revised - values[field]).mean()
            values[field] = revised
    winner = field[values[field].argmax()]
    # A move dropped early was judged on less evidence, and must not come out on top after all.
    ceiling = values[winner] - _HAIR * (np.arange(len(values)) != winner)
    return values.clip(max=ceiling)


def _try(
    judge: Judge,
    root: Games,
    moves: Choice,
    field: Ints,
    deals: int,
    allowance: Allowance,
    rng: np.random.Generator,
) -> Floats:
    """Each move's summed lead over new deals. All get the same deals, so that luck cancels between them."""
    games = imagine(_copies(root, deals), rng).take(np.tile(np.arange(deals), len(field)))
    games.play(moves.slot[field].repeat(deals), moves.cell[field].repeat(deals))
    depth = DEPTH[root.variant.seats]
    allowance.charge(depth * (_TURN_COST + _GAME_COST * len(games)))
    totals: Floats = _play_on(judge, games, root.side, depth).reshape(len(field), deals).sum(axis=1)
    return totals


def _play_on(judge: Judge, games: Games, side: int, depth: int) -> Floats:
    """A side's expected final lead, after the judge has played some turns for everyone."""
    leads, playing = np.zeros(len(games)), np.arange(len(games))
    margins = np.zeros((games.variant.sides, len(games)))
    if not games.variant.solo and games.cells_left <= depth + SOLVED_CELLS:
        while games.cells_left > SOLVED_CELLS:
            choice = judge.choose(games)
            games.play(choice.slot, choice.cell)
        solved: Floats = endgame.best_leads(games, side)[side]
        return solved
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


def _copies(root: Games, count: int) -> Games:
    return root.take(np.zeros(count, np.intp))
