"""A few words under a result's headline, such as a personal best."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from common.core.phrase import Phrase
from common.i18n import sentence
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.layout import FILL, GAP, TIGHT, centred, inset, row, top

_HEIGHT = 32
_ICON = 20
_PADDING = 12
_MOST_LINES = 3  # more would hide the garden


@dataclass(frozen=True)
class Remark:
    icon: str
    text: Phrase
    festive: bool = False
    action: widgets.Action | None = None  # which makes it a button


def draw_remarks(canvas: Canvas, room: FRect, remarks: Sequence[Remark]) -> float:
    """Side by side from the top of the room, as many as fit. Returns the height that they take."""
    lines: list[dict[Remark, float]] = []
    for remark in remarks:
        words = canvas.measure(sentence(remark.text), bold=True).x
        width = min(words + _ICON + GAP + 2 * _PADDING + TIGHT, room.w)
        if not lines or sum(lines[-1].values()) + GAP * len(lines[-1]) + width > room.w:
            lines.append({})
        lines[-1][remark] = width
    for number, widths in enumerate(lines[:_MOST_LINES]):
        line = top(room, _HEIGHT).move(0, number * (_HEIGHT + TIGHT + 2))
        line = centred(line, sum(widths.values()) + GAP * (len(widths) - 1))
        for remark, plate in zip(widths, row(line, *widths.values()), strict=True):
            _draw_remark(canvas, plate, remark)
    return min(len(lines), _MOST_LINES) * (_HEIGHT + TIGHT + 2)


def _draw_remark(canvas: Canvas, plate: FRect, remark: Remark) -> None:
    if remark.action:
        label = sentence(remark.text)
        widgets.button(canvas, f"remark:{remark.icon}", plate, label, remark.action, icon=remark.icon)
        return
    widgets.raised_panel(canvas, plate, theme.GLOW if remark.festive else theme.LIGHT, radius=_HEIGHT / 2)
    icon, words = row(inset(plate, _PADDING, 0), _ICON, FILL)
    canvas.icon(remark.icon, icon.center, _ICON, theme.VERMILION if remark.festive else theme.INDIGO)
    canvas.text(sentence(remark.text), words, bold=True, elide=True)
