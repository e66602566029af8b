"""The ground of a garden: raked gravel while it is empty, and then a bed of moss that grows with it."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from common.table.frame import ScreenPose
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, inset, square
from ohanami.ui.table.landscape import GRAVEL

_MOSS, _RIM, _FURROW = "#d9e7ad", "#6c9350", "#d0c79c"
GLOW = "#ffe27a"
_CORNER = 46  # at the most
_SPACING = 4  # between the points of an outline


def draw_moss(canvas: Canvas, at: ScreenPose, width: float) -> None:
    """Its height is the piece's size."""
    rect = box(at.centre, width, at.rest_size)
    canvas.cached_picture("moss", rect, _paint_moss, zoom=(1, at.size / at.rest_size))


def draw_gravel(canvas: Canvas, at: ScreenPose, width: float) -> None:
    canvas.cached_picture("gravel", box(at.centre, width, at.size), _paint_gravel)


def draw_glow(canvas: Canvas, rect: FRect) -> None:
    """Round a bed that the aimed card fits."""
    canvas.cached_picture("glow", rect, partial(_paint_shape, fill=GLOW, rim=theme.WHITE, line=2))


def corner_of(rect: FRect) -> float:
    return min(0.42 * rect.w, 0.48 * rect.h, _CORNER)


def _outline(rect: FRect, waves: float) -> Iterator[Vector2]:
    """A rounded rect whose edge wanders inwards, by up to `waves`."""
    corner = corner_of(rect)
    core = inset(rect, corner)
    ends = [Vector2(each) for each in (core.bottomright, core.bottomleft, core.topleft, core.topright)]
    for quarter, (start, end) in enumerate(zip(ends, ends[1:] + ends[:1], strict=True)):
        length = int(start.distance_to(end) / _SPACING)
        spine = [(start, 90 * quarter + turn) for turn in range(0, 91, 6)]
        spine += [(start.lerp(end, step / length), 90 * quarter + 90) for step in range(1, length)]
        for centre, angle in spine:
            outward = Vector2(1, 0).rotate(angle)
            x, y = centre + corner * outward
            wander = 0.5 + 0.3 * math.sin(y / 11 + x / 17) + 0.2 * math.sin(y / 5.3 - x / 7)
            yield centre + (corner - waves * wander) * outward


def _paint_shape(
    canvas: Canvas, *, fill: theme.Colour, rim: theme.Colour, line: float, waves: float = 0
) -> None:
    canvas.surface.fill(rim + "00")
    canvas.polygon(_outline(inset(canvas.rect, 1), waves), rim)
    canvas.polygon(_outline(inset(canvas.rect, 1 + line), waves), fill)


def _paint_moss(canvas: Canvas) -> None:
    _paint_shape(canvas, fill=_MOSS, rim=_RIM, line=1.6, waves=5)
    _paint_edging(canvas)


def _paint_gravel(canvas: Canvas) -> None:
    rect = canvas.rect
    _paint_shape(canvas, fill=GRAVEL, rim=_RIM, line=1.6, waves=5)
    for margin in range(10, int(min(rect.size) / 2) - 10, 5):
        ring = inset(rect, margin)
        canvas.panel(ring, None, _FURROW, radius=corner_of(ring))
    canvas.icon("plus", rect.center, 20, theme.FADED)
    _paint_edging(canvas)


def _paint_edging(canvas: Canvas) -> None:
    """Pebbles, in twos and threes."""
    size = min(8, canvas.rect.w / 11)
    for index, point in enumerate(_outline(inset(canvas.rect, size / 2), 3)):
        if index % 19 in (3, 5) or index % 38 == 7:
            canvas.image(f"common/stone-{index % 3 + 1}", square(point, size - index % 19 // 4 * 2))
