"""What the lists of games share: their rows, and what stands in place of an empty list."""

from datetime import datetime

from pygame import FRect

from common.i18n import _
from common.screens import routes
from common.screens.words import with_count
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import CAPTION, FILL, WIDE

GUTTER = 14  # between a list and what stands beside it, and inside the card
_CARD_WIDTH = 332


def split(room: FRect) -> list[FRect]:
    """The places of the list and of the card."""
    return layout.row(room, FILL, _CARD_WIDTH, gap=GUTTER)


def draw_row(
    canvas: Canvas,
    line: FRect,
    moment: datetime,
    title: str,
    note: str,
    figure: str,
    *,
    score_pad: bool = False,
) -> None:
    when, rest = layout.row(layout.centred(layout.inset(line, 12, 0), height=2 * CAPTION), 96, FILL, gap=10)
    used = canvas.text(figure, layout.right(rest, 200), theme.LARGE, bold=True, align="right")
    date, time = layout.rows(when, 2, 0)
    heading, under = layout.rows(layout.left(rest, used.x - rest.x - 12), 2, 0)
    canvas.text(f"{moment.astimezone():%Y-%m-%d}", date, theme.BODY)
    canvas.text(f"{moment.astimezone():%H:%M}", time, theme.SMALL, theme.SOFT)
    if score_pad:
        mark, heading = layout.row(heading, 20, FILL, gap=6)
        canvas.icon("box", mark.center, mark.w, theme.INDIGO)
    canvas.text(title, layout.inset(heading, 0, -1), theme.BODY, bold=True, elide=True)
    canvas.text(note, under, theme.SMALL, theme.SOFT, elide=True)


def draw_nothing(canvas: Canvas, room: FRect, words: str) -> None:
    canvas.panel(room)
    picture, text = layout.column(layout.centred(room, 560, 340), 200, FILL, gap=WIDE)
    canvas.image("common/bough", layout.centred(picture, 300))
    canvas.text(words, text, theme.LARGE, theme.SOFT, align="centre", valign="top", wrap=True)


def draw_way_to_put_away(canvas: Canvas, app: App, count: int) -> None:
    """A button beside Back, while any games are put away."""
    if count:
        place = layout.row(widgets.header_controls(canvas), 104, 200)[1]
        label, go = with_count(_("Put-away games"), count), app.link(routes.Unfinished(away=True))
        widgets.button(
            canvas, "put-away", place, label, go, icon="people", tip=_("Left unfinished by earlier guests")
        )
