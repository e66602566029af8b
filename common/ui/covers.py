"""Drawing a game's cover, and a caption under part of a picture."""

from collections.abc import Callable

from pygame import FRect

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, fit

COVER_SHAPE = 0.6  # height over width


def caption(
    canvas: Canvas, words: str, centre: tuple[float, float], width: float, *, bold: bool = False
) -> None:
    """A line under part of a picture."""
    rect = box(centre, width, 22)
    canvas.text(words, rect, theme.BODY, theme.INK if bold else theme.SOFT, bold=bold, align="centre")


def draw_cover(canvas: Canvas, rect: FRect, name: str) -> None:
    """A game's cover in a frame, as large as the room allows."""
    picture = fit(rect, COVER_SHAPE)
    canvas.image(name, picture)
    canvas.panel(picture.inflate(4, 4), None, theme.INK, radius=5, line=2.5)


def cover(name: str) -> Callable[[Canvas, FRect], None]:
    return lambda canvas, rect: draw_cover(canvas, rect, name)
