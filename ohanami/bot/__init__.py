"""Ohanami's computer players. They answer for `view.seat`, from that view alone."""

import functools
import random

import numpy as np

import assets
from common.bots.allowance import Allowance
from common.core.budget import LEVELS, Budget
from ohanami.bot import endgame
from ohanami.bot.heuristics import EASY, NORMAL
from ohanami.bot.network import Model
from ohanami.bot.policy import policy_move
from ohanami.bot.search import rate_by_playouts
from ohanami.rules import Move, View


def choose(view: View, level: str, budget: Budget, rng: random.Random) -> Move:
    if level not in LEVELS:
        raise ValueError(f"there is no level {level!r}")
    seat, moves = _mover(view), view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    if level == "master":
        values = rate(view, budget, rng)
        return max(values, key=values.__getitem__)
    if level == "hard":
        return policy_move(_model(view.position.seats), view, seat, rng)
    return (EASY if level == "easy" else NORMAL).choose(view, seat, rng)


def rate(view: View, budget: Budget, rng: random.Random, focus: Move | None = None) -> dict[Move, float]:
    """The mover's expected final lead over the best rival, in points, after each legal move.

    The first of the highest is `master`'s move. Poor moves get only a rough figure, unless one is
    the `focus`, which is measured as carefully as the best.
    """
    seat, allowance = _mover(view), Allowance(budget)
    if view.position.turns_done >= endgame.FIRST_TURN:
        return endgame.solve(view, seat)
    generator = np.random.default_rng(rng.getrandbits(64))
    return rate_by_playouts(_model(view.position.seats), view, seat, allowance, generator, focus)


def _mover(view: View) -> int:
    if view.seat is None or view.seat not in view.to_move:
        raise ValueError("this view's seat has no move to make")
    return view.seat


@functools.cache
def _model(seats: int) -> Model:
    return Model.load(assets.ROOT / "weights" / f"ohanami-{seats}.npz")
