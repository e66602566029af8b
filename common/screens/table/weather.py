"""The mood of a result: a shower of petals for a win, and one of rain at dusk for a loss."""

import math
import random
from functools import cache

from common.ui import art
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box, square

_PETALS, _DROPS = 40, 36
_SHOWER_SECONDS = 3  # over which the petals set out
_DUSK = ("#8d93d0", "#d0d7f2")  # the light at the top and at the bottom
_FALLS = 4  # each drop falls between once and twice as many times as this
_RAIN = "#eef3fc"
_SLANT = 10  # degrees


def draw_petal_shower(canvas: Canvas, since: float) -> None:
    """It falls once, from the canvas's time `since`."""
    for number in range(_PETALS):
        canvas.living(drawing(_draw_petal, number, since))


def draw_rain(canvas: Canvas, since: float) -> None:
    """The rain thins and stops, as it is costly to draw. The dusk stays."""
    canvas.multiply(
        canvas.cache.get(("dusk", canvas.surface.size), lambda: art.gradient(canvas.surface.size, *_DUSK))
    )
    for number in range(_DROPS):
        canvas.living(drawing(_draw_drop, number, since))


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


def _draw_drop(canvas: Canvas, number: int, since: float) -> None:
    across, start, weight = _chances(number)
    fall, fallen = divmod((canvas.time - since) / (1.7 - 0.6 * weight) + start, 1)
    if fall > _FALLS + number % _FALLS:
        return
    y, length = fallen * canvas.rect.h, 26 + 12 * (number % 3)
    x = (across + 0.618 * fall) % 1 * 1.1 * canvas.rect.w - math.tan(math.radians(_SLANT)) * y
    canvas.cached_picture(
        "rain", box((x, y), 1.6, length), _paint_streak, alpha=0.35 + 0.4 * weight, angle=_SLANT
    )


def _paint_streak(canvas: Canvas) -> None:
    canvas.fill(canvas.rect, _RAIN)
