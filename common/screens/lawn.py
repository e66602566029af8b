"""A lawn in a game's own countryside, on which its players sit before and after playing."""

import random
from typing import Any

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from common.plugin.manifest import Manifest
from common.ui import art, theme
from common.ui.canvas import Canvas
from common.ui.layout import box, square

_SKY = ("#f3d0c8", "#f9efdc")
_GRASS = ("#adc583", "#c3d59a")
_HORIZON = 220  # its height; the picture is 8 or 9 times as wide
_LANDMARK = 150
_CUSHION = (147, 84)


def paint_lawn(canvas: Canvas, game: Manifest[Any, Any, Any], far: Vector2, scale: float = 1) -> None:
    """`far` is the middle of the lawn's far edge, round which the game's landmarks stand."""
    width, height = canvas.rect.size
    _fade(canvas, FRect(0, 0, width, far.y), _SKY)
    _fade(canvas, FRect(0, far.y - 1, width, height - far.y + 2), _GRASS)
    tall = max(min(_HORIZON * scale, far.y - 12), width / 8)
    canvas.image(game.horizon, box((width / 2, far.y - tall / 2), 9 * tall, tall))
    chance = random.Random(0)
    for number in range(60):
        place = chance.uniform(0, width), chance.uniform(far.y + 20, height)
        canvas.image(f"common/petal-{number % 3 + 1}", square(place, 11), angle=60 * number)
    middle = (len(game.landmarks) - 1) / 2
    for index, name in sorted(enumerate(game.landmarks), key=lambda each: -abs(each[0] - middle)):
        side = _LANDMARK * scale * (1 - 0.2 * abs(index - middle))
        foot = far + Vector2(0.68 * _LANDMARK * (index - middle), 44 - 12 * abs(index - middle)) * scale
        canvas.image(name, square(foot - (0, side / 2), side))


def draw_cushion(
    canvas: Canvas, centre: Point, colour: theme.Colour, *, alpha: float = 1, scale: float = 1
) -> None:
    def paint(layer: Canvas) -> None:
        cushion = art.picture("common/cushion", layer.surface.size)
        cushion.fill(pygame.Color(colour).lerp(theme.WHITE, 0.22), special_flags=pygame.BLEND_RGB_MULT)
        layer.blit(cushion)

    canvas.cached_picture(("cushion", colour), box(centre, *Vector2(_CUSHION) * scale), paint, alpha=alpha)


def _fade(canvas: Canvas, rect: FRect, colours: tuple[theme.Colour, theme.Colour]) -> None:
    area = canvas.pixels(rect)
    canvas.blit(art.gradient(area.size, *colours), area.topleft)
