"""The notes beside the mats: round and turn, the passing direction, the score pad, and what colours score."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from common.core.record import Player
from common.i18n import _, ngettext
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import box, rows, square
from common.ui.motion import ease
from ohanami.pieces import COLOURS, colour_of
from ohanami.rules import ROUNDS, TURNS, Garden, direction
from ohanami.scoring import POINTS_EACH, SCORED_IN_ROUND, Tally
from ohanami.ui.table import cues, poses, words
from ohanami.ui.table.cards import INKS, WASHES, draw_suit
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.mats import paint_paper
from ohanami.ui.table.scenery import emblem
from ohanami.ui.table.targets import Area

_LINES = [(number, colour) for number, colours in SCORED_IN_ROUND.items() for colour in colours]
_LABELS = 42  # the width of the pad's first column
_HEAD = 28


def _line(layout: Layout, index: int) -> FRect:
    """A line of the pad; the one after the last holds the totals."""
    pad = layout.pad
    height = (pad.h - _HEAD) / (len(_LINES) + 1)
    return FRect(pad.x, pad.y + _HEAD + index * height, pad.w, height)


def _cell(layout: Layout, line: FRect, seat: int) -> FRect:
    width = (line.w - _LABELS) / len(layout.order)
    return FRect(line.x + _LABELS + width * layout.order.index(seat), line.y, width, line.h)


def _head(layout: Layout) -> FRect:
    return FRect(layout.pad.topleft, (layout.pad.w, _HEAD))


def _legend(layout: Layout) -> list[FRect]:
    return rows(layout.colours, len(COLOURS) + 1, 0)


def _round_mark(row: FRect, number: int) -> Vector2:
    return Vector2(row.right - 10 - 20 * (ROUNDS - number), row.centery)


def paint_backdrop(canvas: Canvas, layout: Layout) -> None:
    """The blank pad, and the pictures of the legend."""
    pad = layout.pad
    paint_paper(canvas, layout.notes)
    canvas.fill(pad, theme.WHITE)
    for seat in layout.order:
        cell = _cell(layout, _head(layout), seat)
        canvas.image(emblem(seat), square(cell.center, 24))
        canvas.fill(FRect(cell.x, pad.y, 1, pad.h), theme.DEEP)
    for index, (number, colour) in enumerate(_LINES):
        line = _line(layout, index)
        first = colour == SCORED_IN_ROUND[number][0]
        canvas.fill(FRect(line.x + 20, line.y, _LABELS - 20, line.h + 1), WASHES[colour])
        canvas.fill(
            FRect(line.x + 20 * (not first), line.y, line.w - 20 * (not first), 1),
            theme.EDGE if first else theme.PAPER,
        )
        draw_suit(canvas, colour, (line.x + 31, line.centery + 0.5), 15)
    canvas.fill(FRect(_line(layout, len(_LINES)).topleft, (pad.w, 1.5)), theme.SOFT)
    canvas.panel(pad.inflate(2, 2), None, theme.EDGE, radius=3)
    for row, colour in zip(_legend(layout)[1:], COLOURS, strict=True):
        draw_suit(canvas, colour, (row.x + 10, row.centery), 18)
        for number in range(1, ROUNDS + 1):
            scored = colour in SCORED_IN_ROUND[number]
            canvas.disc(_round_mark(row, number), 11 if scored else 4, INKS[colour] if scored else theme.EDGE)


def draw_round(canvas: Canvas, layout: Layout, number: int, turn: int) -> None:
    rect = layout.round
    title = _("Round {round} of {rounds}", round=number, rounds=ROUNDS)
    canvas.text(title, FRect(rect.x + 2, rect.y, rect.w, 24), theme.BODY + 2, bold=True)
    line = FRect(rect.x + 2, rect.y + 24, rect.w - 92, 20)
    canvas.text(_("Turn {turn} of {turns}", turn=turn, turns=TURNS), line, theme.SMALL, theme.SOFT)
    for index in range(TURNS):
        centre = (rect.right - 9 - 18 * (TURNS - 1 - index), line.centery)
        if index < turn:
            draw_suit(canvas, "pink", centre, 16)
        else:
            canvas.disc(centre, 6, theme.EDGE)
    rect, clockwise = layout.passing, direction(number) > 0
    canvas.icon("next" if clockwise else "back", (rect.right - 10, rect.centery), 17, theme.INDIGO)
    text = _("Hands pass clockwise") if clockwise else _("Hands pass anticlockwise")
    canvas.text(text, FRect(rect.x + 2, rect.y, rect.w - 24, rect.h), theme.SMALL, theme.INDIGO)
    tip = _("After each turn the rest of every hand moves on one seat. In round 2 it goes the other way.")
    canvas.add(Target("passing", rect, tip=tip))


def draw_pad(
    canvas: Canvas,
    layout: Layout,
    players: Sequence[Player],
    pad: Sequence[Tally],
    count: cues.Counting | None,
) -> None:
    canvas.add(
        Target(Area.PAD, layout.pad, tip=_("The score pad: a line for each colour that a round scores."))
    )
    for index, (number, colour) in enumerate(_LINES):
        if colour == SCORED_IN_ROUND[number][0]:
            line = _line(layout, index)
            canvas.text(
                str(number), FRect(line.topleft, (20, line.h)), theme.SMALL, theme.SOFT, align="centre"
            )
    for index, tally in enumerate(pad):
        line = _line(layout, index)
        for seat in layout.order:
            cell = _cell(layout, line, seat)
            if count and tally == count.tally and seat == count.seat:
                canvas.fill(cell.inflate(-2, -2), theme.GLOW)
            if (points := cues.written(count, tally, seat)) is not None:
                canvas.text(str(points), cell, theme.SMALL + 1, INKS[tally.colour], align="centre")
    line = _line(layout, len(_LINES))
    canvas.text(_("Total"), FRect(line.topleft, (_LABELS, line.h)), 12, theme.SOFT, bold=True, align="centre")
    for seat in layout.order:
        total = str(cues.total(count, pad, seat))
        canvas.text(total, _cell(layout, line, seat), theme.SMALL + 1, bold=True, align="centre")
        canvas.add(Target((Area.PAD, seat), _cell(layout, _head(layout), seat), tip=players[seat].name))


def draw_colours(canvas: Canvas, layout: Layout, number: int) -> None:
    head, *rows = _legend(layout)
    canvas.add(Target(Area.COLOURS, layout.colours))
    canvas.text(
        _("Scored in round"), FRect(head.x + 2, head.y, head.w - 64, head.h), 12, theme.SOFT, bold=True
    )
    for other in range(1, ROUNDS + 1):
        mark = square(_round_mark(head, other), 18)
        if other == number:
            canvas.panel(mark.inflate(1, 1), theme.INDIGO, None, radius=4)
        ink = theme.WHITE if other == number else theme.SOFT
        canvas.text(str(other), mark, 12, ink, bold=True, align="centre")
    for row, colour in zip(rows, COLOURS, strict=True):
        text = _("{points} each", points=POINTS_EACH[colour]) if colour in POINTS_EACH else "1, 3, 6, 10 …"
        canvas.text(text, FRect(row.x + 25, row.y, row.w - 87, row.h), theme.SMALL, INKS[colour], bold=True)
        canvas.add(Target((Area.COLOURS, colour), row, tip=words.colour_tip(colour)))


def draw_banner(canvas: Canvas, rect: FRect, tally: Tally, seat: int | None, name: str | None) -> None:
    """In the place of the hand: the colour that is being counted, and the sum for one seat."""
    colour, banner = tally.colour, box(rect.center, min(rect.w - 16, 620), 116)
    picture = square((banner.x + 58, banner.centery), 96)
    room = FRect(picture.right + 16, banner.y + 10, banner.w - 260, 34)
    paint_paper(canvas, banner)
    canvas.image(f"ohanami/card-{colour}-1", picture)
    canvas.text(words.colour_name(colour), room, theme.HEADING, INKS[colour], bold=True)
    canvas.text(words.worth(colour), FRect(room.x, room.bottom, room.w, 26), theme.SMALL + 1, theme.SOFT)
    if seat is not None:
        cards = ngettext("{name}: {count} card", "{name}: {count} cards", tally.counts[seat], name=name)
        canvas.text(cards, room.move(0, 62), theme.LARGE, bold=True)
        figure = FRect(room.right, banner.y, banner.right - room.right - 20, banner.h)
        canvas.text(f"+{tally.points[seat]}", figure, 44, INKS[colour], bold=True, align="right")


def draw_marks(
    canvas: Canvas, layout: Layout, tally: Tally, seat: int, gardens: Sequence[Garden], progress: float
) -> None:
    """A suit mark flies from each counted card to its place on the pad, one after another."""
    goal = _cell(layout, _line(layout, _LINES.index((tally.round, tally.colour))), seat).center
    counted = [
        pose
        for row, garden in enumerate(gardens)
        for card, (pose, _showing) in poses.in_garden(layout.mats[seat], row, garden, garden).items()
        if colour_of(card) == tally.colour
    ]
    for index, pose in enumerate(counted):
        share = 2 * progress - index / len(counted)
        if 0 < share < 1:
            start = Vector2(poses.rect_of(pose).midtop) + (0, 10)
            centre = start.lerp(goal, ease(share)) - (0, 120 * share * (1 - share))
            canvas.disc(centre, 30, theme.WHITE, INKS[tally.colour], line=1.5)
            draw_suit(canvas, tally.colour, centre, 20)
