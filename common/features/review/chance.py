"""The chance of winning, from an expected lead. `tools.training.fit_chances` fits it and checks it."""

import functools
import math
from pathlib import Path
from statistics import NormalDist

import msgspec

import assets
from common.core.coaching import Outlook
from common.core.game import AnyGame, Move, View

# In points squared. With nothing left to play, the lead and the tie-break decide.
_LEAST_VARIANCE, _VARIANCE_AT_THE_END = 1, 0.01


class Scatter(msgspec.Struct, frozen=True):
    """The normal distribution of final leads around expected ones. It narrows as the end nears."""

    fade: float  # the share of a lead that a whole game wears away
    drift: float  # points that a whole game adds
    variance: float  # that a whole game adds
    offset: float  # to the variance; below 0 where the last turns hold no surprise

    def chance(self, lead: float, outlook: Outlook) -> float:
        left = outlook.share_left
        mean = lead + (self.drift - self.fade * lead) * left
        variance = max(self.variance * left + self.offset, _LEAST_VARIANCE) if left else _VARIANCE_AT_THE_END
        return NormalDist().cdf((mean + outlook.tie) / math.sqrt(variance))


def scatter_file(game_id: str) -> Path:
    return assets.ROOT / "weights" / f"{game_id}-chances.json"


@functools.cache
def scatters(game_id: str) -> dict[str, Scatter]:
    """The fitted scatter of each kind of table, by name. A game that has not been fitted has none."""
    path = scatter_file(game_id)
    return msgspec.json.decode(path.read_bytes(), type=dict[str, Scatter]) if path.exists() else {}


def win_chance(game: AnyGame, view: View, lead: float, move: Move | None = None) -> float | None:
    """The chance that the mover's side wins, after a move from this view with this expected lead."""
    if not game.load_coaching:
        return None
    outlook = game.load_coaching().outlook(view, move)
    scatter = scatters(game.id).get(outlook.table)
    return round(scatter.chance(lead, outlook), 3) if scatter else None
