"""The numbers that are still out, highest at the top as in a garden."""

from collections.abc import Collection

from pygame import FRect

from common.i18n import _
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import CAPTION, FILL, GAP, TIGHT, column, columns, inset, row, rows
from ohanami.pieces import CARDS, COLOURS, Card, colour_of
from ohanami.ui.table.cards import INKS, WASHES, draw_suit

_ACROSS = 8


def draw_tracker(canvas: Canvas, rect: FRect, out: Collection[Card], held: Collection[Card]) -> None:
    canvas.panel(rect)
    tip = _("Cards that nobody has played; yours are dark. With two or three players, some are never dealt.")
    canvas.add(Target("tracker", rect))
    head, numbers = column(inset(rect, GAP - 2), CAPTION, FILL, gap=TIGHT)
    canvas.add(Target("tracker:head", head, tip=tip))
    title, *totals = row(head, FILL, *[36] * len(COLOURS), gap=0)
    canvas.text(_("Still out"), inset(title, 2, 0), theme.BODY, bold=True)
    for colour, cell in zip(COLOURS, totals, strict=True):
        mark, figure = row(cell, 14, FILL, gap=1)
        draw_suit(canvas, colour, mark.center, mark.w)
        canvas.text(str(sum(colour_of(card) == colour for card in out)), figure, 12, INKS[colour], bold=True)
    lines = reversed(rows(numbers, len(CARDS) // _ACROSS, 1))
    for card, cell in zip(CARDS, (cell for line in lines for cell in columns(line, _ACROSS, 1)), strict=True):
        colour = colour_of(card)
        if card not in out:
            canvas.disc(cell.center, 3, theme.EDGE)
        elif card in held:
            canvas.panel(cell, INKS[colour], None, radius=4)
            canvas.text(str(card), cell, 12, theme.WHITE, bold=True, align="centre")
        else:
            canvas.panel(cell, WASHES[colour], None, radius=4)
            draw_suit(canvas, colour, (cell.x + 5, cell.y + 5), 9)
            canvas.text(str(card), cell.move(0, 3), 12, INKS[colour], bold=True, align="centre")
