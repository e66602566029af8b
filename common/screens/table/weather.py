"""The mood of a result: a shower of petals for a win, and a warm evening with fireflies for a loss."""

import math
import random
from functools import cache

from common.ui import art
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import square

_PETALS, _FIREFLIES = 40, 22
_SHOWER_SECONDS = 3  # over which the petals, or the fireflies, set out
_FIREFLY_SECONDS = 11
# The evening's light from the top of the picture to the bottom, and the glow that the low sun adds to it.
_LIGHT = ("#cfa8e6", "#ffbfae", "#ffe2c0", "#fff0dc", "#faeae4", "#ece0ea", "#dcd0e6")
_GLOW = ("#ff9a6a00", "#ffb06040", "#ffd88020", "#ffd88000", "#ffd88000", "#ffd88000", "#ffd88000")
_HALO, _SPARK = "#fff08a16", "#fffde6"


def draw_petal_shower(canvas: Canvas, since: float) -> None:
    """It falls once, from the canvas's time `since`."""
    for number in range(_PETALS):
        canvas.living(drawing(_draw_petal, number, since))


def draw_evening(canvas: Canvas, since: float) -> None:
    """The fireflies come and go once, as they are costly to draw. The light stays."""
    size = canvas.surface.size
    canvas.multiply(canvas.cache.get(("evening light", size), lambda: art.gradient(size, *_LIGHT)))
    canvas.blit(canvas.cache.get(("evening glow", size), lambda: art.gradient(size, *_GLOW)), (0, 0))
    for number in range(_FIREFLIES):
        canvas.living(drawing(_draw_firefly, number, since))


@cache
def _chances(number: int) -> tuple[float, float, float]:
    chance = random.Random(number)
    return chance.random(), chance.random(), chance.random()


def _draw_petal(canvas: Canvas, number: int, since: float) -> None:
    across, start, weight = _chances(number)
    fallen = (canvas.time - since - _SHOWER_SECONDS * start) / (3 + 2 * weight)
    if 0 < fallen < 1:
        x = across * canvas.rect.w + 40 * math.sin(7 * fallen + 6 * weight) + 120 * (fallen - 0.5)
        rect = square((x, fallen * (canvas.rect.h + 60) - 30), 18 + 5 * (number % 3))
        canvas.image(f"common/petal-{number % 3 + 1}", rect, angle=20 * round(24 * (fallen + weight)))


def _draw_firefly(canvas: Canvas, number: int, since: float) -> None:
    across, start, height = _chances(number)
    flown = (canvas.time - since - _SHOWER_SECONDS * start) / _FIREFLY_SECONDS
    if 0 < flown < 1:
        x = across * canvas.rect.w + 36 * math.sin(6 * flown + number)
        y = (0.38 + 0.4 * height) * canvas.rect.h - 70 * flown + 12 * math.sin(11 * flown + 2 * number)
        brightness = min(6 * flown, 6 - 6 * flown, 1) * (0.75 + 0.25 * math.sin(26 * flown + number))
        canvas.cached_picture("firefly", square((x, y), 30), _paint_firefly, alpha=brightness)


def _paint_firefly(canvas: Canvas) -> None:
    for diameter in range(30, 6, -2):
        canvas.disc(canvas.rect.center, diameter, _HALO)
    canvas.disc(canvas.rect.center, 6, _SPARK)
