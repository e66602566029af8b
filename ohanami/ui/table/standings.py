"""A round's close on the table: each counted card shows its points, and then come the standings."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from common.core.record import Player
from common.i18n import _
from common.table.frame import Item
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import BUTTON, FILL, GAP, LINE, WIDE, box, centred, column, inset, row, rows, top
from common.ui.motion import ease_out
from ohanami import scoring_help, wording
from ohanami.pieces import Colour, colour_of
from ohanami.scoring import POINTS_EACH, SCORED_IN_ROUND
from ohanami.ui.table import cues, passing, words
from ohanami.ui.table.cards import FRAMES, INKS, WASHES, draw_suit
from ohanami.ui.table.hand import Now
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.nameplates import draw_name
from ohanami.ui.table.poses import Plot

_SHEET = (740, 300)


class _Line(NamedTuple):
    rank: int
    seat: int
    player: Player
    gain: int
    total: int
    projected: int | None


def compose(now: Now, layout: Layout, count: cues.Counting, plots: dict[int, list[Plot]]) -> Iterator[Item]:
    tally, zoom = count.tally, layout.zoom
    if isinstance(count, cues.Standings):
        rect = _sheet_rect(layout)
        yield drawing(_draw_sheet, rect, count.round, tuple(_lines(now, count)), rect.h / _SHEET[1])
    if not tally:
        return
    yield drawing(_draw_heading, layout.count_heading, tally.colour, layout.zoom)
    for seat, laid in plots.items():
        places = [
            point
            for plot in laid
            for card, point in plot.points_at.items()
            if colour_of(card) == tally.colour
        ]
        share = now.progress if (tally, seat) in count.unwritten else 1
        yield drawing(_draw_points, tally.colour, places, share, zoom)


def _sheet_rect(layout: Layout) -> FRect:
    """Upright, it lies over the far gardens, which leaves the nameplates and the score pad in sight."""
    if not layout.upright:
        return centred(layout.lawn.move(0, -30), *_SHEET)
    foot = layout.terraces[0].mats[0].nameplate.top - GAP
    zoom = max(1, min(layout.room.w / _SHEET[0], (foot - layout.heading.bottom - GAP) / _SHEET[1]))
    width, height = (zoom * side for side in _SHEET)
    return box((layout.room.centerx, foot - height / 2), width, height)


def _lines(now: Now, count: cues.Counting) -> Iterator[_Line]:
    position, scores = now.view.position, now.view.position.scores
    for seat in sorted(range(position.seats), key=lambda seat: -scores[seat]):
        yield _Line(
            1 + sum(score > scores[seat] for score in scores),
            seat,
            now.context.players[seat],
            sum(tally.points[seat] for tally in position.pad if tally.round == count.round),
            scores[seat],
            scoring_help.projected(position.pad, seat, position.gardens[seat])
            if now.context.projects
            else None,
        )


def _draw_heading(canvas: Canvas, rect: FRect, colour: Colour, zoom: float) -> None:
    canvas.panel(rect, WASHES[colour], FRAMES[colour], radius=rect.h / 2, line=2)
    mark, text = row(inset(rect, WIDE, 0), 28 * zoom, FILL)
    draw_suit(canvas, colour, mark.center, mark.w)
    heading = f"{wording.colour_name(colour)}: {wording.worth(colour)}"
    canvas.text(heading, text, zoom * theme.LARGE, INKS[colour], bold=True, align="centre")


def _draw_points(
    canvas: Canvas, colour: Colour, places: list[tuple[float, float]], share: float, zoom: float
) -> None:
    """They spring up one after another."""

    def paint(layer: Canvas) -> None:
        layer.panel(layer.rect, INKS[colour], theme.WHITE, radius=10 * zoom, line=1.5)
        layer.text(
            f"+{POINTS_EACH[colour]}", layer.rect, zoom * theme.SMALL, theme.WHITE, bold=True, align="centre"
        )

    for index, (x, y) in enumerate(places):
        if (risen := min(1, 4 * share - 3 * index / len(places))) > 0:
            canvas.cached_picture(
                ("points", colour), box((x, y - 14 * ease_out(risen)), 28 * zoom, 20 * zoom), paint
            )


def _draw_sheet(canvas: Canvas, rect: FRect, number: int, lines: tuple[_Line, ...], zoom: float) -> None:
    widgets.raised_panel(canvas, rect, radius=14)
    standings, coming = row(inset(rect, WIDE), FILL, 264 * zoom, gap=WIDE)
    title, body = column(standings, zoom * LINE + GAP, FILL, gap=4)
    canvas.text(_("After round {round}", round=number), inset(title, GAP, 0), zoom * theme.HEADING, bold=True)
    for line, place in zip(
        lines, rows(top(body, min(body.h, 66 * zoom * len(lines))), len(lines), 4), strict=True
    ):
        _draw_line(canvas, place, line, zoom)
    _draw_coming(canvas, coming, number + 1, zoom, swap=len(lines) == 2)


def _draw_line(canvas: Canvas, rect: FRect, line: _Line, zoom: float) -> None:
    leads = line.rank == 1
    canvas.panel(rect, theme.GLOW if leads else theme.PAPER, theme.GOLD if leads else None)
    rank, name, gain, total = row(inset(rect, GAP, 0), 18 * zoom, FILL, 48 * zoom, 52 * zoom)
    if line.projected is not None:
        name, ahead = row(name, FILL, 136 * zoom)
        canvas.text(words.projected(line.projected), ahead, zoom * theme.SMALL, theme.INDIGO, align="right")
    canvas.text(str(line.rank), rank, zoom * theme.LARGE, theme.SOFT, bold=True, align="centre")
    draw_name(canvas, centred(name, None, 38 * zoom), line.player, line.seat, size=zoom * theme.BODY)
    canvas.text(f"+{line.gain}", gain, zoom * theme.BODY, theme.MOSS, bold=True, align="right")
    canvas.text(str(line.total), total, zoom * theme.TITLE, bold=True, align="right")


def _draw_coming(canvas: Canvas, rect: FRect, number: int, zoom: float, *, swap: bool) -> None:
    """What the next round scores, and which way its hands pass."""
    canvas.panel(rect, theme.INDIGO, None)
    title, colours, way = column(inset(rect, GAP + 4, GAP), zoom * LINE, FILL, zoom * BUTTON)
    canvas.text(_("Round {round} scores", round=number), title, zoom * theme.LARGE, theme.WHITE, bold=True)
    scored = SCORED_IN_ROUND[number]
    lines = rows(top(colours, min(colours.h, 62 * zoom * len(scored))), len(scored), 4)
    for colour, line in zip(scored, lines, strict=True):
        new = colour not in SCORED_IN_ROUND[number - 1]
        canvas.panel(line, WASHES[colour], theme.GOLD if new else None, radius=8, line=2.5)
        mark, name, worth = row(inset(line, GAP, 0), 22 * zoom, FILL, 66 * zoom, gap=6)
        draw_suit(canvas, colour, mark.center, mark.w)
        canvas.text(wording.colour_name(colour), name, zoom * theme.BODY, INKS[colour], bold=new)
        each = _("{points} each", points=POINTS_EACH[colour]) if colour in POINTS_EACH else None
        canvas.text(
            each or wording.short_worth(colour),
            worth,
            zoom * theme.BODY,
            INKS[colour],
            bold=True,
            align="right",
        )
    passing.draw_note(canvas, way, number, swap=swap)
