"""Ohanami's computer players. They answer for `view.seat`, from that view alone."""

import random

import numpy as np

from common.bots.allowance import Allowance
from common.core.budget import LEVELS, Budget
from ohanami.bot import endgame
from ohanami.bot.levels import STYLES
from ohanami.bot.network import shipped_model
from ohanami.bot.search import rate_by_playouts
from ohanami.rules import Move, View

OWL_BUDGET = Budget(effort=5)  # Crane's search, cut short at the same point on any machine


def choose(view: View, level: str, budget: Budget, rng: random.Random) -> Move:
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}")
    _mover(view)  # refuses a view that may not move
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    if level in STYLES:
        return STYLES[level](view, rng)
    values = rate(view, OWL_BUDGET if level == "owl" else budget, rng)
    return max(values, key=values.__getitem__)


def rate(view: View, budget: Budget, rng: random.Random, focus: Move | None = None) -> dict[Move, float]:
    """The mover's expected final lead over the best rival, in points, after each legal move.

    The first of the highest is `master`'s move. Poor moves get only a rough figure, unless one is
    the `focus`, which is measured as carefully as the best.
    """
    seat, allowance = _mover(view), Allowance(budget)
    if view.position.turns_done >= endgame.FIRST_TURN:
        return endgame.solve(view, seat)
    generator = np.random.default_rng(rng.getrandbits(64))
    return rate_by_playouts(shipped_model(view.position.seats), view, seat, allowance, generator, focus)


def _mover(view: View) -> int:
    if view.seat is None or view.seat not in view.to_move:
        raise ValueError("this view's seat has no move to make")
    return view.seat
