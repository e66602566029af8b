"""The figures of the last count: each seat's blossom, the totals as they climb, and the verdict."""

from collections.abc import Iterator

from pygame import FRect

from common.core.record import Player
from common.i18n import _, say
from common.profile.names import shown_name
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import (
    FILL,
    GAP,
    TIGHT,
    WIDE,
    bottom,
    box,
    centred,
    column,
    columns,
    inset,
    row,
    span,
    square,
)
from common.ui.portraits import portrait
from ohanami.scoring import colour_points
from ohanami.ui.table import cues, pad
from ohanami.ui.table.hand import Now
from ohanami.ui.table.layout import zoom_of
from ohanami.ui.table.nameplates import draw_name

_FOOT = 112  # the height of the scores below the picture
_TABLE = 48  # and of the blossom table
_NIGHT, _PINK = "#22345a", "#ffc9d9"
_BOARD = (220, 272)  # a seat's, on the shut doors


def foot(now: Now, cue: cues.Blossoming) -> Iterator[Drawing]:
    """A total is shown only with the verdict: before that, it could settle the game early."""
    position, players, zoom = now.view.position, now.context.players, zoom_of(now.area)
    upright = zoom > 1  # there the blossom table has a line of its own
    strip = bottom(now.area, zoom * (_FOOT + _TABLE * upright))
    sheet, blossom = position.sheet() if cue.phase == "won" else None, position.pad[-1]
    upper, lower = column(centred(inset(strip, WIDE, GAP), 1000), FILL, 40 * zoom, gap=6)
    yield drawing(Canvas.fill, strip, _NIGHT)
    yield drawing(widgets.rule, strip, theme.GOLD, 2)
    if sheet:
        names = ", ".join(now.context.name(seat) for seat in sheet.winners)
        words = _("The garden belongs to {name}", name=names)
        yield drawing(_draw_verdict, upper, words, say(sheet.tie_break) if sheet.tie_break else "", zoom)
    else:
        who, table = column(upper, FILL, zoom * _TABLE, gap=0) if upright else row(upper, 330, FILL, gap=WIDE)
        who = centred(who, zoom * 330)
        yield drawing(
            _draw_count, who, players[cue.seat], cue.seat, cue.opened, blossom.counts[cue.seat], zoom
        )
        yield drawing(pad.draw_blossom_table, inset(table, 0, TIGHT), 1, cue.opened)
    for seat, plate in zip(
        cue.order, columns(centred(lower, span(position.seats, 280 * zoom)), position.seats), strict=True
    ):
        gain = cues.written(cue, blossom, seat)
        figure = str(position.scores[seat]) if sheet else "" if gain is None else f"+{gain}"
        lit = seat in sheet.winners if sheet else seat == cue.seat
        yield drawing(_draw_plate, plate, players[seat], seat, figure, zoom, lit=lit)


def boards(now: Now, cue: cues.Blossoming) -> Iterator[Drawing]:
    """One for each seat. All show the same climbing figure, and each stops when that passes its total."""
    scores, whole = now.view.position.scores, FRect(0, 0, now.area.w, now.area.bottom)
    reached = cues.climbed(scores, cue, now.progress)
    zoom = zoom_of(now.area)
    room = centred(inset(whole, WIDE), span(len(scores), zoom * _BOARD[0], WIDE), zoom * _BOARD[1])
    yield drawing(_draw_question, box((room.centerx, room.top - 56 * zoom), 520 * zoom, 60 * zoom), zoom)
    for seat, rect in zip(cue.order, columns(room, len(scores), WIDE), strict=True):
        stopped = scores[seat] < reached
        yield drawing(_draw_board, rect, now.context.players[seat], seat, zoom, stopped=stopped)
        yield drawing(
            _draw_figure, bottom(inset(rect, GAP), 96 * zoom), min(reached, scores[seat]), stopped=stopped
        )


def _draw_figure(canvas: Canvas, rect: FRect, figure: int, *, stopped: bool) -> None:
    """One that still climbs is paler, and has an arrow, so that equal figures are not taken for a tie."""
    canvas.text(str(figure), rect, 64, theme.LIGHT if stopped else theme.SOFT, bold=True, align="centre")
    if not stopped:
        x, y = rect.right - 24, rect.centery
        canvas.polygon(((x - 14, y), (x, y - 20), (x + 14, y)), theme.VERMILION)
        canvas.fill(FRect(x - 5, y - 1, 10, 20), theme.VERMILION)


def _draw_question(canvas: Canvas, rect: FRect, zoom: float) -> None:
    canvas.panel(rect, _NIGHT, theme.GOLD, radius=14, line=2)
    words = _("Whose total climbs highest?")
    canvas.text(words, inset(rect, WIDE, 0), zoom * theme.TITLE, theme.GLOW, bold=True, align="centre")


def _draw_board(
    canvas: Canvas, rect: FRect, player: Player, seat: int, zoom: float, *, stopped: bool
) -> None:
    canvas.shadow(rect, radius=16)
    canvas.panel(
        rect, _NIGHT if stopped else theme.LIGHT, "#56688c" if stopped else theme.GOLD, radius=16, line=3
    )
    face, name, state, _figure = column(inset(rect, WIDE), FILL, 34 * zoom, 22 * zoom, 80 * zoom, gap=TIGHT)
    words, colour = (_("Final total"), theme.LIGHT) if stopped else (_("Still climbing…"), theme.VERMILION)
    canvas.text(words, state, zoom * theme.BODY, colour, bold=True, align="centre")
    canvas.image(portrait(player, seat), face)
    ink = theme.LIGHT if stopped else theme.INK
    canvas.text(shown_name(player), name, zoom * theme.LARGE, ink, bold=True, align="centre", elide=True)


def _draw_count(
    canvas: Canvas, rect: FRect, player: Player, seat: int, opened: int, trees: int, zoom: float
) -> None:
    face, words, figure = row(rect, rect.h, FILL, 104 * zoom)
    canvas.image(portrait(player, seat), face)
    name, count = column(words, FILL, 22 * zoom, gap=0)
    canvas.text(shown_name(player), name, zoom * theme.LARGE, theme.WHITE, bold=True, elide=True)
    told = _("In blossom: {count} of {total}", count=opened, total=trees) if trees else _("No cherry trees")
    canvas.text(told, count, zoom * theme.BODY, theme.LIGHT)
    canvas.text(f"+{colour_points('pink', opened)}", figure, 42 * zoom, _PINK, bold=True, align="right")


def _draw_verdict(canvas: Canvas, rect: FRect, words: str, tie_break: str, zoom: float) -> None:
    line, note = column(centred(rect, height=50 * zoom), FILL, 20 * zoom * bool(tie_break), gap=0)
    size = zoom * (theme.LARGE if tie_break else theme.TITLE)
    used = canvas.text(
        words, inset(line, 60 * zoom, 0), size, theme.GLOW, bold=True, align="centre", elide=True
    )
    canvas.text(tie_break, note, zoom * theme.BODY, theme.LIGHT, align="centre")
    for x in (used.left - 32 * zoom, used.right + 32 * zoom):
        canvas.image("common/laurel", square((x, line.centery), line.h - 4))


def _draw_plate(
    canvas: Canvas, rect: FRect, player: Player, seat: int, points: str, zoom: float, *, lit: bool
) -> None:
    canvas.panel(rect, theme.GLOW if lit else theme.INDIGO, theme.GOLD if lit else "#56688c", line=1 + lit)
    name, figure = row(inset(rect, GAP, TIGHT + 1), FILL, 68 + 20 * (zoom - 1))
    ink = theme.INK if lit else theme.LIGHT
    draw_name(canvas, name, player, seat, ink, zoom * theme.BODY)
    canvas.text(points, figure, zoom * theme.HEADING, ink, bold=True, align="right")
