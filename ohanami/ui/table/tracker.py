"""The cards that are still out, on a number line with the highest at the top, beside the player's gardens."""

from collections.abc import Collection, Sequence

from pygame import FRect

from common.i18n import _
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import FILL, GAP, TIGHT, bottom, box, centred, column, columns, inset, row, top
from ohanami.pieces import CARDS, COLOURS, Card, colour_of
from ohanami.rules import GARDENS, Garden
from ohanami.scoring_help import room_left
from ohanami.ui.table.cards import FRAMES, INKS, draw_suit, draw_tag

_MARKS = (1, 20, 40, 60, 80, 100, 120)  # the numbers that are written beside the line
_TAG = 19  # the height of a garden's end
_BAR = "#b7cf94"


class _Sheet:
    """Where the parts of the sheet lie. From the left: the numbers, a track for each colour, the gardens."""

    def __init__(self, rect: FRect, zoom: float) -> None:
        self.zoom = zoom
        self.title, self.key, self.head, body, self.foot = column(
            inset(rect, 6), 20 * zoom, 16 * zoom, 34 * zoom, FILL, 34 * zoom, gap=0
        )
        self.line = inset(body, 0, zoom * _TAG + 2)
        self.numbers, self.colours, self.gardens = row(self.line, 23 * zoom, 68 * zoom, FILL, gap=2)
        self.step = self.line.h / len(CARDS)

    def y(self, card: float) -> float:
        return self.line.bottom - (card - 0.5) * self.step

    def over(self, part: FRect, band: FRect) -> FRect:
        """What lies above or below a part of the line, in the head or the foot."""
        return FRect(part.x, band.y, part.w, band.h)


def draw_tracker(
    canvas: Canvas, rect: FRect, out: Collection[Card], gardens: Sequence[Garden], zoom: float
) -> None:
    sheet = _Sheet(rect, zoom)
    canvas.panel(rect)
    canvas.add(Target("tracker", rect))
    canvas.text(_("Still out"), sheet.title, zoom * theme.BODY, bold=True, align="centre")
    canvas.text(_("A dash for each card not yet played"), sheet.key, 12 * zoom, theme.SOFT, align="centre")
    for number in _MARKS:
        place = box((sheet.numbers.centerx, sheet.y(number)), sheet.numbers.w, 16 * zoom)
        canvas.text(str(number), place, 12 * zoom, theme.SOFT, align="right")
    _draw_cards(canvas, sheet, out, sheet.colours if gardens else sheet.colours.union(sheet.gardens))
    if gardens:
        _draw_gardens(canvas, sheet, out, gardens)


def draw_aim(canvas: Canvas, rect: FRect, card: Card, zoom: float) -> None:
    """A line across the sheet, at the card that the player is thinking of."""
    sheet = _Sheet(rect, zoom)
    y, left = sheet.y(card), sheet.colours.x
    canvas.line((left, y), (sheet.colours.right, y), theme.INK, 1.5)
    tip = sheet.colours.right + 3
    canvas.polygon(((tip - 8, y - 5), (tip, y), (tip - 8, y + 5)), theme.INK)


def _draw_cards(canvas: Canvas, sheet: _Sheet, out: Collection[Card], room: FRect) -> None:
    zoom = sheet.zoom
    for colour, track in zip(COLOURS, columns(room, len(COLOURS), 1), strict=True):
        cards = [card for card in out if colour_of(card) == colour]
        canvas.fill(inset(track, 0, -2), theme.WHITE)
        for card in cards:
            canvas.fill(box((track.centerx, sheet.y(card)), track.w - 3, 0.9 * sheet.step), FRAMES[colour])
        draw_suit(canvas, colour, (track.centerx, track.top - 12 * zoom), 15 * zoom)
        count = box((track.centerx, track.bottom + 11 * zoom), track.w + 1, 16 * zoom)
        canvas.text(str(len(cards)), count, 11 * zoom, INKS[colour], bold=True, align="centre")


def _draw_gardens(canvas: Canvas, sheet: _Sheet, out: Collection[Card], gardens: Sequence[Garden]) -> None:
    """Each is a bar over the numbers that it can no longer take, with how many cards fit beyond each end."""
    zoom, line = sheet.zoom, 17 * sheet.zoom
    head, foot = sheet.over(sheet.gardens, sheet.head), sheet.over(sheet.gardens, sheet.foot)
    canvas.text(_("Cards that fit above"), top(head, line), 12 * zoom, theme.MOSS, align="centre")
    canvas.text(_("Cards that fit below"), bottom(foot, line), 12 * zoom, theme.MOSS, align="centre")
    for garden, track in zip(gardens, columns(sheet.gardens, GARDENS, 2), strict=True):
        canvas.fill(centred(inset(track, 0, -GAP), 1), theme.EDGE)
        counts = room_left(garden, out) if garden else (len(out), len(out))
        for count, band in zip(counts, (bottom(head, line), top(foot, line)), strict=True):
            canvas.text(str(count), sheet.over(track, band), 14 * zoom, theme.MOSS, bold=True, align="centre")
        if not garden:
            continue
        high, low, height = sheet.y(garden[-1] + 0.5), sheet.y(garden[0] - 0.5), zoom * _TAG
        bar = FRect(track.x, high, track.w, low - high)
        canvas.fill(inset(bar, TIGHT, 0), _BAR)
        if len(garden) == 1:
            draw_tag(canvas, garden[0], box(bar.center, bar.w, height))
            continue
        ends = box(bar.center, bar.w, max(bar.h, 2 * height))
        draw_tag(canvas, garden[-1], top(ends, height))
        draw_tag(canvas, garden[0], bottom(ends, height))
