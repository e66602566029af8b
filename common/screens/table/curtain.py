"""The folding screen that stands over the hand while the laptop is passed on."""

from collections.abc import Mapping

from pygame import FRect

from common.i18n import _
from common.session.names import short
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import box, rows
from common.ui.widgets import Action


def draw_curtain(
    canvas: Canvas, rect: FRect, name: str, lift: Action, second_thoughts: Mapping[int, tuple[str, Action]]
) -> None:
    """`second_thoughts` offers each seat that has already chosen, by name, to choose again."""
    canvas.panel(rect, theme.LIGHT, theme.GOLD, line=2)
    canvas.add(Target("curtain:cloth", rect))
    room = rect.inflate(-20, -20)
    if rect.w > 2 * rect.h:
        picture = FRect(room.topleft, (min(2 * room.h, 0.36 * room.w), room.h))
        room = FRect(picture.right + 12, room.y, room.w - picture.w - 12, room.h)
    else:
        picture = FRect(room.topleft, (room.w, room.h - 92))
        room = FRect(room.x, picture.bottom, room.w, 92)
    canvas.image("common/curtain", picture)
    if second_thoughts:
        room.w -= 200
        column = box((room.right + 105, room.centery), 190, 40 * len(second_thoughts) - 6)
        for row, seat in zip(rows(column, len(second_thoughts), 6), second_thoughts, strict=True):
            other, action = second_thoughts[seat]
            widgets.button(
                canvas,
                f"again:{seat}",
                row,
                _("{name}: change", name=short(other, 10)),
                action,
                size=theme.SMALL,
            )
    room = box(room.center, min(room.w, 300), 92)
    words = _("For the eyes of {name} only", name=name)
    canvas.text(words, FRect(room.topleft, (room.w, 46)), bold=True, align="centre", wrap=True)
    lifter = FRect(room.x, room.bottom - 44, room.w, 42)
    widgets.button(canvas, "curtain", lifter, _("Show my hand"), lift, icon="eye", primary=True)
