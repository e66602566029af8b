"""The place where the game is played: a veranda that looks over a lawn, with beds of raked gravel.

All of it is painted once, into the backdrop. It is drawn to the layout, so it fits a window of any shape.
"""

import math
from collections.abc import Callable, Iterator
from itertools import count, cycle, takewhile
from random import Random

import pygame
from pygame import FRect
from pygame.typing import Point

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, square
from ohanami.ui.table.layout import Layout, Mat

GRAVEL = "#e7dec3"
_FURROW = "#d3c7a4"
_KERB = "#7d7a5a"
_SKY = ("#f3c9c6", "#fbefdc")
# The signs let the sky show through, so whatever stands in it is pale.
_MOUNTAINS = ("#c9cfdd", "#aebfd0")
_FAR_BLOSSOM = ("#efb3c0", "#f9d9da")
_LAWN = ("#b5c98a", "#7fa061")
_GRASS = "#5f8449"
_PLANKS = ("#b58d60", "#ae8559", "#ba9468")
_GRAIN = "#a17a50"
_JOINT = "#77553a"

_EMBLEMS = ("maple", "pine", "iris", "lantern")
_PLANK = 31


def emblem(seat: int) -> str:
    """The picture that stands for a seat where there is no room for its name."""
    return f"common/ornament-{_EMBLEMS[seat]}"


def paint(canvas: Canvas, layout: Layout) -> None:
    random = Random(0)  # the same garden every time
    _paint_distance(canvas, layout, random)
    _paint_lawn(canvas, layout, random)
    _paint_veranda(canvas, layout.veranda, random)
    for seat, mat in layout.mats.items():
        canvas.panel(mat.sign, theme.LIGHT + "b8", theme.LIGHT)
        for lane in mat.lanes:
            _paint_bed(canvas, lane, emblem(seat), mat.card_width)
        if mat.portrait:
            _paint_corner(canvas, mat, mat.portrait, emblem(seat))
        elif seat != layout.order[0]:
            _paint_path(canvas, mat)
    for x in (layout.room.left - 90, layout.room.right + 90):  # seen only in a very wide window
        for index, y in enumerate(_steps(layout.room.y + 145, layout.veranda, 125)):
            _plant(canvas, f"common/ornament-{('cherry', 'pine', 'azalea')[index % 3]}", (x, y), 150)


def _steps(start: float, stop: float, step: float) -> Iterator[float]:
    return takewhile(lambda value: value < stop, count(start, step))


def _fade(canvas: Canvas, top: float, bottom: float, colours: tuple[theme.Colour, theme.Colour]) -> None:
    band = canvas.pixels(FRect(0, top, canvas.rect.w, bottom - top + 1))
    for y in range(band.h):
        shade = pygame.Color(colours[0]).lerp(colours[1], y / band.h)
        canvas.surface.fill(shade, (0, band.y + y, band.w, 1))


def _ridge(canvas: Canvas, foot: float, height: Callable[[float], float], colour: theme.Colour) -> None:
    """Land across the whole canvas, as high above `foot` as `height` says for each x."""
    scale = canvas.scale
    skyline = [(x * scale, (foot - height(x)) * scale) for x in _steps(0, canvas.rect.w + 4, 4)]
    pygame.draw.polygon(canvas.surface, colour, [*skyline, (skyline[-1][0], foot * scale), (0, foot * scale)])
    pygame.draw.aalines(canvas.surface, colour, False, skyline)


def _plant(canvas: Canvas, picture: str, foot: Point, size: float) -> None:
    canvas.image(picture, square((foot[0], foot[1] - 0.44 * size), size))


def _paint_distance(canvas: Canvas, layout: Layout, random: Random) -> None:
    horizon = layout.horizon
    _fade(canvas, layout.area.y - theme.HEADER, horizon, _SKY)
    tallest = 0.8 * (horizon - layout.area.y)

    def peaks(span: float, share: float) -> Callable[[float], float]:
        return lambda x: share * tallest * (0.9 - 0.6 * abs(math.sin(x / span + 1)) + 0.1 * math.sin(x / 31))

    _ridge(canvas, horizon, peaks(97, 1), _MOUNTAINS[0])
    _ridge(canvas, horizon, peaks(61, 0.7), _MOUNTAINS[1])
    _ridge(canvas, horizon, lambda x: 12, _FAR_BLOSSOM[0])
    for colour, rise in zip(_FAR_BLOSSOM, (14, 6), strict=True):
        for x in _steps(0, canvas.rect.w + 10, 9):
            y = horizon - rise - 6 * math.sin(x / 23 + rise) - random.uniform(-3, 3)
            canvas.disc((x, y), random.choice((14, 18, 22)), colour)


def _paint_lawn(canvas: Canvas, layout: Layout, random: Random) -> None:
    top, bottom = layout.horizon, layout.veranda
    _ridge(canvas, top + 1, lambda x: 4 + 2.5 * math.sin(x / 70), _LAWN[0])
    _fade(canvas, top, bottom, _LAWN)
    for _tuft in range(round(canvas.rect.w * (bottom - top) / 1500)):
        x, y = random.uniform(0, canvas.rect.w), random.uniform(top + 12, bottom)
        for lean in (-3, 0, 3):
            canvas.line((x + lean / 3, y), (x + lean, y - 6 + abs(lean) / 2), _GRASS, 0.7)
    _scatter_petals(canvas, FRect(0, top + 8, canvas.rect.w, bottom - top - 8), 8, random)


def _scatter_petals(canvas: Canvas, rect: FRect, size: float, random: Random) -> None:
    for _petal in range(round(rect.w * rect.h / (50 * size**2))):
        centre = random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom)
        name = f"common/petal-{random.randint(1, 3)}"
        canvas.image(name, square(centre, size), angle=random.randrange(0, 360, 40))


def _paint_veranda(canvas: Canvas, top: float, random: Random) -> None:
    width = canvas.rect.w
    canvas.shadow(FRect(-20, top, width + 40, 30), radius=0, drop=-4)
    for y, colour in zip(_steps(top, canvas.rect.h, _PLANK), cycle(_PLANKS)):
        canvas.fill(FRect(0, y, width, _PLANK + 1), colour)
        for _streak in range(round(width / 45)):
            start = random.uniform(-100, width), y + random.uniform(4, _PLANK - 3)
            canvas.fill(FRect(start, (random.uniform(40, 220), 0.7)).clip(canvas.rect), _GRAIN)
        for x in _steps(random.uniform(0, 380), width, 380):
            canvas.fill(FRect(x, y, 1, _PLANK), _JOINT)
        canvas.fill(FRect(0, y, width, 1.2), _JOINT)
    canvas.fill(FRect(0, top - 1, width, 5), _JOINT)
    _scatter_petals(canvas, FRect(0, top + 10, width, canvas.rect.h - top), 12, random)


def _paint_bed(canvas: Canvas, lane: FRect, picture: str, card_width: float) -> None:
    """An empty garden: gravel raked lengthwise, and in rings about its owner's emblem."""
    canvas.shadow(lane, radius=8, blur=2, drop=1.5)
    canvas.panel(lane, GRAVEL, _KERB, radius=8, line=1.2)
    furrows = round(lane.w / 7)
    for index in range(1, furrows):
        canvas.fill(box((lane.x + lane.w * index / furrows, lane.centery), 1, lane.h - 12), _FURROW)
    for diameter in _steps(0, 20, 9):
        canvas.disc(lane.center, lane.w - 6 - diameter, GRAVEL, _FURROW)
    canvas.image(picture, square(lane.center, 0.5 * card_width), tint=theme.EDGE)
    for icon, y in (("up", lane.y + 12), ("down", lane.bottom - 12)):
        canvas.disc((lane.centerx, y), 17, GRAVEL)
        canvas.icon(icon, (lane.centerx, y), 15, theme.FADED)


def _paint_corner(canvas: Canvas, mat: Mat, portrait: FRect, picture: str) -> None:
    """Beside a wide mat's gardens: a cherry tree on the skyline, and the seat's own emblem."""
    size, (x, foot) = portrait.w, portrait.midbottom
    _plant(canvas, "common/ornament-cherry", (x, mat.rect.y + size), size)
    canvas.image(picture, portrait)
    _plant(canvas, "common/ornament-rocks", (x - 0.26 * size, foot + 6), 0.34 * size)
    _plant(canvas, "common/ornament-azalea", (x + 0.24 * size, foot + 8), 0.44 * size)


def _paint_path(canvas: Canvas, mat: Mat) -> None:
    """Stepping stones between a mat and its neighbour on the left."""
    x = mat.rect.x - 5
    for index, y in enumerate(_steps(mat.gardens.y + 34, mat.gardens.bottom, 20)):
        canvas.image(f"common/stone-{index % 3 + 1}", square((x + 2 * math.sin(2 * index), y), 15), alpha=0.7)
    _plant(canvas, "common/ornament-azalea", (x, mat.gardens.y + 20), 28)
