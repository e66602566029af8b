"""A plate for each side: who plays it, and how it stands."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from common.core.record import Player
from common.i18n import _, say
from common.profile.names import shown_name
from common.session.names import bot_note
from common.table.frame import Hotspot, Item, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import FILL, TIGHT, bottom, column, inset, row, square
from common.ui.portraits import portrait
from garden.board import TOWER_NAMES
from garden.ladder import LADDER
from garden.rules import View
from garden.scoring import tower_points
from garden.ui.table import cues
from garden.ui.table.colours import TOWER_COLOURS, marker_art
from garden.ui.table.hand import Now
from garden.ui.table.layout import TableLayout
from garden.ui.table.targets import PlayerKey
from garden.ui.table.tiles import draw_tile

_SEAT, _PARTS = 28, 18  # heights


def compose(now: Now, layout: TableLayout) -> Iterator[Item]:
    view, context, position = now.view, now.context, now.view.position
    scores = cues.scores(now) if view.to_move else position.flocks
    heights = [_SEAT * max(len(seats), 1) + _PARTS + 2 * TIGHT for seats in view.sides]
    for side, rect in enumerate(column(layout.left, FILL, *heights, gap=TIGHT)[1:]):
        towers = position.towers_of(side)
        flocks = round(scores[side])
        helped = context.scoring_help or not view.to_move
        lines = sum(tower_points(position.board, tower) for tower in towers) if helped else None
        yield panel(rect, drawing(_draw_plate, rect, view, context.players, side, flocks, lines))
        tip = [_who(context.players[seat]) for seat in view.sides[side]]
        tip.append(" + ".join(say(TOWER_NAMES[tower]) for tower in towers))
        if lines is not None and view.to_move:
            tip.append(_("The score if the game ended now"))
        yield Hotspot(PlayerKey(side), rect, tip="\n".join(tip))


def _who(player: Player) -> str:
    return f"{shown_name(player)} · {bot_note(LADDER, player.bot)}" if player.bot else shown_name(player)


def _draw_plate(
    canvas: Canvas,
    rect: FRect,
    view: View,
    players: Sequence[Player],
    side: int,
    flocks: int,
    lines: int | None,
) -> None:
    seats, colour = view.sides[side], TOWER_COLOURS[view.position.towers_of(side)[0]]
    to_move = any(seat in view.to_move for seat in seats)
    canvas.panel(
        rect,
        theme.WHITE if to_move else theme.LIGHT,
        colour if to_move else theme.EDGE,
        line=3 if to_move else 1,
    )
    words, figure = row(inset(rect, 7, TIGHT), FILL, 48, gap=0)
    canvas.text(str(flocks + (lines or 0)), figure, 25, colour, bold=True, align="right")
    for seat, line in zip(seats, column(words, *[_SEAT] * len(seats), gap=0), strict=True):
        _draw_seat(canvas, line, view, players[seat], seat)
    if not seats:
        faces, name = row(column(words, _SEAT)[0], _SEAT, FILL, gap=TIGHT)
        for tower, shift in zip(view.position.towers_of(side), (-7, 7), strict=True):
            canvas.image(f"garden/marker-{tower}", square(faces.move(shift, 0).center, 16))
        canvas.text(_("Rival"), name, bold=True)
    mark, parts = row(bottom(words, _PARTS), _SEAT, FILL, gap=TIGHT)
    canvas.image(marker_art(view.position, side), square(mark.center, 16))
    text = (
        _("from flocks")
        if lines is None
        else _("flocks {flocks} + lines {lines}", flocks=flocks, lines=lines)
    )
    canvas.text(text, parts, 12, theme.SOFT)


def _draw_seat(canvas: Canvas, line: FRect, view: View, player: Player, seat: int) -> None:
    """Another's tiles show here only if any lies face up."""
    shown = view.hands[seat] if any(view.hands[seat]) and seat != view.seat and not view.position.solo else ()
    face, name, *tiles = row(line, _SEAT, FILL, *[21] * len(shown), gap=TIGHT)
    canvas.image(portrait(player, seat), square(face.center, _SEAT - 2))
    teamed = len(view.sides[view.position.side_of(seat)]) > 1
    waits = teamed and seat not in view.to_move
    bold = not waits and not shown  # beside tiles there is no room for it
    canvas.text(shown_name(player), name, colour=theme.SOFT if waits else theme.INK, bold=bold, elide=True)
    for tile, place in zip(shown, tiles, strict=True):
        draw_tile(canvas, tile, place.center, 23)
