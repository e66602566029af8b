"""What the final count adds to the garden: its words, and the figure of a line."""

from collections.abc import Iterator

from pygame import FRect

from common.table.frame import Item, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import FILL, GAP, TIGHT, box, column, inset, row, square
from common.ui.motion import ease_out
from garden.scoring import LineScore
from garden.ui.table import cues, plates, words
from garden.ui.table.colours import TOWER_COLOURS
from garden.ui.table.hand import Hand
from garden.ui.table.layout import TableLayout, board_layout

_CONTROLS = 232  # the width that the count's buttons take, in the corner


def compose(hand: Hand, layout: TableLayout, count: cues.Counting) -> Iterator[Item]:
    now = hand.now
    yield from plates.compose(now, layout)
    plaque = box((now.area.centerx, 31), min(560, now.area.w - 2 * _CONTROLS), 54)
    colour = TOWER_COLOURS[count.tower] if count.tower else theme.INK
    yield panel(plaque, drawing(_draw_plaque, plaque, *words.prompt(hand), colour))
    if count.scoring and count.line is not None:
        label = board_layout(now.camera).line_value(count.line)
        rise = 26 + 16 * ease_out(min(1, 2 * now.progress))
        yield drawing(_draw_figure, (label.centerx, label.y - rise), count.lines[-1], colour)


def _draw_plaque(canvas: Canvas, rect: FRect, title: str, detail: str, colour: theme.Colour) -> None:
    canvas.panel(rect, theme.LIGHT, colour, line=2)
    upper, lower = column(inset(rect, GAP, TIGHT), 20, FILL, gap=0)
    canvas.text(title, upper, theme.BODY, theme.SOFT, align="centre")
    canvas.text(detail, lower, theme.HEADING, colour, bold=True, align="centre")


def _draw_figure(canvas: Canvas, centre: tuple[float, float], line: LineScore, colour: theme.Colour) -> None:
    """The longer the line, the larger."""
    size = 30 + 5 * len(line.counted)
    rect = box(centre, 3.1 * size if line.picture else 2 * size, 1.36 * size)
    canvas.shadow(rect, radius=rect.h, blur=4)
    canvas.panel(rect, colour, theme.WHITE, radius=rect.h, line=3)
    if line.picture:
        mark, rect = row(rect, rect.h, FILL, gap=0)
        canvas.disc(mark.center, 0.8 * mark.h, theme.LIGHT)
        canvas.image(line.picture, square(mark.center, 0.66 * mark.h))
        rect = rect.move(-0.12 * size, 0)
    canvas.text(f"+{line.points}", rect, 0.86 * size, theme.WHITE, bold=True, align="centre")
