"""The kit from which menus, pages and dialogs are built. Each part takes its size from its content.

A screen describes what it shows, anew for every frame, and adds up no heights:

    body = Column(Text(question, align="centre"), Row(Button("yes", yes, agree), Button("no", no, refuse)))
    draw_sheet(canvas, title, body)
"""

from common.ui.kit.content import Icon, Image, Painted, Rule, Text
from common.ui.kit.controls import Button, Choice, Clickable, Field, Slider
from common.ui.kit.frames import (
    LONE_BUTTON,
    MEDIUM_SHEET,
    NARROW_SHEET,
    WIDE_SHEET,
    draw_page,
    draw_sheet,
    sheet_rect,
)
from common.ui.kit.layout import (
    Column,
    Panel,
    Part,
    ReadOnRequest,
    Row,
    Sized,
    Space,
    Unspoken,
    in_the_middle,
)
from common.ui.kit.styles import BODY, CAPTION, HEADING, LABEL, SUBHEADING, TITLE, Style

__all__ = [
    "BODY",
    "CAPTION",
    "HEADING",
    "LABEL",
    "LONE_BUTTON",
    "MEDIUM_SHEET",
    "NARROW_SHEET",
    "SUBHEADING",
    "TITLE",
    "WIDE_SHEET",
    "Button",
    "Choice",
    "Clickable",
    "Column",
    "Field",
    "Icon",
    "Image",
    "Painted",
    "Panel",
    "Part",
    "ReadOnRequest",
    "Row",
    "Rule",
    "Sized",
    "Slider",
    "Space",
    "Style",
    "Text",
    "Unspoken",
    "draw_page",
    "draw_sheet",
    "in_the_middle",
    "sheet_rect",
]  # fmt: skip
