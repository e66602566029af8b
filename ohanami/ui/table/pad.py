"""The score pad, with the blossom table below it, as in the box."""

from typing import NamedTuple

from pygame import FRect

from common.core.record import Player
from common.i18n import _
from common.profile.names import shown_name
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import CAPTION, FILL, Flex, centred, column, grid, inset, row, rows, top
from common.ui.portraits import portrait
from ohanami.rules import Garden
from ohanami.scoring import PINK_CAP, SCORED_IN_ROUND, Tally, colour_points, count_colours
from ohanami.ui.table import cues
from ohanami.ui.table.cards import INKS, WASHES, draw_suit

_LINES = [(number, colour) for number, colours in SCORED_IN_ROUND.items() for colour in colours]
_LABELS = 36  # the width of the first column
_USUAL = (228, 380)  # on a larger sheet everything is larger


class Sheet(NamedTuple):
    order: tuple[int, ...]
    players: tuple[Player, ...]
    tallies: tuple[Tally, ...]
    counting: cues.Counting | None
    gardens: tuple[Garden, ...] | None  # the reader's own
    shared: bool  # it is read from afar, so the scores fill it


def draw_pad(canvas: Canvas, rect: FRect, sheet: Sheet) -> None:
    canvas.panel(rect)
    canvas.add(Target("score pad", rect))
    scores, zoom = inset(rect, 6), max(1, min(rect.w / _USUAL[0], rect.h / _USUAL[1] + 0.3 * sheet.shared))
    if not sheet.shared:
        scores, table = column(scores, FILL, zoom * 138, gap=2)
        draw_blossom_note(canvas, table, 3, count_colours(sheet.gardens or ())["pink"], zoom)
    _draw_scores(canvas, scores, sheet, zoom)


def draw_blossom_note(canvas: Canvas, rect: FRect, lines: int, reached: int, zoom: float = 1) -> None:
    """The blossom table under its caption."""
    caption, table = column(rect, zoom * CAPTION, FILL, gap=0)
    canvas.text(
        _("Blossom: cards and points"), caption, zoom * theme.BODY, INKS["pink"], bold=True, align="centre"
    )
    draw_blossom_table(canvas, table, lines, reached)


def draw_blossom_table(canvas: Canvas, rect: FRect, lines: int, reached: int) -> None:
    """The points for every number of cherry blossom cards, with one number marked."""
    for count, cell in enumerate(grid(rect, PINK_CAP // lines, lines, 2), 1):
        marked = count == min(reached, PINK_CAP)
        fill, ink = (INKS["pink"], theme.WHITE) if marked else (WASHES["pink"], INKS["pink"])
        canvas.panel(cell, fill, None, radius=6)
        zoom = max(1, min(cell.w / 36, cell.h / 38))
        cards, points = column(centred(cell, cell.w - 2, 31 * zoom), 12 * zoom, 16 * zoom, gap=2)
        label = f"{count}{'+' * (count == PINK_CAP)}"
        canvas.text(label, cards, 11 * zoom, ink if marked else theme.SOFT, align="centre")
        canvas.text(
            str(colour_points("pink", count)), points, zoom * theme.BODY, ink, bold=True, align="centre"
        )


def _draw_scores(canvas: Canvas, rect: FRect, sheet: Sheet, zoom: float) -> None:
    def cells(line: FRect) -> dict[int | None, FRect]:
        widths = row(line, zoom * _LABELS, *[FILL] * len(sheet.order), gap=0)
        return dict(zip((None, *sheet.order), widths, strict=True))

    canvas.panel(rect, theme.WHITE, theme.EDGE, radius=4)
    head, *lines, foot = column(rect, 54 * zoom, *[FILL] * len(_LINES), Flex(1.3), gap=0)
    size = min(zoom * theme.LARGE, 0.75 * lines[0].h)
    for line, (number, colour) in zip(lines, _LINES, strict=True):
        first = colour == SCORED_IN_ROUND[number][0]
        canvas.fill(inset(top(line, 1), 1, 0), theme.EDGE if first else theme.PAPER)
        figure, mark = row(cells(line)[None], FILL, FILL, gap=0)
        canvas.text(str(number) * first, figure, zoom * theme.SMALL, theme.SOFT, align="centre")
        draw_suit(canvas, colour, mark.center, 15 * zoom)
    canvas.fill(top(foot, 1.5), theme.SOFT)
    canvas.text(_("Total"), cells(foot)[None], 12 * zoom, theme.SOFT, bold=True, align="centre")
    for seat in sheet.order:
        player = sheet.players[seat]
        face, name = column(inset(cells(head)[seat], 2), 21 * zoom, FILL, gap=0)
        canvas.fill(FRect(cells(head)[seat].topleft, (1, rect.h)).inflate(0, -2), theme.DEEP)
        canvas.image(portrait(player, seat), face)
        _draw_name(canvas, name, shown_name(player), 12 * zoom)
        for line, tally in zip(lines, sheet.tallies, strict=False):
            if (points := cues.written(sheet.counting, tally, seat)) is not None:
                canvas.text(str(points), cells(line)[seat], size, INKS[tally.colour], align="centre")
        total = str(cues.total(sheet.counting, sheet.tallies, seat))
        canvas.text(total, cells(foot)[seat], 1.15 * size, bold=True, align="centre")


def _draw_name(canvas: Canvas, rect: FRect, name: str, size: float) -> None:
    """A name that is too long has its last word on a second line, since that often tells two apart."""
    parts = [name] if canvas.measure(name, size, bold=True).x <= rect.w else name.rsplit(" ", 1)
    for part, line in zip(parts, rows(rect, len(parts), 0), strict=True):
        canvas.text(part, line, size, bold=True, align="centre", elide=True)
