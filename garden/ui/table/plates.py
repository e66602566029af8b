"""A plate for each side: who plays it, and how it stands."""

from collections.abc import Sequence

from pygame import FRect

from common.core.record import Player
from common.i18n import _, say
from common.profile.names import shown_name
from common.session.names import bot_note
from common.table import projection
from common.table.frame import Hotspot, Item, panel
from common.table.memo import remember_last
from common.table.situation import TableContext
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import FILL, GAP, TIGHT, bottom, column, inset, left, row, rows
from common.ui.portraits import portrait
from garden.board import TOWER_NAMES
from garden.ladder import LADDER
from garden.rules import Move, View
from garden.scoring import tower_points
from garden.ui.table import cues
from garden.ui.table.colours import TOWER_COLOURS, marker_art
from garden.ui.table.hand import Now
from garden.ui.table.layout import TableLayout
from garden.ui.table.targets import PlayerKey
from garden.ui.table.tiles import draw_tile

_ALONE, _PARTNER, _NOTE = 46, 25, 18  # heights
_BREAKDOWN = (196, 22)  # its width, and the height of a side
_FIGURE = 66  # the width of the side's colour


def compose(now: Now, layout: TableLayout) -> tuple[Item, ...]:
    count, scores = now.next_cue(cues.Counting), tuple(map(round, cues.scores(now)))
    return _plates(now.view, now.context, layout, scores, count and cues.Counting((), side=count.side))


@remember_last
def _plates(
    view: View,
    context: TableContext[Move],
    layout: TableLayout,
    scores: Sequence[int],
    count: cues.Counting | None,
) -> tuple[Item, ...]:
    """The figure is the marker's. A solo game is a race, so there the score if it ended now always shows."""
    position, items = view.position, list[Item]()
    projects = view.to_move and (context.projects or (position.solo and context.scoring_help))
    heights = [
        _ALONE if len(seats) < 2 else 2 * _PARTNER + 4 + _NOTE * bool(view.to_move) for seats in view.sides
    ]
    _room, *rects = column(layout.left, FILL, *heights, gap=3)
    if view.to_move and not position.solo:
        items += projection.switch(layout.switch, context)
    for side, (rect, score) in enumerate(zip(rects, scores, strict=True)):
        towers = position.towers_of(side)
        lines = sum(tower_points(position.board, tower) for tower in towers)
        note = projection.words(score + lines) if projects else _("from flocks") if view.to_move else ""
        lit = side == count.side if count else any(seat in view.to_move for seat in view.sides[side])
        items.append(
            panel(
                rect,
                drawing(
                    _draw_plate,
                    rect,
                    view,
                    context.players,
                    side,
                    score,
                    note,
                    lit=lit,
                    projects=bool(projects),
                ),
            )
        )
        if count:
            continue
        tip = [_who(context.players[seat]) for seat in view.sides[side]]
        tip.append(" + ".join(say(TOWER_NAMES[tower]) for tower in towers))
        if view.to_move:
            tip.append(_("{score} from flocks. Lines are counted at the end.", score=score))
        items.append(Hotspot(PlayerKey(side), rect, tip="\n".join(tip)))
    return tuple(items)


def _who(player: Player) -> str:
    return f"{shown_name(player)} · {bot_note(LADDER, player.bot)}" if player.bot else shown_name(player)


def _draw_plate(
    canvas: Canvas,
    rect: FRect,
    view: View,
    players: Sequence[Player],
    side: int,
    score: int,
    note: str,
    *,
    lit: bool,
    projects: bool,
) -> None:
    seats, colour = view.sides[side], TOWER_COLOURS[view.position.towers_of(side)[0]]
    canvas.panel(rect, colour, theme.WHITE if lit else colour, line=2)
    badge, card = row(inset(rect, 2), _FIGURE, FILL, gap=0)
    canvas.panel(card, theme.GLOW if lit else theme.LIGHT, None, radius=8)
    mark, figure = row(inset(badge, 3, 0), 18, FILL, gap=0)
    canvas.image(marker_art(view.position, side), mark)
    canvas.text(str(score), figure, 26, theme.WHITE, bold=True, align="centre")
    names, foot = column(inset(card, TIGHT, 0), FILL, _NOTE * bool(note), gap=0)
    canvas.text(
        note, inset(foot, 2, 0).move(0, -2), theme.SMALL, theme.INK if projects else theme.SOFT, bold=projects
    )
    if not seats:
        canvas.text(_("Rival"), names, bold=True)
    for seat, line in zip(seats, rows(names, max(len(seats), 1), 0), strict=False):
        _draw_seat(canvas, line, view, players[seat], seat)


def _draw_seat(canvas: Canvas, line: FRect, view: View, player: Player, seat: int) -> None:
    """Another's tiles show here only if any lies face up. They then take the portrait's room."""
    shown = view.hands[seat] if any(view.hands[seat]) and seat != view.seat and not view.position.solo else ()
    size = min(line.h - 2, 22)
    face, name, *tiles = row(line, 0 if shown else size, FILL, *[size - 2] * len(shown), gap=3)
    if not shown:
        canvas.image(portrait(player, seat), face)
    waits = len(view.sides[view.position.side_of(seat)]) > 1 and view.to_move and seat not in view.to_move
    bold = not waits and not shown  # beside tiles there is no room for it
    canvas.text(shown_name(player), name, colour=theme.SOFT if waits else theme.INK, bold=bold, elide=True)
    for tile, place in zip(shown, tiles, strict=True):
        draw_tile(canvas, tile, place.center, size - 2)


def breakdown(now: Now) -> Item:
    """For the last picture: what each side's score is made of, the highest first."""
    sheet, position = now.view.sheet_if_ended(), now.view.position
    rect = bottom(left(inset(now.area, GAP + 2, 30), _BREAKDOWN[0]), len(sheet.scores) * _BREAKDOWN[1] + GAP)
    sides = tuple(
        (marker_art(position, side), flocks, score - flocks, side == now.context.featured)
        for side, (flocks, score) in enumerate(zip(sheet.rows[0].points, sheet.scores, strict=True))
    )
    return drawing(_draw_breakdown, rect, tuple(sorted(sides, key=lambda each: -each[1] - each[2])))


def _draw_breakdown(canvas: Canvas, rect: FRect, sides: Sequence[tuple[str, int, int, bool]]) -> None:
    canvas.panel(rect)
    for (marker, flocks, lines, seen), line in zip(
        sides, rows(inset(rect, GAP, TIGHT), len(sides), 0), strict=True
    ):
        mark, words = row(line, 18, FILL, gap=TIGHT)
        canvas.image(marker, mark)
        canvas.text(_("flocks {flocks} + lines {lines}", flocks=flocks, lines=lines), words, bold=seen)
