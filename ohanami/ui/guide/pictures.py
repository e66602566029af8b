"""The pictures of Ohanami's rules pages. Every figure in them comes from the scoring functions."""

from pygame import FRect, Vector2

from common.i18n import _, sentence
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.covers import caption
from common.ui.layout import box, columns, left, rows, square
from ohanami.pieces import CARDS, COLOUR_NAMES, COLOURS, Card, colour_of
from ohanami.rules import ROUNDS, fits
from ohanami.scoring import PINK_CAP, SCORED_IN_ROUND, colour_points
from ohanami.ui.table.cards import INKS, WASHES, card_rect, draw_card, draw_suit
from ohanami.ui.table.gardens import draw_garden

_SAMPLES = (26, 57, 84, 61)  # one of each colour
_HAND = (8, 15, 23, 35, 46, 51, 62, 77, 83, 96)
_PICKED = (46, 51)
_GARDEN = (46, 47, 51, 56, 58, 61)
_OFFERED = (68, 53, 39)  # above, within and below it


def cards(canvas: Canvas, rect: FRect) -> None:
    cells = [cell for row in rows(rect, 2) for cell in columns(row.inflate(-40, 0), 2)]
    for cell, card in zip(cells, _SAMPLES, strict=True):
        colour = colour_of(card)
        draw_card(canvas, card, card_rect((cell.centerx, cell.y + 76), 106))
        count = sum(colour_of(each) == colour for each in CARDS)
        words = f"{sentence(COLOUR_NAMES[colour])} × {count}"
        caption(canvas, words, (cell.centerx, cell.bottom - 14), cell.w, bold=True)


def picking(canvas: Canvas, rect: FRect) -> None:
    """Two cards kept, and the rest on their way."""
    for index, card in enumerate(_PICKED):
        draw_card(canvas, card, card_rect((rect.centerx + 112 * (index - 0.5), rect.y + 76), 96))
    caption(canvas, _("Keep two"), (rect.centerx, rect.y + 162), rect.w, bold=True)
    rest = [card for card in _HAND if card not in _PICKED]
    pivot = Vector2(rect.centerx + 16, rect.y + 690)
    for index, card in enumerate(rest):
        angle = 4 * (index - (len(rest) - 1) / 2)
        draw_card(canvas, card, card_rect(pivot + Vector2(0, -436).rotate(angle * 1.33), 50), angle=angle)
    canvas.icon("back", (rect.x + 12, rect.y + 276), 34, theme.VERMILION)
    caption(canvas, _("Pass on the rest"), (rect.centerx, rect.y + 336), rect.w, bold=True)


def garden(canvas: Canvas, rect: FRect) -> None:
    """A garden, and three cards that would like to join it."""
    draw_garden(canvas, left(rect, 130), _GARDEN)
    for row, card in zip(rows(rect, len(_OFFERED)), _OFFERED, strict=True):
        allowed = fits(_GARDEN, card)
        badge = rect.x + 156, row.centery
        canvas.disc(badge, 34, theme.MOSS if allowed else theme.VERMILION)
        canvas.icon("check" if allowed else "close", badge, 22, theme.WHITE)
        draw_card(canvas, card, card_rect((rect.x + 222, row.centery), 72))
        words = FRect(rect.x + 270, row.y, rect.w - 270, row.h)
        canvas.text(_verdict(card), words, theme.BODY, bold=True, wrap=True)


def rounds(canvas: Canvas, rect: FRect) -> None:
    """What one card of each colour scores after each round."""
    head = FRect(rect.x + 120, rect.y, rect.w - 120, 34)
    lanes = columns(head, ROUNDS, 0)
    for number, column in enumerate(lanes, 1):
        caption(canvas, _("Round {number}", number=number), column.center, column.w, bold=True)
    body = FRect(rect.x, head.bottom, rect.w, rect.h - head.h)
    for row, colour in zip(rows(body, len(COLOURS), 6), COLOURS, strict=True):
        canvas.panel(row, WASHES[colour], None)
        draw_suit(canvas, colour, (row.x + 60, row.centery - 12), 34)
        caption(canvas, sentence(COLOUR_NAMES[colour]), (row.x + 60, row.centery + 22), 116, bold=True)
        for number, column in enumerate(lanes, 1):
            cell = box((column.centerx, row.centery), column.w, 40)
            if colour not in SCORED_IN_ROUND[number]:
                canvas.text("–", cell, theme.LARGE, theme.SOFT, align="centre")
            elif colour == "pink":
                series = ", ".join(str(colour_points(colour, count)) for count in (1, 2, 3))
                canvas.text(f"{series}…", cell, theme.BODY, INKS[colour], bold=True, align="centre")
            else:
                points = str(colour_points(colour, 1))
                canvas.text(points, cell, theme.TITLE, INKS[colour], bold=True, align="centre")


def blossom(canvas: Canvas, rect: FRect) -> None:
    """The points for each number of cherry blossom cards."""
    cells = [cell for column in columns(rect, 3) for cell in rows(column, PINK_CAP // 3)]
    for count, cell in enumerate(cells, 1):
        canvas.panel(cell, WASHES["pink"], None)
        draw_suit(canvas, "pink", (cell.x + 17, cell.centery), 20)
        canvas.text(f"{count}{'+' * (count == PINK_CAP)}", square((cell.x + 48, cell.centery), 36))
        figure = FRect(cell.right - 54, cell.y, 44, cell.h)
        points = str(colour_points("pink", count))
        canvas.text(points, figure, theme.HEADING, INKS["pink"], bold=True, align="right")


def _verdict(card: Card) -> str:
    if card > _GARDEN[-1]:
        return _("Higher: goes on top")
    return _("Lower: goes at the bottom") if card < _GARDEN[0] else _("In between: not here")
