"""Smooth outlines through points. A point is a complex number: x + y * 1j, with y downwards.

An outline is written as the points it passes through, such as "0,0! 5,3 10,0!".
It bends smoothly at each point, except at a corner, which is marked with "!".
"""

import cmath
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# A handle of this share of its chord makes four points into a nearly true circle.
HANDLE = 0.37
# An outline wider than this needs only one decimal.
LARGE = 15
# In path data: a zero before the point, and a separator where a sign or a second point starts a new number.
# Phones load these pictures too.
_NEEDLESS = re.compile(r"(?<![\d.])0(?=\.)|[ ,](?=-)|(?:(?<=\.\d)|(?<=\.\d\d))[ ,](?=0\.)")


class Knot(NamedTuple):
    """A point that an outline passes through."""

    point: complex
    corner: bool = False


Bezier = tuple[complex, complex, complex, complex]


@dataclass(frozen=True)
class Shape:
    """An open or closed outline."""

    knots: Sequence[Knot]
    closed: bool = True

    def moved(self, offset: complex, factor: complex = 1) -> "Shape":
        """Scale and turn about the origin by `factor`, then shift by `offset`."""
        knots = [Knot(point * factor + offset, corner) for point, corner in self.knots]
        return Shape(knots, self.closed)

    def at(self, share: float) -> complex:
        """Return the point `share` (0 to 1) of the way through the knots."""
        beziers = list(self._beziers())
        index = min(int(share * len(beziers)), len(beziers) - 1)
        t = share * len(beziers) - index
        a, b, c, d = beziers[index]
        return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d

    def heading(self, share: float) -> complex:
        """Return the unit direction of travel at `at(share)`."""
        return _unit(self.at(min(share + 0.005, 1)) - self.at(max(share - 0.005, 0)))

    def path_data(self) -> str:
        """Return the outline as an SVG path's `d`, kept short because parsing takes time."""
        origin = self.knots[0].point
        digits = 1 if any(abs(point - origin) > LARGE for point, _ in self.knots) else 2

        def snap(point: complex) -> complex:
            return complex(round(point.real, digits), round(point.imag, digits))

        steps = [f"M{_pair(snap(origin))}"]
        for bezier in self._beziers():
            first, second, end = (snap(point) - snap(bezier[0]) for point in bezier[1:])
            if first == 0 and second == end:
                steps.append(f"l{_pair(end)}")
            else:
                steps.append(f"c{_pair(first)} {_pair(second)} {_pair(end)}")
        return _NEEDLESS.sub("", "".join(steps)) + ("z" if self.closed else "")

    def _beziers(self) -> Iterator[Bezier]:
        count = len(self.knots)
        for index in range(count if self.closed else count - 1):
            following = (index + 1) % count
            start, end = self.knots[index].point, self.knots[following].point
            reach = abs(end - start) * HANDLE
            first = start + self._tangent(index) * reach
            yield start, first, end - self._tangent(following) * reach, end

    def _tangent(self, index: int) -> complex:
        point, corner = self.knots[index]
        if corner or (not self.closed and index in (0, len(self.knots) - 1)):
            return 0
        before = self.knots[index - 1].point
        after = self.knots[(index + 1) % len(self.knots)].point
        return _unit(_unit(point - before) + _unit(after - point))


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0


def number(value: float) -> str:
    """Write a coordinate as briefly as two decimals allow."""
    # Systems differ in a sine's last digit, which must not decide a value that lies halfway.
    return f"{round(round(value, 9), 2) + 0:g}"


def _pair(point: complex) -> str:
    return f"{number(point.real)},{number(point.imag)}"


def polar(radius: float, degrees: float) -> complex:
    """Return the point `radius` from the origin, `degrees` clockwise from east."""
    return cmath.rect(radius, math.radians(degrees))


def points(text: str) -> list[complex]:
    """Read "x,y x,y ..." as points."""
    pairs = (word.rstrip("!").split(",") for word in text.split())
    return [complex(float(x), float(y)) for x, y in pairs]


def loop(text: str) -> Shape:
    """Read a closed outline."""
    corners = (word.endswith("!") for word in text.split())
    return Shape([Knot(*pair) for pair in zip(points(text), corners, strict=True)])


def curve(text: str) -> Shape:
    """Read an open outline."""
    return Shape(loop(text).knots, closed=False)


def through(*stops: complex, closed: bool = False) -> Shape:
    """Return a smooth outline through computed points."""
    return Shape([Knot(stop) for stop in stops], closed)


def polygon(*corners: complex) -> Shape:
    """Return a closed outline with straight sides."""
    return Shape([Knot(corner, corner=True) for corner in corners])


def box(x: float, y: float, width: float, height: float) -> Shape:
    """Return a rectangle."""
    origin = complex(x, y)
    return polygon(origin, origin + width, origin + complex(width, height), origin + height * 1j)


def mirrored(text: str) -> Shape:
    """Close the right half of an outline, which starts and ends on x = 0, with its reflection."""
    right = list(loop(text).knots)
    left = [Knot(-point.conjugate(), corner) for point, corner in reversed(right[1:-1])]
    return Shape(right + left)


def arc(centre: complex, radius: float, start: float, end: float, squash: float = 1) -> Shape:
    """Return part of a circle between two angles, flattened vertically by `squash`."""
    steps = max(3, round(abs(end - start) / 35))
    spokes = (polar(radius, start + (end - start) * step / steps) for step in range(steps + 1))
    return through(*(centre + complex(spoke.real, spoke.imag * squash) for spoke in spokes))


def ribbon(spine: Shape, widths: Sequence[float]) -> Shape:
    """Return the outline of a stroke whose width passes evenly through `widths`."""
    steps = max(2 * (len(spine.knots) - 1), len(widths) - 1)
    left, right = [], []
    for step in range(steps + 1):
        share = step / steps
        position = share * (len(widths) - 1)
        index = min(int(position), len(widths) - 2)
        width = widths[index] + (widths[index + 1] - widths[index]) * (position - index)
        centre, side = spine.at(share), spine.heading(share) * 0.5j * width
        left.append(Knot(centre + side, step in (0, steps)))
        right.append(Knot(centre - side, step in (0, steps)))
    return Shape(left + right[::-1])


def brushstroke(spine: Shape, width: float) -> Shape:
    """Return the outline of a stroke that swells from a point and tapers to one."""
    steps = len(spine.knots)
    left, right = [], []
    for step in range(1, steps):
        share = step / steps
        side = spine.heading(share) * 0.5j * width * math.sin(math.pi * share**0.85)
        left.append(Knot(spine.at(share) + side))
        right.append(Knot(spine.at(share) - side))
    return Shape([Knot(spine.at(0), corner=True), *left, Knot(spine.at(1), corner=True), *right[::-1]])


def oval(centre: complex, radius: float, squash: float = 1) -> Shape:
    """Return a circle, flattened vertically by `squash`."""
    spokes = (polar(radius, turn) for turn in range(0, 360, 90 if squash == 1 else 30))
    return through(*(centre + complex(spoke.real, spoke.imag * squash) for spoke in spokes), closed=True)
