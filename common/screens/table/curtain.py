"""The folding screen that stands over the hand while the laptop is passed on."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from common.i18n import _
from common.session.names import short
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import (
    LABEL,
    Button,
    Column,
    Painted,
    Row,
    Text,
)
from common.ui.layout import TIGHT, inset, rows
from common.ui.widgets import Action

_MARGIN = 10


def draw_curtain(
    canvas: Canvas, rect: FRect, name: str, lift: Action, second_thoughts: Mapping[int, tuple[str, Action]]
) -> None:
    """`second_thoughts` offers each seat that has already chosen, by name, to choose again."""
    canvas.panel(rect, theme.LIGHT, theme.GOLD, line=2)
    canvas.add(Target("curtain:cloth", rect))
    wide, room = rect.w > 2 * rect.h, inset(rect, _MARGIN)
    picture = Painted(lambda canvas, place: canvas.image("common/curtain", place), grow=1)
    words = Column(
        Text(_("For the eyes of {name} only", name=name), LABEL, align="centre", lines=2 if wide else None),
        Button("curtain", _("Show my hand"), lift, icon="eye", primary=True),
    )
    changes = [
        Button(f"again:{seat}", _("{name}: change", name=short(other, 10)), action)
        for seat, (other, action) in second_thoughts.items()
    ]
    if wide:
        tall = Column(*changes).height(canvas, room.w)
        again = Painted(partial(_draw_changes, changes), tall=tall, grow=1)
        Row(picture, words.growing(1.3), again if changes else None, align="middle").draw(canvas, room)
    else:
        Column(picture, words, *changes, gap=TIGHT).draw(canvas, room)


def _draw_changes(buttons: list[Button], canvas: Canvas, room: FRect) -> None:
    """They share the room equally, since a hand may be lower than three buttons."""
    for button, place in zip(buttons, rows(room, len(buttons), TIGHT), strict=True):
        button.draw(canvas, place)
