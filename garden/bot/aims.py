"""What a search plays for: points, which review reports, or the win, which `master` wants."""

from dataclasses import dataclass

import numpy as np

from garden.bot.encoding import Floats
from garden.bot.games import Games
from garden.bot.hunches import SLOPPINESS

_DOUBT = 0.8  # points: an imagined ending this close may yet go either way


@dataclass(frozen=True)
class Aim:
    """The asker plays for the prize and for points. Its rivals play for their own leads."""

    prize: float  # for winning
    point: float  # for each point of lead
    tie: float  # points by which the later side wins a tie
    sloppiness: float  # points: a rival's move worse by this much is e times less likely

    def payoffs(self, games: Games, asker: int) -> Floats:
        """(side, game): what each side makes of the games, were they to end now."""
        payoffs = games.leads(self.tie).astype(np.float64)
        lead = payoffs[asker]
        payoffs[asker] = self.point * lead + self.prize * (1 + np.tanh(lead / _DOUBT)) / 2
        return payoffs


POINTS = Aim(prize=0, point=1, tie=0, sloppiness=0)
# In a close game this too is worth about 1 a point, so one search suits both. Rivals cannot see every hand
# as they do in an imagined ending, and sloppiness stands in for that.
VICTORY = Aim(prize=7, point=0.15, tie=0.5, sloppiness=SLOPPINESS)
