"""The picture at the end of a game that has no view of its own to show: the sides, seated on a lawn."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect, Vector2

from common.plugin.manifest import Manifest
from common.screens.lawn import draw_cushion, paint_lawn
from common.screens.table.standings import Standing, draw_faces
from common.ui.canvas import Canvas
from common.ui.layout import square

_APART, _BEHIND = 220, 34  # from one cushion to the next, and from the featured one to the others
_BORDER = (
    ("maple", -440, -150, 170),
    ("lantern", -420, 20, 130),
    ("pine", 330, -190, 150),
    ("azalea", 470, 36, 110),
)


def draw_on_the_lawn(
    canvas: Canvas, area: FRect, game: Manifest[Any, Any, Any], ranked: Sequence[Standing], side: int
) -> None:
    """Draw every side on a cushion, in the order of their plates and with `side` in front."""
    far, foot = Vector2(area.centerx, area.y + 0.5 * area.h), Vector2(area.centerx, area.bottom - 56)

    def paint(layer: Canvas) -> None:
        paint_lawn(layer, game, far, 1.5)
        for name, across, down, size in _BORDER:
            layer.image(f"common/ornament-{name}", square(foot + Vector2(across, down - size / 4), size))

    canvas.cached_backdrop(("lawn", game.id, tuple(area)), paint)
    for index, standing in sorted(enumerate(ranked), key=lambda each: each[1].side == side):
        featured = standing.side == side
        place = Vector2(_APART * (index - (len(ranked) - 1) / 2), 0 if featured else -_BEHIND)
        _draw_seated(canvas, foot + place, standing, 1.5 if featured else 0.95)


def _draw_seated(canvas: Canvas, foot: Vector2, standing: Standing, scale: float) -> None:
    draw_cushion(canvas, foot, standing.colour, scale=scale)
    draw_faces(canvas, square(foot - (0, 44 * scale), 92 * scale), standing)
