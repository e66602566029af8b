"""How each level that does not search plays. `ohanami/ladder.py` has their ratings."""

import random
from dataclasses import dataclass

from common.bots.mistakes import Style, lapsing
from ohanami.bot.heuristics import Heuristic
from ohanami.bot.network import shipped_model
from ohanami.bot.policy import policy_move
from ohanami.rules import Move, View


@dataclass(frozen=True)
class Policy:
    """Crane's learned policy, without search."""

    inverse_temperature: float  # the lower, the more often a good pick is taken for the best

    def __call__(self, view: View, rng: random.Random) -> Move:
        assert view.seat is not None
        return policy_move(shipped_model(view.position.seats), view, view.seat, self.inverse_temperature, rng)


_DOVE = Heuristic(skip_cost=(0.08, 0.05, 0.02), pinks_expected=(1, 0, 0), noise=1.0, overlooked=0.12)
_KINGFISHER = Policy(inverse_temperature=1.3)

STYLES: dict[str, Style[View, Move]] = {
    "wren": Heuristic(skip_cost=(0.06, 0.04, 0.02), pinks_expected=(0, 0, 0), noise=1.5, overlooked=0.33),
    "dove": _DOVE,
    "oriole": Heuristic(skip_cost=(0.12, 0.08, 0.03), pinks_expected=(2, 1, 0), noise=1.0, overlooked=0.2),
    "easy": Heuristic(skip_cost=(0.12, 0.08, 0.03), pinks_expected=(2, 1, 0), noise=1.0),
    "redstart": Heuristic(skip_cost=(0.2, 0.14, 0.05), pinks_expected=(2.5, 1.5, 0.5), noise=0.8),
    "normal": Heuristic(skip_cost=(0.3, 0.22, 0.07), pinks_expected=(7, 5, 2), noise=0.3),
    "jay": lapsing(_KINGFISHER, _DOVE, rate=0.3),
    "hard": Policy(inverse_temperature=0.5),
    "kingfisher": _KINGFISHER,
}
