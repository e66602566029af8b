"""A place shaded by how much worse than the best move it is. The number says what the colour does."""

from pygame import FRect

from common.i18n import _
from common.ui import theme
from common.ui.canvas import Canvas

# Below this loss in points: fill and ink, from dark to light.
_SHADES = (
    (0.05, "#1f4f3f", theme.WHITE),
    (1, "#3f7556", theme.WHITE),
    (2.5, "#a6c98e", theme.INK),
    (5, "#dde8bf", theme.INK),
    (float("inf"), theme.LIGHT, theme.SOFT),
)


def lost(points: float) -> str:
    """A loss as it is written everywhere, so that one move never shows two figures.

    >>> [lost(points) for points in (0.04, 2.0499999, 2.05, 12.6)]
    ['0', '−2.1', '−2.1', '−13']
    """
    tenths = (round(100 * points) + 5) // 10
    return "0" if tenths <= 0 else f"−{tenths / 10:.1f}" if tenths < 100 else f"−{(tenths + 5) // 10}"


def spoken(loss: float) -> str:
    """What a screen reader says for a shaded place."""
    return _("Best") if lost(loss) == "0" else _("gives up {points}", points=lost(loss).lstrip("−"))


def draw_shade(canvas: Canvas, rect: FRect, loss: float) -> None:
    _limit, fill, ink = next(shade for shade in _SHADES if round(loss, 2) < shade[0])
    label = _("Best") if lost(loss) == "0" else lost(loss)
    canvas.panel(rect, fill, theme.MOSS, radius=min(rect.size) / 2)
    canvas.text(label, rect.inflate(-12, -6), theme.BODY, ink, bold=True, align="centre")
