"""The pictures of Ohanami's rules pages. Every figure in them comes from the scoring functions."""

import itertools

from pygame import FRect, Vector2

from common.i18n import _, sentence
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.covers import caption
from common.ui.layout import FILL, box, centred, column, columns, inset, left, row, rows, square
from ohanami.pieces import CARDS, COLOUR_NAMES, COLOURS, Card, colour_of
from ohanami.rules import HAND_SIZE, ROUNDS, Garden, direction, fits, skipped
from ohanami.scoring import PINK_CAP, SCORED_IN_ROUND, colour_points, count_colours
from ohanami.ui.table.cards import INKS, WASHES, card_rect, column_rects, draw_card, draw_suit
from ohanami.ui.table.passing import draw_pass, way

_SAMPLES = (26, 57, 84, 61)  # one of each colour
_SEATS = 4
_SHOWN = ((46, 51), (8, 77), (23, 96), (35, 62))  # the picks, from the last to be made
_PICKED = (46, 51)
_GARDEN = (46, 47, 51, 56, 58, 61)
_OFFERED = (68, 53, 39)  # above, within and below it
_FULL = ((4, 9, 19, 28), (10, 15, 23, 35), (12, 26, 31))
_UNWANTED = (20, 97)
_TIED = (
    ((5, 8, 11, 12, 14), (43, 44, 47, 51), (92, 96, 97, 98, 100)),
    ((16, 18, 20, 21, 22), (57, 58, 59, 63, 67), (77, 79, 80, 82)),
)


def cards(canvas: Canvas, rect: FRect) -> None:
    cells = [cell for line in rows(rect, 2) for cell in columns(line.inflate(-40, 0), 2)]
    for cell, card in zip(cells, _SAMPLES, strict=True):
        colour = colour_of(card)
        draw_card(canvas, card, card_rect((cell.centerx, cell.y + 76), 106))
        count = sum(colour_of(each) == colour for each in CARDS)
        words = f"{sentence(COLOUR_NAMES[colour])} × {count}"
        caption(canvas, words, (cell.centerx, cell.bottom - 14), cell.w, bold=True)


def passing(canvas: Canvas, rect: FRect) -> None:
    """Two cards kept, and below them each way that the rest can pass."""
    hand, tables = column(rect, 132, FILL, gap=10)
    kept, rest = row(hand, 150, FILL)
    for index, card in enumerate(_PICKED):
        draw_card(canvas, card, card_rect((kept.centerx + 70 * (index - 0.5), kept.y + 52), 64))
    for index in range(others := HAND_SIZE - len(_PICKED)):
        draw_card(canvas, None, card_rect((rest.centerx + 16 * (index - (others - 1) / 2), rest.y + 52), 64))
    caption(canvas, _("Keep two"), (kept.centerx, hand.bottom - 14), kept.w, bold=True)
    caption(canvas, _("Pass on the rest"), (rest.centerx, hand.bottom - 14), rest.w, bold=True)
    for number, when, cell in zip(
        (1, 2), (_("Rounds 1 and 3"), _("Round {number}", number=2)), rows(tables, 2), strict=True
    ):
        canvas.panel(cell, theme.PAPER, None)
        words, picture = row(inset(cell, 12, 0), FILL, 210)
        caption(canvas, when, (words.centerx, words.centery - 12), words.w)
        caption(canvas, way(number), (words.centerx, words.centery + 12), words.w, bold=True)
        draw_pass(canvas, centred(picture, height=64).move(0, -8), number)
        caption(canvas, _("You"), (picture.centerx + 72 * direction(number), picture.centery + 38), 64)


def placing(canvas: Canvas, rect: FRect) -> None:
    """Four players' picks from above, numbered in the order that they are placed."""
    centre = Vector2(rect.centerx, rect.centery - 14)
    canvas.disc(centre, 330, theme.PAPER, theme.EDGE)
    for seat, picked in enumerate(_SHOWN):
        place = _seat_place(centre, 116, seat)
        for index, card in enumerate(picked):
            draw_card(canvas, card, card_rect(place + (47 * (index - 0.5), 0), 44))
        badge = _seat_place(centre, 50, seat)
        canvas.disc(badge, 32, theme.INDIGO if seat else theme.VERMILION, theme.WHITE)
        canvas.text(str(seat + 1), square(badge, 30), theme.BODY, theme.WHITE, bold=True, align="centre")
        if seat < _SEATS - 1:
            _draw_arrow(canvas, centre, 128, seat, 1, theme.INDIGO)
    caption(canvas, _("1 picked last, and places first"), (rect.centerx, rect.bottom - 14), rect.w, bold=True)


def garden(canvas: Canvas, rect: FRect) -> None:
    """A garden, and three cards that would like to join it."""
    _draw_column(canvas, left(rect, 130), _GARDEN, 96)
    for line, card in zip(rows(rect, len(_OFFERED)), _OFFERED, strict=True):
        allowed = fits(_GARDEN, card)
        badge = rect.x + 156, line.centery
        canvas.disc(badge, 34, theme.MOSS if allowed else theme.VERMILION)
        canvas.icon("check" if allowed else "close", badge, 22, theme.WHITE)
        draw_card(canvas, card, card_rect((rect.x + 222, line.centery), 72))
        words = FRect(rect.x + 270, line.y, rect.w - 270, line.h)
        canvas.text(_verdict(card), words, theme.BODY, bold=True, wrap=True)


def discarding(canvas: Canvas, rect: FRect) -> None:
    """Three gardens, a card that fits none of them, and one that fits badly."""
    gardens, below = column(rect, 184, FILL)
    for lane, cards_there in zip(columns(gardens.inflate(-70, 0), len(_FULL)), _FULL, strict=True):
        _draw_column(canvas, lane, cards_there, 64)
    for line, card in zip(rows(below, len(_UNWANTED)), _UNWANTED, strict=True):
        canvas.panel(line, theme.PAPER, None)
        picture, words = row(line.inflate(-12, 0), 64, FILL)
        draw_card(canvas, card, card_rect(picture.center, 52))
        gaps = [skipped(each, card) for each in _FULL if fits(each, card)]
        verdict = (
            _("Fits, but skips {count} numbers: you may discard it", count=min(gaps))
            if gaps
            else _("Fits no garden: you must discard it")
        )
        canvas.text(verdict, words, theme.BODY, bold=True, wrap=True)


def rounds(canvas: Canvas, rect: FRect) -> None:
    """What one card of each colour scores after each round."""
    head = FRect(rect.x + 120, rect.y, rect.w - 120, 34)
    lanes = columns(head, ROUNDS, 0)
    for number, lane in enumerate(lanes, 1):
        caption(canvas, _("Round {number}", number=number), lane.center, lane.w, bold=True)
    body = FRect(rect.x, head.bottom, rect.w, rect.h - head.h)
    for line, colour in zip(rows(body, len(COLOURS), 6), COLOURS, strict=True):
        canvas.panel(line, WASHES[colour], None)
        draw_suit(canvas, colour, (line.x + 60, line.centery - 12), 34)
        caption(canvas, sentence(COLOUR_NAMES[colour]), (line.x + 60, line.centery + 22), 116, bold=True)
        for number, lane in enumerate(lanes, 1):
            cell = box((lane.centerx, line.centery), lane.w, 40)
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
    cells = [cell for lane in columns(rect, 3) for cell in rows(lane, PINK_CAP // 3)]
    for count, cell in enumerate(cells, 1):
        canvas.panel(cell, WASHES["pink"], None)
        draw_suit(canvas, "pink", (cell.x + 17, cell.centery), 20)
        canvas.text(f"{count}{'+' * (count == PINK_CAP)}", square((cell.x + 48, cell.centery), 36))
        figure = FRect(cell.right - 54, cell.y, 44, cell.h)
        points = str(colour_points("pink", count))
        canvas.text(points, figure, theme.HEADING, INKS["pink"], bold=True, align="right")


def tie(canvas: Canvas, rect: FRect) -> None:
    """The gardens of two players with equal totals. The one with more cherry blossom is marked."""
    head, players = column(rect, 30, FILL)
    caption(canvas, _("With equal totals"), head.center, head.w, bold=True)
    blossoms = [count_colours(gardens)["pink"] for gardens in _TIED]
    for cell, gardens, count in zip(columns(players, len(_TIED)), _TIED, blossoms, strict=True):
        won = count == max(blossoms)
        canvas.panel(cell, WASHES["pink"] if won else theme.PAPER, INKS["pink"] if won else None)
        body, foot = column(cell.inflate(-8, -16), FILL, 60)
        for lane, cards_there in zip(columns(body, len(gardens), 0), gardens, strict=True):
            _draw_column(canvas, lane, cards_there, 52)
        caption(
            canvas,
            f"{sentence(COLOUR_NAMES['pink'])} × {count}",
            (foot.centerx, foot.y + 12),
            foot.w,
            bold=True,
        )
        if won:
            canvas.icon("trophy", (foot.centerx, foot.bottom - 16), 28, INKS["pink"])


def _draw_column(canvas: Canvas, room: FRect, cards_there: Garden, width: float) -> None:
    for card, rect in column_rects(room, cards_there, width).items():
        draw_card(canvas, card, rect)


def _seat_place(centre: Vector2, radius: float, seat: float) -> Vector2:
    """Seen from above. Seat 0 is nearest to the reader, and seat 1 is on its left."""
    return centre + Vector2(0, radius).rotate(360 / _SEATS * seat)


def _draw_arrow(
    canvas: Canvas, centre: Vector2, radius: float, seat: int, step: int, colour: theme.Colour
) -> None:
    """A curved arrow round the table, from a seat towards `seat + step`."""
    shaft = [_seat_place(centre, radius, seat + step * share / 100) for share in range(28, 65, 4)]
    for start, end in itertools.pairwise(shaft):
        canvas.line(start, end, colour, 3)
    neck, ahead = shaft[-1], (shaft[-1] - shaft[-2]).normalize()
    canvas.polygon((neck + 7 * ahead.rotate(90), neck + 12 * ahead, neck - 7 * ahead.rotate(90)), colour)


def _verdict(card: Card) -> str:
    if card > _GARDEN[-1]:
        return _("Higher: goes on top")
    return _("Lower: goes at the bottom") if card < _GARDEN[0] else _("In between: not here")
