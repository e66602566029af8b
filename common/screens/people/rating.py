"""A rating, and how it has moved."""

from itertools import pairwise

from pygame import FRect

from common.i18n import _, ngettext
from common.profile.ratings import Rating
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import CAPTION, FILL, column, inset, row

_LEAST_RANGE = 200  # of the chart, so that a small change looks small


def draw_rating(canvas: Canvas, rect: FRect, rating: Rating, title: str) -> None:
    canvas.panel(rect, theme.PAPER, None)
    room = inset(rect, 12, 7)
    heading, body = column(room, CAPTION, FILL, gap=0)
    count = ngettext("{count} game", "{count} games", rating.games) if rating.games else ""
    words, aside = row(heading, FILL, 100 if count else 0, gap=0)
    canvas.text(title, words, theme.BODY, bold=True, elide=True)
    canvas.text(count, aside, theme.SMALL, theme.SOFT, align="right")
    if not rating.games:
        note = _("No rating yet. Finish a rated game to earn one.")
        canvas.text(note, body, theme.BODY, theme.SOFT, wrap=True)
        return
    figure, chart = row(body, 92, FILL)
    canvas.text(str(rating.points), figure, theme.TITLE, theme.INDIGO, bold=True)
    _draw_course(canvas, inset(chart, 5), [*rating.recent, rating.points])


def _draw_course(canvas: Canvas, plot: FRect, values: list[int]) -> None:
    middle, extent = (max(values) + min(values)) / 2, max(max(values) - min(values), _LEAST_RANGE)
    step = plot.w / max(len(values) - 1, 1)
    points = [
        (plot.x + index * step, plot.centery - plot.h * (value - middle) / extent)
        for index, value in enumerate(values)
    ]
    canvas.polygon([*points, plot.move(0, 4).bottomright, plot.move(0, 4).bottomleft], theme.DEEP)
    for start, end in pairwise(points):
        canvas.line(start, end, theme.INDIGO, 2)
    canvas.disc(points[-1], 9, theme.VERMILION, theme.LIGHT)
