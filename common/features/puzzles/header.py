"""The bar above a puzzle or a kept position."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from common.i18n import _
from common.screens.table.stage import draw_prompt
from common.ui import layout, widgets
from common.ui.canvas import Canvas
from common.ui.layout import FILL, GAP
from common.ui.widgets import ICON_BUTTON, Action

_BUTTON = 156


class Button(NamedTuple):
    key: str
    label: str
    action: Action
    icon: str
    primary: bool = False

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        widgets.button(canvas, self.key, rect, self.label, self.action, icon=self.icon, primary=self.primary)


def draw_header(
    canvas: Canvas,
    title: str,
    line: str,
    icon: str,
    back: Action,
    tools: Mapping[str, tuple[str, Action | None]],
    buttons: Sequence[Button],
) -> None:
    widgets.header_bar(canvas)
    corner, room, *places = layout.row(
        widgets.header_controls(canvas), ICON_BUTTON, FILL, *[_BUTTON] * len(buttons)
    )
    widgets.button(canvas, "back", corner, "", back, icon="back", tip=_("Back"))
    right = widgets.icon_buttons(canvas, room.right, room.centery + 1, tools)
    for button, place in zip(buttons, places, strict=True):
        button.draw(canvas, place)
    draw_prompt(canvas, room.x + 6, right - GAP, title, line, icon=icon)
