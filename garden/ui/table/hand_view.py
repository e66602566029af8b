"""The hand as a frame: its tiles, the one that is carried, and the choice of a koi's bird."""

from collections.abc import Hashable, Iterator, Sequence

from pygame import FRect, Vector2

from common.i18n import _, sentence
from common.table.actions import Replan, Take
from common.table.frame import Button, Hotspot, Item, Piece, Pose, art
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import columns, square
from garden.pieces import BIRD_NAMES, BIRDS, KOI, Tile, tile_name
from garden.rules import Placement
from garden.ui.table import cues
from garden.ui.table.hand import Hand, cells_for, slots
from garden.ui.table.layout import HAND_TILE, TILE, TableLayout
from garden.ui.table.panels import caption
from garden.ui.table.targets import BirdKey, HandKey
from garden.ui.table.tiles import draw_piece, draw_tile


def hand_piece(seat: int | None, log: Sequence[Placement], slot: int | None) -> Hashable:
    """The id of a tile in the hand. It lasts until that seat moves."""
    return seat, sum(placed.move.seat == seat for placed in log), slot


def compose(hand: Hand, layout: TableLayout) -> Iterator[Item]:
    now, view, rect = hand.now, hand.now.view, layout.hand
    if not view.to_move:
        yield drawing(caption, rect, _("The garden is complete"))
        yield drawing(Canvas.image, "common/ornament-cherry", square(rect.move(0, 12).center, 130))
        return
    owner = now.context.name(view.position.turn if view.seat is None else view.seat)
    yield drawing(caption, rect, _("{name}'s tiles", name=owner), elide=True)
    tiles, suggestion = slots(view), now.context.suggestion
    playable = [slot for slot, tile in enumerate(tiles) if tile and cells_for(view.position, tile)]
    if suggestion and suggestion.tile in tiles:
        playable = [tiles.index(suggestion.tile)]
    for slot, tile in enumerate(tiles):
        first = playable[:1] == [slot] and not hand.open_cells and now.context.actor is not None
        yield from _slot(hand, layout, slot, tile, first=first)
    foot = FRect(rect.x + 10, rect.bottom - 72, rect.w - 20, 62)
    yield from _birds(hand, foot) if hand.tile == KOI else _advice(hand, foot)
    if now.selection.carried is not None and (point := now.selection.carried_at) is not None:
        name = hand_piece(view.seat, view.position.log, now.selection.held)
        yield drawing(Canvas.shadow, square(point, 50), radius=25, blur=5, drop=12)
        yield Piece(name, art(draw_piece, hand.tile), Pose(point - (0, 4), 1.06 * TILE * now.camera.scale), 0)


def _slot(hand: Hand, layout: TableLayout, slot: int, tile: Tile | None, *, first: bool) -> Iterator[Item]:
    now, view, centre, key = hand.now, hand.now.view, layout.slot(slot), HandKey(slot)
    held, suggestion = slot == now.selection.held, now.context.suggestion
    pile = view.hands[0].count(KOI) if view.position.solo and tile == KOI else 1
    yield drawing(Canvas.disc, centre, HAND_TILE - 4, theme.PAPER, theme.DEEP)
    if (suggested := bool(suggestion and suggestion.tile == tile != hand.tile)) or held:
        ring = theme.VERMILION if suggested else theme.INDIGO
        yield drawing(Canvas.disc, centre, HAND_TILE + 10, theme.GLOW, ring, line=3)
    if pile > 1:
        yield drawing(draw_tile, tile, centre - (0, 2), HAND_TILE)
    if not (held and (now.selection.carried_at is not None or now.selection.place)):
        lift = 3 * (view.seat is not None and now.pointing.hover == key and not held)
        pose = Pose(centre - (0, 2), HAND_TILE, height=lift, zone="hand")
        piece = Piece(hand_piece(view.seat, view.position.log, slot), art(draw_piece, tile), pose, 0.3)
        yield _after_a_move(hand, layout, slot, piece)
    if pile > 1:
        yield drawing(_draw_pile_size, centre + (30, 30), pile)
    if tile:
        take = Take(slot) if view.seat is not None else None
        yield Hotspot(key, square(centre, HAND_TILE), take, default=first, radius=HAND_TILE / 2)


def _after_a_move(hand: Hand, layout: TableLayout, slot: int, piece: Piece) -> Piece:
    """The drawn tile comes from the bag, and the other closes the gap."""
    view, landing = hand.now.view, hand.now.cue
    if not isinstance(landing, cues.Landing) or view.position.log[-1].move.seat != view.seat:
        return piece
    if landing.drew and slot == (0 if view.position.solo else len(slots(view)) - 1):
        return piece._replace(enters=Pose(layout.bag_mouth, HAND_TILE / 2), seconds=0.5)
    return piece._replace(was=hand_piece(view.seat, view.position.log[:-1], slot + (landing.slot == 0)))


def _advice(hand: Hand, foot: FRect) -> Iterator[Item]:
    now, tiles = hand.now, slots(hand.now.view)
    pointed = (tile for slot, tile in enumerate(tiles) if now.pointing.pointed == HandKey(slot))
    lines = [sentence(tile_name(named))] if (named := next(pointed, hand.tile)) else []
    if not hand.tile and now.context.actor is not None:
        lines.append(_("Drag a tile to the board, or click it."))
    yield drawing(_draw_note, "\n".join(lines), foot, theme.SMALL + 1)


def _birds(hand: Hand, foot: FRect) -> Iterator[Item]:
    chosen = hand.now.selection.plan
    words = _("The koi takes the best bird")
    if chosen:
        words = _("The koi counts as a {bird}", bird=BIRD_NAMES[chosen])
    yield drawing(_draw_note, words, FRect(foot.topleft, (foot.w, 20)), theme.SMALL)
    for rect, bird in zip(columns(FRect(foot.x, foot.y + 22, foot.w, 40), 4, 4), BIRDS, strict=True):
        choose = Replan(None if bird == chosen else bird)
        yield Button(BirdKey(bird), rect, "", choose, tip=f"{sentence(BIRD_NAMES[bird])} (B)")
        if bird == (chosen or (hand.aim and hand.aim.move.bird)):
            yield drawing(Canvas.panel, rect, theme.GLOW, theme.INDIGO, radius=9, line=3 if chosen else 1)
        yield drawing(Canvas.image, f"garden/bird-{bird}", square(rect.center, 34))


def _draw_note(canvas: Canvas, text: str, rect: FRect, size: float) -> None:
    canvas.text(text, rect, size, theme.SOFT, align="centre", wrap=True)


def _draw_pile_size(canvas: Canvas, centre: Vector2, size: int) -> None:
    canvas.disc(centre, 28, theme.INK, theme.LIGHT, line=2)
    canvas.text(str(size), square(centre, 28), colour=theme.LIGHT, bold=True, align="centre")
