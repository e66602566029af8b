"""How one game changes the ratings of those who played it. The models are openskill's, on the Elo scale."""

import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

ELO = 400 / math.log(10)  # the lead at which the odds are e to 1
NEWCOMER_SIGMA, BOT_SIGMA = 300.0, 30.0
_DRIFT = 12.0  # added to a sigma before every game, so that a rating follows a player who improves


class Skill(NamedTuple):
    """An estimate of a player's strength, and its standard deviation."""

    mean: float
    sigma: float


def rate(before: Sequence[Skill], sides: Sequence[Sequence[int]], ranks: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a game. The sides are of one size, and a lower rank is a better place.

    Partners share their side's moves, so it is as strong as their mean. openskill takes their sum, and is
    therefore given each partner's share.
    """
    size = len(sides[0])
    model = _model(len(sides), size)
    shares = [(mean / size, sigma / size) for mean, sigma in before]
    teams = [[model.rating(*shares[seat]) for seat in seats] for seats in sides]
    after = {
        seat: Skill(rating.mu * size, rating.sigma * size)
        for seats, team in zip(sides, model.rate(teams, ranks=list(map(float, ranks))), strict=True)
        for seat, rating in zip(seats, team, strict=True)
    }
    return [after[seat] for seat in range(len(before))]


@functools.cache
def _model(sides: int, size: int) -> Any:
    """Three or more sides are rated as one finishing order, since their results in pairs are not independent.

    openskill adds up `beta` squared over the sides. Dividing it among them keeps one scale at every table.
    """
    from openskill.models import BradleyTerryFull, PlackettLuce  # slow to import, and rarely needed

    model = BradleyTerryFull if sides == 2 else PlackettLuce
    return model(beta=ELO / math.sqrt(sides), tau=_DRIFT / size)
