"""The score pad, with the whole blossom table below it, as in the box."""

from typing import NamedTuple

from pygame import FRect

from common.core.record import Player
from common.i18n import _
from common.profile.names import shown_name
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import CAPTION, FILL, GAP, TIGHT, centred, column, grid, inset, row, rows, top
from common.ui.portraits import portrait
from ohanami.rules import Garden
from ohanami.scoring import PINK_CAP, SCORED_IN_ROUND, Tally, colour_points, count_colours
from ohanami.ui.table import cues
from ohanami.ui.table.cards import INKS, WASHES, draw_suit

_LINES = [(number, colour) for number, colours in SCORED_IN_ROUND.items() for colour in colours]
_LABELS = 42  # the width of the first column


class Sheet(NamedTuple):
    order: tuple[int, ...]
    players: tuple[Player, ...]
    tallies: tuple[Tally, ...]
    counting: cues.Counting | None
    gardens: tuple[Garden, ...] | None  # the reader's own


def draw_pad(canvas: Canvas, rect: FRect, sheet: Sheet) -> None:
    canvas.panel(rect)
    canvas.add(Target("score pad", rect))
    scores, caption, table = column(inset(rect, GAP), FILL, CAPTION, 120, gap=TIGHT)
    _draw_scores(canvas, scores, sheet)
    canvas.text(_("Blossom: cards and points"), caption, theme.SMALL, INKS["pink"], bold=True, align="centre")
    draw_blossom_table(canvas, table, 3, count_colours(sheet.gardens or ())["pink"])


def draw_blossom_table(canvas: Canvas, rect: FRect, lines: int, reached: int) -> None:
    """The points for every number of cherry blossom cards, with one number marked."""
    for count, cell in enumerate(grid(rect, PINK_CAP // lines, lines, 2), 1):
        marked = count == min(reached, PINK_CAP)
        fill, ink = (INKS["pink"], theme.WHITE) if marked else (WASHES["pink"], INKS["pink"])
        canvas.panel(cell, fill, None, radius=6)
        cards, points = column(inset(cell, 1), 15, FILL, gap=0)
        label = f"{count}{'+' * (count == PINK_CAP)}"
        canvas.text(label, cards, 11, ink if marked else theme.SOFT, align="centre")
        canvas.text(str(colour_points("pink", count)), points, theme.BODY, ink, bold=True, align="centre")


def _draw_scores(canvas: Canvas, rect: FRect, sheet: Sheet) -> None:
    def cells(line: FRect) -> dict[int | None, FRect]:
        return dict(
            zip((None, *sheet.order), row(line, _LABELS, *[FILL] * len(sheet.order), gap=0), strict=True)
        )

    canvas.panel(rect, theme.WHITE, theme.EDGE, radius=4)
    head, *lines, foot = rows(rect, len(_LINES) + 2, 0)
    for line, (number, colour) in zip(lines, _LINES, strict=True):
        first = colour == SCORED_IN_ROUND[number][0]
        canvas.fill(inset(top(line, 1), 1, 0), theme.EDGE if first else theme.PAPER)
        figure, mark = row(cells(line)[None], FILL, FILL, gap=0)
        canvas.text(str(number) * first, figure, theme.SMALL, theme.SOFT, align="centre")
        draw_suit(canvas, colour, mark.center, 15)
    canvas.fill(top(foot, 1.5), theme.SOFT)
    canvas.text(_("Total"), cells(foot)[None], 12, theme.SOFT, bold=True, align="centre")
    for seat in sheet.order:
        player, face = sheet.players[seat], cells(head)[seat]
        canvas.image(portrait(player, seat), centred(face, 22, 22))
        canvas.add(Target(("score pad", seat), face, tip=shown_name(player)))
        for line, tally in zip(lines, sheet.tallies, strict=False):
            if (points := cues.written(sheet.counting, tally, seat)) is not None:
                canvas.text(str(points), cells(line)[seat], theme.BODY, INKS[tally.colour], align="centre")
        total = str(cues.total(sheet.counting, sheet.tallies, seat))
        canvas.text(total, cells(foot)[seat], theme.BODY, bold=True, align="centre")
