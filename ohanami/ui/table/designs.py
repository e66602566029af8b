"""The gardener's designs: where each colour's cards go, the best place first.

Cherry trees stand at the back, plants along the sides and the front, and the pond and the gravel between.
"""

import functools
import math
from dataclasses import dataclass
from typing import NamedTuple

from ohanami.pieces import COLOURS, Colour

_SPARE_SIZES = {
    0.86: 0,
    0.7: 0.13,
    0.56: 0.3,
    0.42: 0.6,
    0.32: 0.9,
}  # each with the distance that it is as bad as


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
        costs: dict[Site, float] = {}
        for line in range(deep + 1):
            for step in range(across + 1 - line % 2):
                x, y = (step + line % 2 / 2) / across, line / deep
                if y < 0.2 and colour in ("blue", "grey"):  # it would reach the wall
                    continue
                away = min(
                    math.hypot((x - own.across) * across / deep, y - own.depth) + 0.008 * rank
                    for rank, own in enumerate(self.sites[colour])
                )
                away += 0.7 * y * (colour == "pink")
                away += 0.25 * (colour == "green" and self._is_on_path(x, y))
                costs |= {Site(x, y, size): away + cost for size, cost in _SPARE_SIZES.items()}
        return tuple(sorted(costs, key=costs.__getitem__))

    def _is_on_path(self, x: float, y: float) -> bool:
        across, deep = self.grid
        return any(math.hypot((x - px) * across / deep, y - py) < 0.17 for px, py in self.path)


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
        blue="34 60 100, 58 50 90, 30 32 92 fall, 12 62 80",
        green="88 36 108 pine, 8 100 85, 4 36 95 bamboo, 62 26 75, 100 62 70",
        grey="80 94 105, 92 74 75, 58 102 72, 94 102 66",
        pink="42 4 105, 80 0 92, 10 0 88, 62 14 72",
    ),
    _design(
        (10, 10),
        2,
        "50 112, 36 90, 42 64, 58 40, 48 12, 50 -50",
        blue="62 88 100, 82 74 90, 36 96 85, 80 50 90 fall, 86 100 75",
        green="8 86 108 pine, 92 28 100 bamboo, 4 28 90 shrubs, 10 102 70, 64 26 70",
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
WHOLE_GARDENS = (
    # A pond and a court of gravel, with the path between them.
    _design(
        (30, 10),
        6,
        "8 190, 14 150, 24 112, 31 92, 37 87, 52 87, 57 84, 61 68, 60 44, 57 22, 52 8, 50 -4",
        blue=(
            "41 56 100 lilies, 32 60 95 koi, 35 33 135 fall, 49 50 105 crane, 44 92 160 bridge,"
            " 25 50 95 irises,"
            " 43 38 85 duck, 52 66 90 goldkoi, 23 70 95 lotus, 17 58 90 duck,"
            " 51 33 80 lilies, 30 78 85 lilies"
        ),
        green=(
            "10 50 165 pine, 5 98 125 shrubs, 95 48 150 bamboo, 12 105 95 azalea, 96 102 115 ferns,"
            " 4 68 100 azalea, 89 109 90 azalea, 58 105 90 azalea, 87 36 115 pine, 25 29 85 shrubs,"
            " 64 109 78 shrubs, 3 38 125 bamboo, 98 72 90 shrubs, 18 109 70 ferns"
        ),
        grey=(
            "76 70 135 rocks, 67 62 105 lantern, 84 82 95 boulder, 84 58 115 pagoda, 70 88 90 basin,"
            " 90 74 85 pillar, 78 96 75 boulder, 73 50 70 boulder, 87 99 80 rocks"
        ),
        pink=(
            "22 14 112, 75 18 115, 7 8 96, 89 8 96, 36 0 78, 63 2 80, 97 22 84, 15 -4 70, 82 -4 70,"
            " 2 0 84, 29 -4 70, 68 -5 66, 91 -4 72, 42 4 60, 57 6 56"
        ),
    ),
    # A lake in the middle, with a court beside it and a grove on the other side.
    _design(
        (30, 10),
        6,
        "92 190, 86 150, 78 112, 70 94, 65 90, 50 90, 40 92, 33 74, 34 48, 42 22, 49 8, 50 -4",
        blue=(
            "56 58 100 lotus, 65 58 95 goldkoi, 67 32 140 fall, 47 58 95 irises, 57 93 160 bridge,"
            " 74 52 110 crane, 57 36 85 duck, 48 40 85 koi, 75 72 95 lilies, 82 62 85 koi, 42 70 80 duck"
        ),
        green=(
            "90 50 170 pine, 95 100 125 shrubs, 5 40 150 bamboo, 88 107 95 azalea, 33 106 105 shrubs,"
            " 12 38 90 azalea, 40 110 85 azalea, 96 68 95 ferns, 29 36 115 pine, 3 106 105 ferns,"
            " 97 36 120 bamboo, 77 26 75 azalea, 46 111 68 ferns, 20 32 72 shrubs"
        ),
        grey=(
            "17 72 130 rocks, 25 84 105 lantern, 9 66 95 pillar, 24 58 85 boulder, 14 96 90 basin,"
            " 6 84 80 boulder, 16 52 95 pagoda, 22 102 70 boulder"
        ),
        pink=(
            "80 12 118, 20 14 108, 93 10 92, 36 8 88, 7 6 90, 62 0 80, 71 -4 68, 28 -4 70, 87 -4 70,"
            " 13 -4 68, 98 0 70, 42 -2 56"
        ),
    ),
    # A stream that comes down from a fall in the corner, and a court in the middle of the lawn.
    _design(
        (30, 10),
        6,
        "-3 165, 4 130, 12 100, 19 90, 24 89, 38 89, 44 84, 46 62, 45 40, 49 16, 50 -4",
        blue=(
            "23 58 100 irises, 31 62 95 koi, 18 34 140 fall, 14 60 95 lilies, 31 94 160 bridge,"
            " 27 42 85 duck,"
            " 36 48 110 crane, 7 70 90 goldkoi, 39 66 80 lotus, 16 76 80 duck, 32 32 75 lilies"
        ),
        green=(
            "87 64 175 pine, 95 100 125 shrubs, 87 106 100 azalea, 3 38 125 bamboo, 96 50 145 bamboo,"
            " 43 108 95 azalea, 80 110 85 ferns, 56 32 90 shrubs, 49 104 85 shrubs, 96 76 85 azalea,"
            " 63 30 75 azalea, 20 110 85 ferns, 40 24 105 pine, 76 32 75 ferns"
        ),
        grey=(
            "63 72 140 rocks, 54 66 110 lantern, 72 80 95 boulder, 72 58 120 pagoda, 56 92 90 basin,"
            " 66 98 80 boulder, 79 88 80 pillar, 59 50 70 boulder"
        ),
        pink=(
            "68 12 120, 27 8 104, 83 14 104, 9 6 92, 95 10 88, 58 -2 72, 38 -2 72, 76 -4 70, 18 -4 72,"
            " 89 -4 68, 2 -2 70"
        ),
    ),
)
