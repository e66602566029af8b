"""Questions to a game's bot. The bot, and NumPy with it, is imported only by the process that asks."""

import os
import random
from typing import Any

from common import catalog
from common.core.budget import Budget
from common.core.game import Bot, Move, View


def load_bot(game_id: str) -> Bot[Any, Any]:
    # The bots' batches are too small to gain from threads, which would only crowd the window out.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    return catalog.load_game(game_id).load_bot()


def warm_up(game_id: str) -> None:
    """Load a bot and its weights ahead of its first move."""
    game = catalog.load_game(game_id)
    mode = game.modes[0]
    state = game.start(mode.id, mode.seats[0], game.deal(mode.id, mode.seats[0], 0))
    choose(game_id, state.view(0), "master", Budget(effort=1))


def choose(game_id: str, view: View, level: str, budget: Budget, seed: int | None = None) -> Move:
    move: Move = load_bot(game_id).choose(view, level, budget, random.Random(seed))
    return move


def rate(game_id: str, view: View, budget: Budget, seed: int | None = None) -> dict[Move, float]:
    return load_bot(game_id).rate(view, budget, random.Random(seed))


def opinion(game_id: str, view: View, thoroughness: float = 1) -> dict[Move, float]:
    """The expected final lead after each legal move, best first. Hint, shading and review all read this.

    Its effort and seed are fixed, so it depends on the view alone.
    """
    effort = catalog.load_game(game_id).load_advice().review_effort(view) * thoroughness
    if len(view.legal_moves()) == 1:
        effort /= 4  # only the lead is wanted
    leads = rate(game_id, view, Budget(effort=max(1, round(effort))), seed=0)
    return dict(sorted(leads.items(), key=lambda rated: -rated[1]))
