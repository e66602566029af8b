"""What a search plays for: points, which review reports, or the win, which `master` wants."""

from dataclasses import dataclass

import numpy as np

from garden.bot.batch import Batch
from garden.bot.beliefs import RIVAL_TEMPERATURE
from garden.bot.encoding import Floats

_WIN_SCALE = 0.8  # points: a simulated ending this close may yet go either way


@dataclass(frozen=True)
class Objective:
    """The side at the root plays for the win and for points. Its rivals play for their own leads."""

    win_bonus: float
    point_weight: float  # for each point of lead
    tie: float  # points by which the later side wins a tie
    temperature: float  # points: a rival's move worse by this much is e times less likely

    def payoffs(self, batch: Batch, root_side: int) -> Floats:
        """(side, game): what each side makes of the games, were they to end now."""
        payoffs = batch.leads(self.tie).astype(np.float64)
        lead = payoffs[root_side]
        payoffs[root_side] = self.point_weight * lead + self.win_bonus * (1 + np.tanh(lead / _WIN_SCALE)) / 2
        return payoffs


POINTS = Objective(win_bonus=0, point_weight=1, tie=0, temperature=0)
# In a close game this too is worth about 1 a point, so one search suits both. Rivals cannot see every hand
# as they do in a simulated ending, and the temperature stands in for that.
VICTORY = Objective(win_bonus=7, point_weight=0.15, tie=0.5, temperature=RIVAL_TEMPERATURE)
