"""Cherry petals that drift across a screen."""

import math
import random
from functools import cache

from pygame import FRect

from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import square

_TURN = 20  # degrees from one picture of a petal to the next


def draw_petals(canvas: Canvas, area: FRect, count: int = 9, size: float = 15) -> None:
    """At time 0, as in a still picture, none has come into sight yet."""
    for number in range(count):
        canvas.living(drawing(_draw_petal, area, number, size))


@cache
def _nature(number: int) -> tuple[float, float, float]:
    chance = random.Random(number)
    return chance.uniform(0, 9), chance.uniform(11, 17), chance.random()


def _draw_petal(canvas: Canvas, area: FRect, number: int, size: float) -> None:
    delay, seconds, phase = _nature(number)
    flight, fallen = divmod((canvas.time - delay) / seconds, 1)
    if flight < 0:
        return
    across = (phase + 0.618 * flight + 0.22 * fallen + 0.02 * math.sin(14 * fallen + 6 * phase)) % 1
    rect = square((area.x + across * area.w, area.y + fallen * area.h), size * (0.8 + 0.2 * (number % 3)))
    angle = _TURN * round(40 * fallen + 18 * phase)
    canvas.image(
        f"common/petal-{number % 3 + 1}", rect, angle=angle, alpha=min(1, 12 * fallen, 12 - 12 * fallen)
    )
