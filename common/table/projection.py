"""The score if the game ended now: its switch and its words, which are the same in every game."""

from collections.abc import Iterator
from typing import Any

from pygame import FRect

from common.i18n import _
from common.table.actions import Switch
from common.table.frame import Hotspot, Item
from common.table.situation import IF_IT_ENDED, TableContext
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import FILL, GAP, centred, inset, row


def switch(rect: FRect, context: TableContext[Any]) -> Iterator[Item]:
    """Nothing, unless scoring help is allowed."""
    if context.scoring_help:
        label, on = _("If it ended now"), context.projects
        tip = _("Also show what each would score in the end with what is on the table")
        yield drawing(_draw_switch, rect, label, on)
        yield Hotspot(IF_IT_ENDED, rect, Switch(IF_IT_ENDED), tip, label=label, role="switch", selected=on)


def words(score: int) -> str:
    return _("{score} if it ended now", score=score)


def _draw_switch(canvas: Canvas, rect: FRect, label: str, on: bool) -> None:
    canvas.panel(rect)
    name, slot = row(inset(rect, GAP, 2), FILL, 34, gap=2)
    canvas.text(label, name, theme.SMALL)
    track = centred(slot, height=20)
    canvas.panel(track, theme.INDIGO if on else theme.DEEP, theme.INDIGO if on else theme.FADED, radius=10)
    canvas.disc((track.right - 10 if on else track.left + 10, track.centery), 16, theme.WHITE, theme.FADED)
