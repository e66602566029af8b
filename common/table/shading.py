"""A place shaded by how much worse than the best move it is. The number says what the colour does."""

from pygame import FRect

from common.i18n import _
from common.ui import theme
from common.ui.canvas import Canvas

# Up to this loss in points: fill and ink, from dark to light.
_SHADES = (
    (0.05, "#1f4f3f", theme.WHITE),
    (1, "#3f7556", theme.WHITE),
    (2.5, "#a6c98e", theme.INK),
    (5, "#dde8bf", theme.INK),
    (float("inf"), theme.LIGHT, theme.SOFT),
)


def draw_shade(canvas: Canvas, rect: FRect, loss: float) -> None:
    limit, fill, ink = next(shade for shade in _SHADES if loss <= shade[0])
    label = _("Best") if limit == _SHADES[0][0] else f"−{loss:.{loss < 9.95:d}f}"
    canvas.panel(rect, fill, theme.MOSS, radius=min(rect.size) / 2)
    canvas.text(label, rect.inflate(-12, -6), theme.BODY, ink, bold=True, align="centre")
