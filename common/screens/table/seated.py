"""A side's picture at the end of a game that has no view of its own to show."""

from typing import Any

from pygame import FRect, Vector2

from common.parts.manifest import Manifest
from common.screens.lawn import draw_cushion, paint_lawn
from common.screens.table.standings import Standing, draw_faces
from common.ui.canvas import Canvas
from common.ui.layout import square


def draw_on_the_lawn(canvas: Canvas, area: FRect, game: Manifest[Any, Any, Any], standing: Standing) -> None:
    far = Vector2(area.centerx, area.y + 0.52 * area.h)
    canvas.backdrop(("lawn", game.id, tuple(far)), lambda layer: paint_lawn(layer, game, far, 1.5))
    foot = Vector2(area.centerx, area.bottom - 56)
    draw_cushion(canvas, foot, standing.colour, scale=1.5)
    draw_faces(canvas, square(foot - (0, 66), 140), standing)
