"""Leaves, florets and the masses that they make."""

from itertools import pairwise
from random import Random

from tools.art.shapes import Knot, Shape, loop, polar

LEAF = loop("0,0! 0.45,-0.2 1,0! 0.45,0.2")
GOLDEN_ANGLE = 137.508


def floret(petals: int, waist: float = 0.45) -> Shape:
    """Return a plain flower of radius 1, whose round petals meet `waist` from its middle."""
    steps = range(3 * petals)
    return Shape([Knot(polar(1 if n % 3 else waist, 120 * n / petals), corner=not n % 3) for n in steps])


def scallops(stops: list[complex]) -> list[Knot]:
    """Return a round lobe between each stop and the next, bulging to the left of the way."""
    lobe = ((0, True), (0.24 - 0.27j, False), (0.76 - 0.27j, False))
    return [
        Knot(start + (end - start) * step, corner) for start, end in pairwise(stops) for step, corner in lobe
    ]


def puff(centre: complex, half: float, height: float, lobe: float, random: Random) -> Shape:
    """Return a crown of round lobes, each about `lobe` wide, domed above and flatter beneath."""
    count = max(5, round(3 * (half + height) / lobe))
    stops = []
    for step in range(count):
        spoke = polar(random.uniform(0.88, 1.04), 360 * (step + random.uniform(-0.2, 0.2)) / count)
        stops.append(
            centre + complex(spoke.real * half, spoke.imag * height * (0.7 if spoke.imag > 0 else 1))
        )
    return Shape(scallops(stops + stops[:1]))


def scatter(centre: complex, half: float, height: float, count: int, random: Random) -> list[complex]:
    """Return places spread evenly over an oval that reaches `half` across and `height` up."""
    start = random.uniform(0, 360)
    spokes = (
        polar(((n + 0.5) / count) ** 0.5, start + n * GOLDEN_ANGLE + random.uniform(-9, 9))
        for n in range(count)
    )
    return [centre + complex(spoke.real * half, spoke.imag * height) for spoke in spokes]


def strewn(shape: Shape, places: list[complex], size: float, random: Random) -> list[Shape]:
    """Return `shape` at each place, each turned its own way and about `size` large."""
    return [shape.moved(at, polar(size * random.uniform(0.8, 1.15), random.uniform(0, 360))) for at in places]
