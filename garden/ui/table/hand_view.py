"""The hand as a frame: its tiles, the one that is carried, and the choice of a koi's bird."""

from collections.abc import Hashable, Iterator, Sequence

from pygame import FRect, Vector2

from common.i18n import _, ngettext, sentence
from common.table.actions import Confirm, Replan, Take
from common.table.frame import Button, Hotspot, Item, Piece, Pose, art
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import FILL, TIGHT, centred, column, columns, square
from garden.pieces import BIRD_NAMES, BIRDS, KOI, Tile, tile_name
from garden.rules import Placement
from garden.ui.table import cues
from garden.ui.table.beds import draw_piece
from garden.ui.table.colours import TOWER_COLOURS
from garden.ui.table.hand import Hand, cells_for, slots
from garden.ui.table.layout import HAND_TILE, TableLayout
from garden.ui.table.targets import Area, BirdKey, HandKey
from garden.ui.table.tiles import draw_tile


def hand_piece(seat: int | None, log: Sequence[Placement], slot: int | None) -> Hashable:
    """The id of a tile in the hand. It lasts until that seat moves."""
    return seat, sum(placed.move.seat == seat for placed in log), slot


def compose(hand: Hand, layout: TableLayout) -> Iterator[Item]:
    now, view = hand.now, hand.now.view
    if not view.to_move or (now.context.picture and not any(slots(view))):
        return
    tiles, suggestion = slots(view), now.context.suggestion
    playable = [slot for slot, tile in enumerate(tiles) if tile and cells_for(view.position, tile)]
    if suggestion and suggestion.tile in tiles:
        playable = [tiles.index(suggestion.tile)]
    if not now.context.picture:
        yield from _tray(hand, layout)
    for slot, tile in enumerate(tiles):
        first = playable[:1] == [slot] and not hand.open_cells and now.context.actor is not None
        yield from _slot(hand, layout, slot, tile, first=first)


def carried(hand: Hand) -> Iterator[Item]:
    now, view = hand.now, hand.now.view
    if now.selection.carried is not None and (point := now.selection.carried_at) is not None:
        name = hand_piece(view.seat, view.position.log, now.selection.held)
        yield drawing(Canvas.shadow, square(point, 50), radius=25, blur=5, drop=12)
        yield Piece(name, art(draw_piece, hand.tile), Pose(point - (0, 4), 0.9 * HAND_TILE), 0)


def _slot(hand: Hand, layout: TableLayout, slot: int, tile: Tile | None, *, first: bool) -> Iterator[Item]:
    now, view, centre, key = (
        hand.now,
        hand.now.view,
        layout.slot(slot, picture=hand.now.context.picture),
        HandKey(slot),
    )
    held, suggestion = slot == now.selection.held, now.context.suggestion
    pile = view.hands[0].count(KOI) if view.position.solo and tile == KOI else 1
    suggested = bool(suggestion and suggestion.tile == tile != hand.tile)
    owner = TOWER_COLOURS[view.position.tower_of(view.position.turn if view.seat is None else view.seat)]
    yield drawing(
        _draw_dish,
        centre,
        theme.VERMILION if suggested else theme.INDIGO if held else owner,
        suggested or held,
    )
    if pile > 1:
        yield drawing(draw_tile, tile, centre - (0, 2), HAND_TILE)
    if not (held and (now.selection.carried_at is not None or now.selection.place)):
        lift = 3 * (view.seat is not None and now.pointing.hover == key and not held)
        pose = Pose(centre - (0, 2), HAND_TILE, height=lift, zone="hand")
        piece = Piece(hand_piece(view.seat, view.position.log, slot), art(draw_piece, tile), pose, 0.3)
        yield _after_a_move(hand, layout, slot, piece)
    if pile > 1:
        yield drawing(_draw_pile_size, centre + (25, 27), pile)
    if tile:
        take = Take(slot) if view.seat is not None else None
        yield Hotspot(
            key,
            square(centre, HAND_TILE),
            take,
            "" if hand.tile else sentence(tile_name(tile)),
            default=first,
            radius=HAND_TILE / 2,
            label=sentence(tile_name(tile)),
            role="place",
            selected=held,
        )


def _after_a_move(hand: Hand, layout: TableLayout, slot: int, piece: Piece) -> Piece:
    """The drawn tile comes from the bag, and the other closes the gap."""
    view, landing = hand.now.view, hand.now.cue
    if not isinstance(landing, cues.Landing) or view.position.log[-1].move.seat != view.seat:
        return piece
    if landing.drew and slot == (0 if view.position.solo else len(slots(view)) - 1):
        return piece._replace(enters=Pose(layout.bag_mouth, HAND_TILE / 2), seconds=0.5)
    return piece._replace(was=hand_piece(view.seat, view.position.log[:-1], slot + (landing.slot == 0)))


def _tray(hand: Hand, layout: TableLayout) -> Iterator[Item]:
    """The tray with the bag, a koi's birds, and the confirmation."""
    now, size = hand.now, hand.now.view.bag_size
    if now.view.seat is None and now.context.called is not None:  # the curtain hangs here
        yield drawing(Canvas.panel, layout.tray)
        return
    yield drawing(_draw_tray, layout.tray, layout.bag, size)
    yield Hotspot(
        Area.BAG, layout.bag, tip=ngettext("{count} tile in the bag", "{count} tiles in the bag", size)
    )
    if hand.choosing_bird:
        yield from _birds(hand, layout.tools)
    if now.selection.staged and not now.selection.sent:
        yield Button(Area.CONFIRM, layout.confirm, _("Confirm"), Confirm(), "check", primary=True)


def _birds(hand: Hand, room: FRect) -> Iterator[Item]:
    chosen = hand.now.selection.plan
    for rect, bird in zip(columns(room, len(BIRDS), TIGHT), BIRDS, strict=True):
        choose = Replan(None if bird == chosen else bird)
        yield Button(
            BirdKey(bird), rect, "", choose, tip=f"{sentence(BIRD_NAMES[bird])} (B)", on=bird == chosen
        )
        if bird == (chosen or (hand.aim and hand.aim.move.bird)):
            yield drawing(Canvas.panel, rect, theme.GLOW, theme.INDIGO, radius=9, line=3 if chosen else 1)
        yield drawing(Canvas.image, f"garden/bird-{bird}", square(rect.center, 34))


def _draw_dish(canvas: Canvas, centre: Vector2, rim: theme.Colour, lit: bool) -> None:
    canvas.disc(centre, HAND_TILE + 9, theme.GLOW if lit else theme.LIGHT, rim, line=3.5 if lit else 2.5)


def _draw_tray(canvas: Canvas, tray: FRect, bag: FRect, size: int) -> None:
    canvas.panel(tray)
    picture, figure = column(centred(bag, height=54), 32, FILL, gap=0)
    canvas.image("garden/bag", picture)
    canvas.text(str(size), figure, bold=True, align="centre")


def _draw_pile_size(canvas: Canvas, centre: Vector2, size: int) -> None:
    canvas.disc(centre, 28, theme.INK, theme.LIGHT, line=2)
    canvas.text(str(size), square(centre, 28), colour=theme.LIGHT, bold=True, align="centre")
