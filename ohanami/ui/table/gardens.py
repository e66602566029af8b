"""The gardens and the discard box: their cards, and what the card in hand would do there."""

import functools
from collections.abc import Iterator

from pygame import FRect, Vector2

from common.i18n import _
from common.table.actions import Put, Say
from common.table.frame import Hotspot, Item, Piece, panel
from common.table.shading import draw_shade
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box
from ohanami.pieces import Card, Colour, colour_of
from ohanami.rules import Garden, Place, Position, fits
from ohanami.ui.table import advice, cues, mats, poses, words
from ohanami.ui.table.cards import card_name
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import LANE_END, Layout, Mat
from ohanami.ui.table.pieces import Mark, card_piece
from ohanami.ui.table.plans import planned_garden, snuggest
from ohanami.ui.table.scenery import GRAVEL
from ohanami.ui.table.targets import CardKey, Destination, DiscardKey, GardenKey, GardensKey

_GLOW = "#ffe9a0c0"  # lets the raked lines show


def compose(hand: Hand, mat: Mat, seat: int, counted: Colour | None) -> Iterator[Item]:
    now, position, mine = hand.now, hand.now.view.position, seat == hand.seat
    places = [] if position.over or now.awaits(cues.Counting) else _latest_places(position, seat)
    newest = tuple(place.card for place in places)
    yield Hotspot(GardensKey(seat), mat.gardens)
    for row, (lane, garden) in enumerate(zip(mat.lanes, position.gardens[seat], strict=True)):
        key = GardenKey(seat, row)
        planned = planned_garden(garden, row, hand.rows if mine else {})
        if mine and hand.aimed and fits(garden, hand.aimed):
            yield drawing(_draw_glow, lane)
        cards = _cards(now.view.seat, mat, row, garden, planned, newest, counted)
        yield panel(lane.inflate(12, 4), *cards)
        spot = Hotspot(key, lane, radius=8)
        if not (now.selection.carried or (mine and hand.held)):
            spot = spot._replace(tip=words.garden_tip(planned))
        yield _accepting(hand, spot, key) if mine else spot
        if spot.tip and now.pointing.position is not None and lane.collidepoint(now.pointing.position):
            yield from _pointed_card(now.pointing.position, mat, row, garden, planned, newest)
        if mine:
            yield from _labels(hand, lane, key, garden)
        yield from _outlines(hand, lane, key)
    discards = [place.card for place in places if place.row is None]
    if discards and not (mine and (hand.aimed or now.context.ratings)):
        yield drawing(mats.draw_discards, mat, seat, discards)


def discard_box(hand: Hand, layout: Layout) -> Iterator[Item]:
    key, rect, position = DiscardKey(), layout.discard, hand.now.view.position
    yield panel(rect, drawing(_draw_box, rect, lit=bool(hand.held)))
    tip = _("A discarded card leaves the game and scores nothing.")
    yield _accepting(hand, Hotspot(key, rect, tip=tip), key)
    if None in (losses := advice.place_losses(hand)):
        yield drawing(draw_shade, _lane_end(rect, top=True).move(0, 4), losses[None])
    yield from _outlines(hand, rect, key)
    for place in position.turns[-1].places if position.turns else ():
        if place.row is None:
            yield card_piece(hand.now.view.seat, place.card, poses.away(layout.box_mouth, face_up=True))


def _latest_places(position: Position, seat: int) -> list[Place]:
    """What the seat did with the last cards that it placed."""
    for turn in reversed(position.turns[-2:]):
        if places := [place for place in turn.places if place.seat == seat]:
            return places
    return []


@functools.lru_cache(maxsize=32)  # a full table has a hundred cards, and few change from frame to frame
def _cards(
    eyes: int | None,
    mat: Mat,
    row: int,
    garden: Garden,
    planned: Garden,
    newest: tuple[Card, ...],
    counted: Colour | None,
) -> tuple[Piece, ...]:
    def mark(card: Card) -> Mark:
        if counted:
            return None if colour_of(card) == counted else "faded"
        return "planned" if card not in garden else "newest" if card in newest else None

    return tuple(
        card_piece(eyes, card, pose, None if card in garden else theme.INDIGO, showing, mark(card))
        for card, (pose, showing) in poses.in_garden(mat, row, garden, planned).items()
    )


def _pointed_card(
    point: Vector2, mat: Mat, row: int, garden: Garden, planned: Garden, newest: tuple[Card, ...]
) -> Iterator[Hotspot]:
    """Only the card under the pointer gets a target: a hundred would cost too much of a frame."""
    for card, (pose, showing) in poses.in_garden(mat, row, garden, planned).items():
        if card in garden and (rect := poses.rect_of(pose, showing)).collidepoint(point):
            name = _("{card}, just placed", card=card_name(card)) if card in newest else card_name(card)
            yield Hotspot(CardKey(card), rect, tip=name)


def _accepting(hand: Hand, spot: Hotspot, place: Destination) -> Hotspot:
    """The target of one of the player's own places."""
    if not hand.held:
        return spot._replace(action=Say(_("Take a card first.")), focusable=False) if hand.movable else spot
    suggestion = hand.now.context.suggestion
    suggested = isinstance(suggestion, Place) and suggestion.card == hand.held
    best = (
        suggestion.row
        if isinstance(suggestion, Place) and suggested
        else snuggest(hand.gardens, hand.held)[1]
    )
    return spot._replace(action=Put(place), default=not hand.picking and place.row == best)


def _labels(hand: Hand, lane: FRect, key: GardenKey, garden: Garden) -> Iterator[Item]:
    """What the aimed card would do to a garden, and a hint's opinion of that."""
    card, on_top = hand.aimed, False
    if card and fits(garden, card):
        planned = planned_garden(garden, key.row, {c: row for c, row in hand.rows.items() if c != card})
        on_top = not planned or 2 * card > planned[0] + planned[-1]
        label = words.fit_label(planned, card, helped=hand.now.context.scoring_help)
        yield drawing(_draw_label, _lane_end(lane, top=on_top), label)
    elif card and card == hand.held:
        yield drawing(Canvas.panel, lane, GRAVEL + "66", None, radius=8)
    if key.row in (losses := advice.place_losses(hand)):
        yield drawing(draw_shade, _lane_end(lane, top=not on_top), losses[key.row])


def _outlines(hand: Hand, rect: FRect, place: Destination) -> Iterator[Item]:
    """Round the place that a hint suggests, and the one that the held card would go to."""
    move, seat = hand.now.context.suggestion, place.seat if isinstance(place, GardenKey) else None
    suggested = isinstance(move, Place) and move.row == place.row and hand.aimed in (None, move.card)
    if move and suggested and seat in (None, move.seat):
        yield drawing(_draw_suggestion, rect)
    aimed_at = hand.now.pointing.pointed == place and seat in (None, hand.seat)
    if hand.held and aimed_at and (place.row is None or fits(hand.gardens[place.row], hand.held)):
        yield drawing(Canvas.panel, rect, None, theme.INDIGO, radius=8, line=3)


def _lane_end(lane: FRect, *, top: bool) -> FRect:
    return box((lane.centerx, lane.y + 10 if top else lane.bottom - 10), min(lane.w + 2, 76), LANE_END - 1)


def _draw_glow(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, _GLOW, theme.GOLD, radius=8, line=3)


def _draw_suggestion(canvas: Canvas, rect: FRect) -> None:
    """The seal lies low, where no card has its number."""
    canvas.panel(rect, None, theme.VERMILION, radius=8, line=3)
    mats.draw_seal(canvas, Vector2(rect.centerx, rect.bottom - LANE_END - 24), "hint", theme.VERMILION, 26)


def _draw_label(canvas: Canvas, rect: FRect, text: str) -> None:
    canvas.panel(rect, theme.INDIGO, None)
    canvas.text(text, rect.inflate(-4, 0), 12, theme.WHITE, bold=True, align="centre")


def _draw_box(canvas: Canvas, rect: FRect, *, lit: bool) -> None:
    if lit:
        _draw_glow(canvas, rect)
    canvas.image("ohanami/box", box((rect.centerx, rect.y + 58), 92, 92))
    label = FRect(rect.x + 10, rect.bottom - 32, rect.w - 20, 24)
    canvas.panel(label, theme.LIGHT, None, radius=6)
    canvas.text(_("Discard"), label, theme.SMALL + 1, theme.SOFT, bold=True, align="centre")
