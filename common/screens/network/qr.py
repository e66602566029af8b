"""A QR code, with every module a whole number of pixels so that a camera reads it at any size."""

import functools

import pygame
from pygame import FRect, Surface

from common.ui import theme
from common.ui.canvas import Canvas

_QUIET_ZONE = 4  # modules, as the standard asks


def draw_qr_code(canvas: Canvas, rect: FRect, text: str) -> None:
    canvas.panel(rect, theme.WHITE, theme.GOLD, line=2)
    canvas.put(_picture(text, min(canvas.pixel_size(rect.inflate(-10, -10).size))), rect.center)


@functools.lru_cache(maxsize=1)
def _picture(text: str, most_pixels: int) -> Surface:
    import segno  # nothing but a lobby needs it

    code = segno.make_qr(text, error="m")
    modules = Surface(code.symbol_size(border=_QUIET_ZONE), depth=32)
    for y, line in enumerate(code.matrix_iter(border=_QUIET_ZONE)):
        for x, dark in enumerate(line):
            modules.set_at((x, y), theme.INK if dark else theme.WHITE)
    return pygame.transform.scale_by(modules, max(1, most_pixels // modules.width))
