"""The palette of what can be entered for a cell, with a tally and a key for each."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.i18n import _, say, sentence
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.layout import rows, square
from garden.ui.scorepad.drawing import caption, draw_mark
from garden.ui.scorepad.entries import EMPTY, IN_THE_BOX, CopiedBoard, Mark, mark_name

KEYS = {mark: str(number) for number, mark in enumerate((*IN_THE_BOX, EMPTY), 1)}


def draw_palette(
    canvas: Canvas,
    panel: FRect,
    entry: CopiedBoard,
    enter: Callable[[Mark], object] | None,
    undo: widgets.Action | None,
) -> None:
    caption(canvas, panel, _("What lies there?"))
    room = FRect(panel.x + 10, panel.y + 36, panel.w - 20, panel.h - 100)
    for mark, rect in zip(entry.palette, rows(room, len(entry.palette)), strict=True):
        action = partial(enter, mark) if enter else None
        widgets.button(canvas, f"mark:{mark}", rect, "", action, name=sentence(mark_name(mark)))
        _draw_label(canvas, rect, mark, len(entry.cells_with(mark)))
    canvas.read_as(", ".join(f"{KEYS[mark]}: {say(mark_name(mark))}" for mark in entry.palette), panel)
    rect = FRect(room.x, panel.bottom - 52, room.w, 40)
    widgets.button(canvas, "undo", rect, _("Undo the last"), undo, icon="undo", tip=_("Backspace key"))


def _draw_label(canvas: Canvas, rect: FRect, mark: Mark, count: int) -> None:
    draw_mark(canvas, mark, (rect.x + 33, rect.centery - 1), 50)
    name = sentence(mark_name(mark))
    words = FRect(rect.x + 66, rect.centery - 23, rect.w - 72, 24)
    canvas.text(name, words, theme.BODY, bold=True)
    most = IN_THE_BOX.get(mark)
    over = most is not None and count > most
    tally = str(count) if most is None else f"{count} / {most}"
    colour = theme.VERMILION if over else theme.SOFT
    canvas.text(tally, FRect(words.x, words.bottom, words.w - 30, 22), colour=colour, bold=over)
    cap = square((rect.right - 20, words.bottom + 12), 22)
    canvas.panel(cap, theme.WHITE, theme.SOFT, radius=5)
    canvas.text(KEYS[mark], cap.inflate(0, -4), theme.SMALL, bold=True, align="centre")
