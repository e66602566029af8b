"""The bar above a puzzle or the study table, and the parts that stand in it."""

from collections.abc import Mapping

from pygame import FRect

from common.i18n import _
from common.screens.table.stage import draw_prompt
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.kit import Button, Painted, Part, Row
from common.ui.layout import TIGHT
from common.ui.widgets import Action


def draw_header(canvas: Canvas, *parts: Part | None) -> None:
    widgets.header_bar(canvas)
    Row(*parts).draw(canvas, widgets.header_controls(canvas))


def back_arrow(back: Action, *, default: bool = False) -> Part:
    return Button("back", _("Back"), back, icon="back", icon_only=True, default=default)


def tool_buttons(tools: Mapping[str, tuple[str, Action | None]]) -> Part:
    """A small button for each icon's name, which is also its id, with its label and action."""
    buttons = (
        Button(icon, label, action, icon=icon, icon_only=True) for icon, (label, action) in tools.items()
    )
    return Row(*buttons, gap=TIGHT)


def prompt(title: str, line: str, icon: str = "", *, elide: bool = False) -> Part:
    """Two lines that take the bar's spare width. With `elide` the second may be cut short."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        draw_prompt(canvas, rect.x + TIGHT, rect.right, title, line, icon=icon, elide=elide)

    return Painted(draw, grow=1)
