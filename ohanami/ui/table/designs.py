"""The gardener's designs: where each colour's cards go, the best place first.

Cherry trees stand at the back, plants along the sides and the front, and the pond and the gravel between.
"""

import functools
import math
from dataclasses import dataclass
from typing import NamedTuple

from ohanami.pieces import COLOURS, Colour

_SPARE_SIZES = {0.86: 0, 0.7: 0.13, 0.56: 0.3, 0.42: 0.6}  # each with the distance that it is as bad as


class Site(NamedTuple):
    across: float  # from 0 at the left to 1
    depth: float  # from 0 at the back to 1
    size: float  # to the usual one
    picture: str | None = None  # None for whichever comes next


@dataclass(frozen=True, eq=False)
class Design:
    sites: dict[Colour, tuple[Site, ...]]
    path: tuple[tuple[float, float], ...]  # of stepping stones
    grid: tuple[int, int]  # how many spare sites there are, across and in depth
    kept: int  # how many of each colour's first sites the other colours leave free, while there is room

    @functools.cache  # noqa: B019 (the designs are constants)
    def spare_sites(self, colour: Colour) -> tuple[Site, ...]:
        """For when its own sites are taken: the nearest to them first, and smaller rather than far away."""
        across, deep = self.grid
        costs = {}
        for line in range(deep + 1):
            for step in range(across + 1 - line % 2):
                x, y = (step + line % 2 / 2) / across, line / deep
                away = min(
                    math.hypot((x - own.across) * across / deep, y - own.depth) + 0.008 * rank
                    for rank, own in enumerate(self.sites[colour])
                )
                away += 0.7 * y * (colour == "pink")
                costs |= {Site(x, y, size): away + cost for size, cost in _SPARE_SIZES.items()}
        return tuple(sorted(costs, key=costs.__getitem__))


def _design(grid: tuple[int, int], kept: int, path: str, **sites: str) -> Design:
    """A site is written as `across depth size`, in hundredths, and may name its picture."""

    def site(words: str) -> Site:
        across, depth, size, *picture = words.split()
        return Site(int(across) / 100, int(depth) / 100, int(size) / 100, *picture)

    points = tuple((int(x) / 100, int(y) / 100) for x, y in map(str.split, path.split(",")))
    return Design({each: tuple(map(site, sites[each].split(","))) for each in COLOURS}, points, grid, kept)


BROAD_BEDS = (
    _design(
        (10, 10),
        2,
        "50 112, 46 92, 60 66, 66 40, 54 14, 50 -50",
        blue="34 62 100, 58 52 90, 30 34 92 fall, 14 72 80, 36 88 95 bridge",
        green="88 36 108 pine, 8 100 85, 4 36 95 bamboo, 62 26 75, 100 62 70",
        grey="76 92 105, 92 74 75, 58 102 72, 94 102 66",
        pink="42 4 105, 80 0 92, 10 0 88, 62 14 72",
    ),
    _design(
        (10, 10),
        2,
        "50 112, 36 90, 42 64, 58 40, 48 12, 50 -50",
        blue="62 88 100, 82 74 90, 36 96 85, 80 50 90 fall, 86 100 75",
        green="8 84 100, 92 28 100 bamboo, 4 28 95 pine, 10 102 70, 64 26 70",
        grey="34 52 105, 56 50 75, 14 56 72, 42 68 62",
        pink="60 4 105, 22 0 95, 92 0 80, 40 14 72",
    ),
)
NARROW_BEDS = (
    _design(
        (5, 18),
        2,
        "50 108, 30 88, 62 66, 70 46, 40 24, 50 -25",
        blue="40 64 100, 66 73 90, 34 51 92 fall, 28 78 80",
        green="82 38 105 pine, 16 32 95, 90 56 78, 6 102 75",
        grey="64 97 105, 26 92 78, 90 86 62",
        pink="36 2 105, 78 14 92, 14 17 80, 88 0 70",
    ),
    _design(
        (5, 18),
        2,
        "50 108, 70 88, 36 68, 34 46, 60 24, 50 -25",
        blue="56 90 100, 32 99 90, 66 78 90 fall, 80 101 75",
        green="16 36 105 bamboo, 84 32 95, 8 80 80, 52 41 65",
        grey="58 58 105, 20 60 75, 88 50 66",
        pink="62 2 105, 22 13 92, 86 17 80, 12 0 70",
    ),
)
# All of a player's cards, in the finale and in pictures.
WHOLE_GARDEN = _design(
    (30, 10),
    6,
    "14 150, 24 112, 33 93, 44 86, 55 86, 61 68, 60 44, 57 22, 52 8, 50 -4",
    blue=(
        "41 56 100 lilies, 32 60 95 koi, 35 33 135 fall, 49 50 105 crane, 44 88 150 bridge, 25 50 95 irises,"
        " 43 38 85 duck, 52 66 90 goldkoi, 23 70 95 lotus, 17 58 90 duck, 51 33 80 lilies, 30 78 85 lilies"
    ),
    green=(
        "12 48 165 pine, 57 104 100 azalea, 94 46 150 bamboo, 6 96 125 shrubs, 25 29 90 shrubs,"
        " 96 100 110 ferns, 15 102 95 azalea, 67 33 90 azalea, 3 58 140 bamboo, 86 36 120 pine,"
        " 33 106 80 ferns, 65 108 80 shrubs, 76 32 75 ferns, 98 72 90 shrubs"
    ),
    grey=(
        "76 70 135 rocks, 67 62 105 lantern, 84 82 95 boulder, 84 58 115 pagoda, 70 88 90 basin,"
        " 90 74 85 pillar, 78 96 75 boulder, 73 50 70 boulder, 87 99 80 rocks"
    ),
    pink=(
        "23 12 112, 73 16 115, 9 14 100, 86 10 100, 35 2 84, 63 2 84, 96 12 92, 16 -2 80, 79 -3 80,"
        " 2 0 84, 29 -4 70, 68 -5 66, 91 -4 72, 42 4 60, 57 6 56"
    ),
)
