"""Leaves, florets and the masses that they make."""

from random import Random

from tools.art.shapes import Knot, Shape, loop, polar

LEAF = loop("0,0! 0.45,-0.2 1,0! 0.45,0.2")
GOLDEN_ANGLE = 137.508


def floret(petals: int, waist: float = 0.45) -> Shape:
    """Return a plain flower of radius 1, whose round petals meet `waist` from its middle."""
    steps = range(3 * petals)
    return Shape([Knot(polar(1 if n % 3 else waist, 120 * n / petals), corner=not n % 3) for n in steps])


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
