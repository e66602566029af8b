"""How each level below Crane plays. `garden/ladder.py` has their ratings."""

import random
from dataclasses import dataclass

import numpy as np

from common.bots.mistakes import Style, lapsing
from garden.bot.evaluator import load, weights_file
from garden.bot.heuristics import Heuristic
from garden.bot.search import rate_by_tables
from garden.bot.worlds import Options, from_views
from garden.rules import Move, View


@dataclass(frozen=True)
class Tables:
    """Crane's learned tables, without search."""

    noise: float  # points by which it misjudges a move

    def __call__(self, view: View, rng: random.Random) -> Move:
        moves, root = view.legal_moves(), from_views([view])
        values = rate_by_tables(load(weights_file(root.variant)), root, Options.of(view, root))
        noise = {place: rng.gauss(0, self.noise) for place in sorted({(m.tile, m.cell) for m in moves})}
        return moves[np.argmax(values + np.array([noise[move.tile, move.cell] for move in moves]))]


_EASY = Heuristic(own_lines=0.6, rival_lines=0, koi_price=0, miss_rate=0.1)
_HARD = Tables(noise=0.5)

STYLES: dict[str, Style[View, Move]] = {
    "wren": Heuristic(own_lines=0, rival_lines=0, koi_price=0, miss_rate=1, overlooked=0.3),
    "dove": Heuristic(own_lines=0.5, rival_lines=0, koi_price=0, miss_rate=0.55, overlooked=0.2),
    "oriole": Heuristic(own_lines=1, rival_lines=0, koi_price=0, miss_rate=0.2, overlooked=0.3),
    "easy": _EASY,
    "redstart": Heuristic(own_lines=1, rival_lines=0.1, koi_price=1, miss_rate=0.15),
    "normal": Heuristic(own_lines=1, rival_lines=0.7, koi_price=2, miss_rate=0),
    "jay": lapsing(_HARD, _EASY, rate=0.2),
    "hard": _HARD,
    "kingfisher": Tables(noise=0.3),
    "owl": Tables(noise=0),
}
