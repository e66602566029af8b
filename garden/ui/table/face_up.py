"""At a table where nothing is hidden: the rival's tiles, and those still in the bag."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from common.i18n import _, sentence
from common.profile.names import shown_name
from common.session.names import short
from common.table.frame import Hotspot, Item, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import CAPTION, GAP, TIGHT, centred, column, columns, inset, span, top
from garden.pieces import Tile, tile_name
from garden.rules import HAND_SIZE, State
from garden.ui.table.colours import TOWER_COLOURS
from garden.ui.table.hand import Now
from garden.ui.table.layout import HAND_TILE, TableLayout
from garden.ui.table.tiles import draw_tile

_TILE = HAND_TILE + 4
_TRAY = CAPTION + _TILE + 2 * GAP + TIGHT


def compose(now: Now, layout: TableLayout, state: State) -> Iterator[Item]:
    """For two players. The bag's tiles lie in the order they will be drawn, each above who will draw it."""
    position, context = state.position, now.context
    rival = 1 - (now.view.seat or 0)
    hand, bag = column(layout.right, _TRAY, _TRAY + CAPTION)
    title = _("{name} holds", name=short(shown_name(context.players[rival]), 12))
    yield from _tray(hand, title, state.hands[rival], TOWER_COLOURS[position.tower_of(rival)])
    drawers = [(position.turn + draw) % position.seats for draw in range(len(state.bag))]
    labels = [_("for you") if seat != rival else _("for {name}", name=context.name(seat)) for seat in drawers]
    yield from _tray(bag, _("Still to draw"), state.bag, theme.EDGE, labels)


def _tray(
    rect: FRect, title: str, tiles: Sequence[Tile], rim: theme.Colour, labels: Sequence[str] = ()
) -> Iterator[Item]:
    if not tiles:
        return
    heading, room, foot = column(inset(rect, GAP), CAPTION, _TILE, CAPTION, gap=TIGHT)
    width = (room.w - TIGHT) / HAND_SIZE
    places = columns(centred(room, span(len(tiles), width, TIGHT)), len(tiles), TIGHT)
    contents = [
        drawing(Canvas.panel, rect, theme.LIGHT, rim, line=2),
        drawing(Canvas.text, title, heading, bold=True, align="centre"),
        *(
            drawing(draw_tile, tile, place.center, min(place.size))
            for tile, place in zip(tiles, places, strict=True)
        ),
    ]
    for label, place in zip(labels, places, strict=False):
        line = top(place, CAPTION).move(0, foot.y - room.y)
        contents.append(
            drawing(Canvas.text, label, line, theme.SMALL, theme.SOFT, align="centre", elide=True)
        )
    yield panel(rect, *contents)
    for index, (tile, place) in enumerate(zip(tiles, places, strict=True)):
        yield Hotspot(("face up", bool(labels), index), place, tip=sentence(tile_name(tile)))
