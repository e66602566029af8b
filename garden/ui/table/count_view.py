"""What the final count adds to the garden: its words, the figure of a line, and the sheet that fills."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from common.core.record import Player
from common.i18n import _
from common.table.frame import Item, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import FILL, GAP, TIGHT, bottom, box, column, columns, inset, row, square
from common.ui.motion import ease_out
from common.ui.portraits import portrait
from garden.board import LINES, Tower
from garden.rules import Position
from garden.scoring import LineScore
from garden.ui.table import cues, words
from garden.ui.table.colours import TOWER_COLOURS, towers_in_play
from garden.ui.table.hand import Hand
from garden.ui.table.layout import TableLayout, board_layout

_ROW, _HEAD = 22, 34


def compose(hand: Hand, layout: TableLayout, count: cues.Counting) -> Iterator[Item]:
    now, position = hand.now, hand.now.view.position
    sheet = bottom(layout.left, (len(LINES["pink"]) + 1) * _ROW + 2 * _HEAD + 2 * TIGHT)
    yield panel(
        sheet,
        drawing(_draw_sheet, sheet, position, now.context.players, count.sheet, _totals(count), count.tower),
    )
    width = min(560, now.area.w - 2 * (layout.left.right + GAP))
    plaque = box((now.area.centerx, now.area.bottom - 31), width, 54)
    colour = TOWER_COLOURS[count.tower] if count.tower else theme.INK
    yield panel(plaque, drawing(_draw_plaque, plaque, *words.prompt(hand), colour))
    if count.scoring and count.line is not None:
        label = board_layout(now.camera).line_value(count.line)
        rise = 26 + 16 * ease_out(min(1, 2 * now.progress))
        yield drawing(_draw_figure, (label.centerx, label.y - rise), count.lines[-1], colour)


def _totals(count: cues.Counting) -> tuple[int, ...]:
    gain = count.lines[-1].points if count.scoring else 0
    return tuple(score + gain * (side == count.side) for side, score in enumerate(count.scores))


def _draw_plaque(canvas: Canvas, rect: FRect, title: str, detail: str, colour: theme.Colour) -> None:
    canvas.panel(rect, theme.LIGHT, colour, line=2)
    upper, lower = column(inset(rect, GAP, TIGHT), 20, FILL, gap=0)
    canvas.text(title, upper, theme.BODY, theme.SOFT, align="centre")
    canvas.text(detail, lower, theme.HEADING, colour, bold=True, align="centre")


def _draw_figure(canvas: Canvas, centre: tuple[float, float], line: LineScore, colour: theme.Colour) -> None:
    """The longer the line, the larger."""
    size = 30 + 5 * len(line.counted)
    rect = box(centre, 3.1 * size if line.picture else 2 * size, 1.36 * size)
    canvas.shadow(rect, radius=rect.h, blur=4)
    canvas.panel(rect, colour, theme.WHITE, radius=rect.h, line=3)
    if line.picture:
        mark, rect = row(rect, rect.h, FILL, gap=0)
        canvas.disc(mark.center, 0.8 * mark.h, theme.LIGHT)
        canvas.image(line.picture, square(mark.center, 0.66 * mark.h))
        rect = rect.move(-0.12 * size, 0)
    canvas.text(f"+{line.points}", rect, 0.86 * size, theme.WHITE, bold=True, align="centre")


def _draw_sheet(
    canvas: Canvas,
    rect: FRect,
    position: Position,
    players: Sequence[Player],
    written: Sequence[tuple[Tower, Sequence[LineScore]]],
    totals: Sequence[int],
    current: Tower | None,
) -> None:
    """A column for each tower, so two for the solo rival, and a total for each side."""
    canvas.panel(rect)
    labels, body = row(inset(rect, 6, TIGHT), 46, FILL, gap=0)
    towers, heights = towers_in_play(position), (_HEAD, *[_ROW] * (len(LINES["pink"]) + 1), _HEAD)
    places = dict(zip(towers, columns(body, len(towers), 0), strict=True))
    if current:
        canvas.panel(places[current], theme.GLOW, None, radius=7)
    names = [_("Flocks"), *(_("Line {number}", number=n + 1) for n in range(len(LINES["pink"]))), _("Total")]
    for name, line in zip(names, column(labels, *heights, gap=0)[1:], strict=True):
        canvas.fill(
            FRect(line.x, line.y, labels.w + body.w, 1), theme.EDGE if line.h == _HEAD else theme.DEEP
        )
        canvas.text(name, line, 12, theme.SOFT)
    for side, seats in enumerate(position.sides):
        first, *others = (places[tower] for tower in position.towers_of(side))
        _head, flocks, *_lines, total = column(first.unionall(others), *heights, gap=0)
        canvas.text(str(position.flocks[side]), flocks, theme.BODY, align="centre")
        colour = TOWER_COLOURS[position.towers_of(side)[0]]
        canvas.text(str(totals[side]), total, 22, colour, bold=True, align="centre")
        for tower in position.towers_of(side):
            head, _flocks, *lines, _total = column(places[tower], *heights, gap=0)
            _draw_head(canvas, head, tower, [portrait(players[seat], seat) for seat in seats])
            for score, line in zip(dict(written).get(tower, ()), lines, strict=False):
                if score.picture:
                    canvas.image(score.picture, square((line.centerx - 11, line.centery), 16))
                canvas.text(str(score.points), FRect(line.centerx, line.y, 23, line.h), theme.BODY, bold=True)


def _draw_head(canvas: Canvas, rect: FRect, tower: Tower, faces: Sequence[str]) -> None:
    for index, face in enumerate(faces):
        canvas.image(face, square((rect.centerx + 24 * (index - (len(faces) - 1) / 2) - 4, rect.centery), 28))
    beside = (rect.centerx + 12 * len(faces), rect.centery + 7) if faces else rect.center
    canvas.image(f"garden/marker-{tower}", square(beside, 16 if faces else 24))
