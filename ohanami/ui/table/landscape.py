"""Paints the landscape behind the game: a veranda, a lawn that streams divide, and the river beyond.

It is painted once, into a backdrop, and to the layout, so it fits a window of any shape.
"""

import math
from collections.abc import Callable, Iterator
from itertools import count, cycle, pairwise, takewhile
from random import Random

import pygame
from pygame import FRect
from pygame.typing import Point

from common.ui import art, theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box, square
from common.ui.petals import draw_petals
from ohanami.ui.table.layout import Layout, Terrace
from ohanami.ui.table.scenery import draw_ripple

_SKY = ("#f2bfc6", "#fdf0dc")
_LAWN = ("#a9c483", "#8fb46c")  # the first continues the picture of the horizon
_TRODDEN = "#b9cd8f"
_FLOWERS = ("#fffaf0", "#f7e08a", "#d9c8f0")
_GRASS = "#769c58"
_BANK, _WATER, _CURRENT = "#7a9c62", "#8fc3dc", "#d5ecf3"
_RIVER, _BLENDS = "#bfdde8", 6
_PLANKS = ("#a87f55", "#a1784f", "#ad865c")
_GRAIN = "#946e47"
_JOINT = "#6b4a31"

_PLANK = 31
_HORIZON_SHAPE = 8  # its width to its height
_PEAK = 0.333  # how far along it the mountain stands

Course = Callable[[float], tuple[float, float]]  # the middle and the width of a path, at each y


def steps(start: float, stop: float, step: float) -> Iterator[float]:
    return takewhile(lambda value: value < stop, count(start, step))


def paint_table(canvas: Canvas, layout: Layout) -> None:
    random = Random(0)  # the same garden every time
    paint_distance(canvas, (layout.room.centerx, layout.horizon), layout.horizon_height)
    paint_lawn(canvas, FRect(0, layout.horizon, canvas.rect.w, layout.veranda - layout.horizon), 1, random)
    for terrace in layout.terraces:
        for lane in (lane for mat in terrace.mats for lane in mat.lanes):
            _paint_path(canvas, lane, terrace.top - 2, terrace.bottom)
    for terrace in layout.terraces[1:]:
        _paint_brook(canvas, terrace.top, random)
    for x, terrace in _streams(layout):
        _paint_stream(canvas, x, layout, terrace, random)
    for x in (layout.room.left - 90, layout.room.right + 90):  # seen only in a very wide window
        for index, y in enumerate(steps(layout.horizon + 60, layout.veranda, 110)):
            plant(canvas, f"common/ornament-{('cherry', 'pine', 'azalea')[index % 3]}", (x, y), 150)
    paint_veranda(canvas, layout.veranda, random)


def draw_ripples(canvas: Canvas, layout: Layout) -> None:
    """Animate a ripple in each stream."""
    for number, (x, terrace) in enumerate(_streams(layout)):
        y = terrace.top + (0.75, 0.4, 0.6)[number] * (terrace.bottom - terrace.top - 60)
        middle, width = _stream(x, layout)(y)
        canvas.living(drawing(draw_ripple, (middle, y), width + 2, number))


def draw_drifting_petals(canvas: Canvas, layout: Layout) -> None:
    area = layout.area
    draw_petals(canvas, FRect(area.x, area.y, area.w, layout.veranda - area.y), 7, 13)


def paint_distance(canvas: Canvas, foot: Point, height: float) -> None:
    """Paint the sky, and the far bank with its mountain above the point `foot`."""
    x, y = foot[0], foot[1]
    _fade(canvas, 0, y - 0.4 * height, _SKY)
    canvas.fill(FRect(0, y - 0.4 * height, canvas.rect.w, 0.4 * height), _SKY[1])
    sun = x + 0.42 * height, y - 0.74 * height
    for size, colour in ((0.74, "#fff6e030"), (0.56, "#fff6e050"), (0.4, "#fffaf0")):
        canvas.disc(sun, size * height, colour)
    draw_far_bank(canvas, foot, height)


def draw_far_bank(canvas: Canvas, foot: Point, height: float) -> None:
    height = round(height * canvas.scale) / canvas.scale  # whole pixels, so that the copies meet
    x, y, width = foot[0], foot[1], _HORIZON_SHAPE * height
    for left in steps((x - _PEAK * width) % width - width, canvas.rect.w, width - 1):
        canvas.image("ohanami/horizon", FRect(left, y - height, width, height))


def paint_haze(canvas: Canvas, top: float, bottom: float) -> None:
    """Morning mist, thickest half way, which keeps the far bank's trees apart from the player's."""
    band = canvas.pixels(FRect(0, top, canvas.rect.w, bottom - top))
    mist = art.blank(band.size)
    for y in range(band.h):
        colour = pygame.Color(_SKY[1])
        colour.a = round(105 * math.sin(math.pi * y / band.h))
        mist.fill(colour, (0, y, band.w, 1))
    canvas.blit(mist, band.topleft)


def paint_lawn(canvas: Canvas, rect: FRect, size: float, random: Random) -> None:
    """Paint grass, flowers and fallen petals. The tufts grow to `size` towards the viewer."""
    _fade(canvas, rect.top - 1, rect.bottom, _LAWN)
    for _tuft in range(round(rect.w * rect.h / 1100 / size)):
        x, depth = random.uniform(0, rect.w), random.random()
        y, tall = rect.y + depth * rect.h, size * (0.5 + 0.5 * depth)
        for lean in (-3, 0, 3):
            canvas.line(
                (x + tall * lean / 3, y), (x + tall * lean, y - tall * (6 - abs(lean) / 2)), _GRASS, 0.7
            )
    for _patch in range(round(rect.w * rect.h / 5000 / size)):
        x, y, colour = random.uniform(0, rect.w), random.uniform(rect.y, rect.bottom), random.choice(_FLOWERS)
        for _flower in range(5):
            centre = x + size * random.uniform(-9, 9), y + size * random.uniform(-3, 3)
            canvas.disc(centre, size * (1.6 + (y > rect.centery)), colour)
    scatter_petals(canvas, rect, 7 * size, random)


def paint_ribbon(
    canvas: Canvas, course: Course, top: float, bottom: float, colour: theme.Colour, margin: float = 0
) -> None:
    """Paint a winding path or stream, `margin` wider than its course."""
    rungs = [(y, *course(y)) for y in (*steps(top, bottom, 3), bottom)]
    left = [(x - (width + margin) / 2, y) for y, x, width in rungs]
    right = [(x + (width + margin) / 2, y) for y, x, width in rungs]
    canvas.polygon([*left, *reversed(right)], colour)


def paint_stepping_stone(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect.move(0, 0.14 * rect.h), "#a9ad7f", None, radius=rect.h / 2)
    canvas.panel(rect, "#ece8d0", None, radius=rect.h / 2)


def plant(canvas: Canvas, picture: str, foot: Point, size: float) -> None:
    canvas.image(picture, square((foot[0], foot[1] - 0.44 * size), size))


def scatter_petals(canvas: Canvas, rect: FRect, size: float, random: Random) -> None:
    for _petal in range(round(rect.w * rect.h / (70 * size**2))):
        centre = random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom)
        name = f"common/petal-{random.randint(1, 3)}"
        canvas.image(name, square(centre, size), angle=random.randrange(0, 360, 40))


def paint_veranda(canvas: Canvas, top: float, random: Random) -> None:
    width = canvas.rect.w
    if top >= canvas.rect.h:
        return
    canvas.shadow(FRect(-20, top, width + 40, 30), radius=0, drop=-4)
    for y, colour in zip(steps(top, canvas.rect.h, _PLANK), cycle(_PLANKS)):
        canvas.fill(FRect(0, y, width, _PLANK + 1), colour)
        for _streak in range(round(width / 45)):
            start = random.uniform(-100, width), y + random.uniform(4, _PLANK - 3)
            canvas.fill(FRect(start, (random.uniform(40, 220), 0.7)).clip(canvas.rect), _GRAIN)
        for x in steps(random.uniform(0, 380), width, 380):
            canvas.fill(FRect(x, y, 1, _PLANK), _JOINT)
        canvas.fill(FRect(0, y, width, 1.2), _JOINT)
    canvas.fill(FRect(0, top - 1, width, 4), _JOINT)
    scatter_petals(canvas, FRect(0, top + 10, width, canvas.rect.h - top), 11, random)


def _fade(canvas: Canvas, top: float, bottom: float, colours: tuple[theme.Colour, theme.Colour]) -> None:
    band = canvas.pixels(FRect(0, top, canvas.rect.w, bottom - top + 1))
    for y in range(band.h):
        shade = pygame.Color(colours[0]).lerp(colours[1], y / band.h)
        canvas.surface.fill(shade, (0, band.y + y, band.w, 1))


def _paint_path(canvas: Canvas, lane: FRect, top: float, bottom: float) -> None:
    """Paint the path of stepping stones along which one garden grows."""

    def course(y: float) -> tuple[float, float]:
        depth = (y - top) / (bottom - top)
        sway = min(0.11 * lane.w, 14) * math.sin(9 * depth + lane.x)
        return lane.centerx + sway, min(0.34 * lane.w, 40) * (0.55 + 0.45 * depth) + 14 * max(
            0, 1 - 24 * depth
        ) ** 2

    paint_ribbon(canvas, course, top, bottom, _TRODDEN)
    for index, y in enumerate(steps(top + 22, bottom, 21)):
        x, width = course(y)
        paint_stepping_stone(canvas, box((x + 0.1 * width * (-1) ** index, y), 0.5 * width, 0.27 * width))


def _streams(layout: Layout) -> list[tuple[float, Terrace]]:
    return [
        ((left.rect.right + right.rect.left) / 2, terrace)
        for terrace in layout.terraces
        for left, right in pairwise(terrace.mats)
    ]


def _stream(x: float, layout: Layout) -> Course:
    def course(y: float) -> tuple[float, float]:
        depth = max(0, (y - layout.river) / (layout.veranda - layout.river))
        return x + 3.5 * math.sin(y / 21 + x), 7 + 10 * depth**0.6 + 2 * math.sin(y / 13) + 26 * max(
            0, 1 - 16 * depth
        ) ** 2

    return course


def _paint_brook(canvas: Canvas, y: float, random: Random) -> None:
    """Paint the water that runs across the lawn, between two rows of mats."""
    course = [(x, y + 3 * math.sin(x / 37)) for x in steps(0, canvas.rect.w + 6, 6)]
    for reach, colour in ((10, _BANK), (8, _WATER)):
        canvas.polygon(
            [*((x, y - reach) for x, y in course), *((x, y + reach) for x, y in course[::-1])], colour
        )
    for x, middle in course[::5]:
        canvas.panel(box((x, middle + random.uniform(-4, 4)), 9, 1.4), _CURRENT, None)


def _paint_stream(canvas: Canvas, x: float, layout: Layout, terrace: Terrace, random: Random) -> None:
    course, farthest = _stream(x, layout), terrace is layout.terraces[0]
    paint_ribbon(canvas, course, terrace.top + (-6 if farthest else 8), terrace.bottom - 4, _BANK, 4)
    paint_ribbon(canvas, course, terrace.top, terrace.bottom, _WATER)
    for step in range(_BLENDS + 1) if farthest else ():  # from the river's colour to its own
        shade = pygame.Color(_RIVER).lerp(_WATER, step / _BLENDS)
        paint_ribbon(canvas, course, layout.river + 5 * step, terrace.bottom, shade.hex[:7])
    for index, y in enumerate(steps(terrace.top + 8, terrace.bottom, 17)):
        middle, width = course(y)
        glint = box(
            (middle + random.uniform(-0.2, 0.2) * width, y + random.uniform(-4, 4)), 0.34 * width, 1.4
        )
        canvas.panel(glint, _CURRENT, None)
        if index % 5 == 2:
            plant(canvas, "common/ornament-iris", (middle + 0.5 * width * (-1) ** index, y), 17)
        elif index % 2:
            bank = middle + random.choice((-0.55, 0.55)) * width, y
            canvas.image(f"common/stone-{index % 3 + 1}", square(bank, random.choice((6, 8))))
