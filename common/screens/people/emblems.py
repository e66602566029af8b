"""Choosing an emblem."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.core.phrase import Phrase
from common.core.players import EMBLEMS
from common.i18n import say
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.layout import TIGHT, grid, square
from common.ui.portraits import emblem_art

_NAMES = {
    "blossom": Phrase("Cherry flower"),
    "maple": Phrase("Maple leaf"),
    "pine": Phrase("Pine tree"),
    "iris": Phrase("Iris"),
    "moon": Phrase("Moon"),
    "koi": Phrase("Carp"),
    "butterfly": Phrase("Butterfly"),
    "fan": Phrase("Fan"),
}


def draw_emblems(
    canvas: Canvas, rect: FRect, lines: int, chosen: str | None, choose: Callable[[str], object]
) -> None:
    for cell, emblem in zip(grid(rect, len(EMBLEMS) // lines, lines, TIGHT), EMBLEMS, strict=True):
        place, action = square(cell.center, min(cell.size)), partial(choose, emblem)
        widgets.medallion(
            canvas,
            f"emblem:{emblem}",
            place,
            emblem_art(emblem),
            action,
            selected=emblem == chosen,
            tip=say(_NAMES[emblem]),
        )
