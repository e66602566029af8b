"""Spring Garden's computer players. They answer for `view.seat`, from that view alone."""

import random

import numpy as np

from common.bots.allowance import Allowance
from common.core.budget import LEVELS, Budget
from garden.bot.beliefs import infer_hands
from garden.bot.endgame import Endgame
from garden.bot.evaluator import load, weights_file
from garden.bot.levels import STYLES
from garden.bot.objectives import POINTS, VICTORY, Objective
from garden.bot.search import Search
from garden.bot.worlds import Options, from_views
from garden.rules import Move, View

# Games a turn that the endgame may hold: enough for a certain ending on any budget, and more as time allows.
CERTAIN_WIDTH, WIDTH_A_MILLISECOND, GREATEST_WIDTH = 20_000, 150, 200_000


def choose(view: View, level: str, budget: Budget, rng: random.Random) -> Move:
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}")
    moves = _legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    if level == "master":
        values = _payoffs(view, POINTS if view.position.solo else VICTORY, budget, rng)
        return max(values, key=values.__getitem__)
    return STYLES[level](view, rng)


def rate(view: View, budget: Budget, rng: random.Random, focus: Move | None = None) -> dict[Move, float]:
    """The expected final lead of the mover's side over its best rival, in points, after each legal move.

    Poor moves are judged only roughly, except for `focus`.
    """
    return _payoffs(view, POINTS, budget, rng, focus)


def _payoffs(
    view: View, objective: Objective, budget: Budget, rng: random.Random, focus: Move | None = None
) -> dict[Move, float]:
    allowance, moves = Allowance(budget), _legal_moves(view)
    root = from_views([view])
    options, evaluator = Options.of(view, root), load(weights_file(root.variant))
    beliefs = infer_hands(evaluator, view)
    width = min(max(CERTAIN_WIDTH, WIDTH_A_MILLISECOND * allowance.total), GREATEST_WIDTH)
    # In points, the ending is a plain average over the deals, which a player could check.
    values = Endgame(objective, root.side, width).solve(root, options, {} if objective is POINTS else beliefs)
    if values is None:
        generator = np.random.default_rng(rng.getrandbits(64))
        search = Search(evaluator, objective, root, beliefs, allowance, generator)
        values = search.rate(options, [moves.index(focus)] if focus else [])
    return dict(zip(moves, values.tolist(), strict=True))


def _legal_moves(view: View) -> list[Move]:
    if moves := view.legal_moves():
        return moves
    raise ValueError("this view's seat has no move to make")
