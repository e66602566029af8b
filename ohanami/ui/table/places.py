"""The player's own places, three gardens and the discard box: what the card in hand would do there."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from common.i18n import _
from common.table.actions import Put, Say
from common.table.frame import Hotspot, Item, panel
from common.table.shading import draw_shade
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import CAPTION, GAP, bottom, box, centred, inset, square, top
from ohanami.rules import Garden, Place, fits
from ohanami.ui.table import advice, beds, poses, scoring_help, words
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import LANE_END, Layout
from ohanami.ui.table.pieces import card_piece, draw_seal
from ohanami.ui.table.plans import planned_garden, snuggest
from ohanami.ui.table.targets import Destination, DiscardKey, GardenKey

_BOX_CORNER = 14
_NARROW_LABEL = 70  # any narrower, and its type is smaller


def glows(hand: Hand, plots: list[poses.Plot]) -> Iterator[Item]:
    """Round the gardens that the aimed card fits."""
    for plot, garden in zip(plots, hand.gardens, strict=True):
        if hand.aimed and fits(garden, hand.aimed):
            yield drawing(beds.draw_glow, _halo(plot))


def discard_box(hand: Hand, layout: Layout) -> Iterator[Item]:
    key, rect, position = DiscardKey(), inset(layout.discard, 0, 3), hand.now.view.position
    lit = bool(hand.held) or (hand.aimed is not None and hand.is_dead(hand.aimed))
    yield panel(rect, drawing(_draw_box, rect, lit=lit))
    tip = _("A discarded card leaves the game and scores nothing.")
    yield accepting(hand, Hotspot(key, rect, tip=tip, label=_("Discard")), key)
    if None in (losses := advice.place_losses(hand)):
        yield drawing(draw_shade, centred(top(rect, LANE_END), 76).move(0, 4), losses[None])
    yield from _outlines(hand, rect, key)
    for place in position.turns[-1].places if position.turns else ():
        if place.row is None:
            yield card_piece(hand.now.view.seat, place.card, poses.away(layout.box_mouth, face_up=True))


def accepting(hand: Hand, spot: Hotspot, place: Destination) -> Hotspot:
    """The target of one of the player's own places."""
    if not hand.held:
        idle = hand.movable and not spot.action
        return spot._replace(action=Say(_("Take a card first.")), focusable=False) if idle else spot
    suggestion = hand.now.context.suggestion
    best = snuggest(hand.gardens, hand.held)[1]
    if isinstance(suggestion, Place) and suggestion.card == hand.held:
        best = suggestion.row
    return spot._replace(action=Put(place), default=not hand.picking and place.row == best)


def outlines(hand: Hand, plots: list[poses.Plot], seat: int) -> Iterator[Item]:
    for row, plot in enumerate(plots):
        yield from _outlines(hand, _halo(plot), GardenKey(seat, row))


def labels(hand: Hand, plots: list[poses.Plot]) -> Iterator[Item]:
    """At a garden's ends: what the aimed card would do there, a hint's opinion, or what room is left."""
    card, context, losses = hand.aimed, hand.now.context, advice.place_losses(hand)
    quiet = card or losses or context.picture or hand.now.view.position.over or not context.scoring_help
    for row, (garden, plot) in enumerate(zip(hand.gardens, plots, strict=True)):
        above, below = (
            box((plot.rect.centerx, y), min(plot.rect.w, 80), LANE_END - 2)
            for y in (plot.rect.top - LANE_END / 2, plot.rect.bottom + LANE_END / 2)
        )
        planned = planned_garden(garden, row, {c: row for c, row in hand.rows.items() if c != card})
        on_top = False
        if card and fits(garden, card):
            on_top = not planned or 2 * card > planned[0] + planned[-1]
            label = words.fit_label(planned, card, helped=context.scoring_help)
            yield drawing(_draw_label, above if on_top else below, label)
        if row in losses:
            yield drawing(draw_shade, below if on_top else above, losses[row])
        if planned and not quiet:
            yield from _room_left(hand, planned, above, below)


def _halo(plot: poses.Plot) -> FRect:
    return plot.rect.inflate(8, LANE_END - 4)


def _room_left(hand: Hand, garden: Garden, above: FRect, below: FRect) -> Iterator[Item]:
    out = scoring_help.still_out(hand.now.view.position).union(hand.cards)
    for count, rect, icon in zip(
        scoring_help.room_left(garden, out), (above, below), ("up", "down"), strict=True
    ):
        yield drawing(_draw_room, rect, icon, _("{count} left", count=count))


def _outlines(hand: Hand, rect: FRect, place: Destination) -> Iterator[Item]:
    """Round the place that a hint suggests, and the one that the held card would go to."""
    move, seat = hand.now.context.suggestion, place.seat if isinstance(place, GardenKey) else None
    radius = _BOX_CORNER if place.row is None else beds.corner_of(rect)
    suggested = isinstance(move, Place) and move.row == place.row and hand.aimed in (None, move.card)
    if move and suggested and seat in (None, move.seat):
        yield drawing(_draw_suggestion, rect, radius)
    aimed_at = hand.now.pointing.pointed == place and seat in (None, hand.seat)
    if hand.held and aimed_at and (place.row is None or fits(hand.gardens[place.row], hand.held)):
        yield drawing(Canvas.panel, rect, None, theme.INDIGO, radius=radius, line=3)


def _draw_suggestion(canvas: Canvas, rect: FRect, radius: float) -> None:
    """The seal lies on the rim, where no card has its number."""
    canvas.panel(rect, None, theme.VERMILION, radius=radius, line=3)
    draw_seal(canvas, Vector2(rect.right - 6, rect.centery), "hint", theme.VERMILION, 26)


def _draw_label(canvas: Canvas, rect: FRect, text: str) -> None:
    canvas.panel(rect, theme.INDIGO, None)
    room, size = (inset(rect, 2, 0), theme.SMALL) if rect.w >= _NARROW_LABEL else (rect, theme.SMALL - 1)
    canvas.text(text, room, size, theme.WHITE, bold=True, align="centre")


def _draw_room(canvas: Canvas, rect: FRect, icon: str, text: str) -> None:
    pill = centred(rect, canvas.measure(text, 12).x + 28, 18)
    canvas.panel(pill, theme.LIGHT + "d0", None)
    canvas.icon(icon, (pill.x + 10, pill.centery), 13, theme.MOSS)
    canvas.text(text, FRect(pill.x + 17, pill.y, pill.w - 19, pill.h), 12, theme.SOFT, align="centre")


def _draw_box(canvas: Canvas, rect: FRect, *, lit: bool) -> None:
    if lit:
        canvas.panel(rect, beds.GLOW, theme.WHITE, radius=_BOX_CORNER, line=2)
    canvas.image("ohanami/box", square((rect.centerx, rect.y + 54), rect.w - GAP))
    label = inset(bottom(inset(rect, 0, 6), CAPTION), GAP, 0)
    canvas.panel(label, theme.LIGHT, None, radius=6)
    canvas.text(_("Discard"), label, theme.BODY, theme.SOFT, bold=True, align="centre")
