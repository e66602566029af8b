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
from ohanami import wording
from ohanami.rules import Place, fits
from ohanami.scoring_help import cheapest_garden
from ohanami.ui.table import advice, beds, columns, poses
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import LANE_END, Layout, Mat
from ohanami.ui.table.pieces import card_piece, draw_seal
from ohanami.ui.table.plans import planned_garden
from ohanami.ui.table.targets import Destination, DiscardKey, GardenKey

_BOX_CORNER = 14
_LABEL = 136  # at its widest
_PADDING = 5  # on each side of its words
_NARROW = 76  # a label with less room has none to spare for padding
_TWO_LINES = 28  # the height of a label whose words do not fit on one
_OVERLAP = 4  # how far such a label reaches on to the bed, to keep clear of what lies beyond the lane


def glows(hand: Hand, plots: list[poses.Plot]) -> Iterator[Item]:
    """Round the gardens that the aimed card fits."""
    for plot, garden in zip(plots, hand.gardens, strict=True):
        if not (hand.aimed and fits(garden, hand.aimed)):
            continue
        if columns.wanted(hand.now.context):
            yield drawing(
                Canvas.panel,
                _halo(hand, plot),
                beds.GLOW,
                theme.WHITE,
                radius=_corner(hand, plot.rect),
                line=2,
            )
        else:
            yield drawing(beds.draw_glow, _halo(hand, plot))


def discard_box(hand: Hand, layout: Layout) -> Iterator[Item]:
    key, rect, position = DiscardKey(), inset(layout.discard, 0, 3), hand.now.view.position
    lit = bool(hand.held) or (hand.aimed is not None and hand.is_dead(hand.aimed))
    yield panel(rect, drawing(_draw_box, rect, layout.zoom, lit=lit))
    tip = "" if position.placing else _("A discarded card leaves the game and scores nothing.")
    yield accepting(hand, Hotspot(key, rect, tip=tip, role="place"), key)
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
    best = cheapest_garden(hand.gardens, hand.held)[1]
    if isinstance(suggestion, Place) and suggestion.card == hand.held:
        best = suggestion.row
    return spot._replace(action=Put(place), default=not hand.picking and place.row == best)


def outlines(hand: Hand, plots: list[poses.Plot], seat: int) -> Iterator[Item]:
    for row, plot in enumerate(plots):
        yield from _outlines(hand, _halo(hand, plot), GardenKey(seat, row))


def aim(hand: Hand, layout: Layout, plots: list[poses.Plot]) -> Iterator[Item]:
    """An outline round the place that the held card would go to."""
    place = hand.now.pointing.pointed
    if hand.held and isinstance(place, DiscardKey):
        rect, radius = inset(layout.discard, 0, 3), float(_BOX_CORNER)
    elif isinstance(place, GardenKey) and place.seat == hand.seat and hand.held:
        if not fits(hand.gardens[place.row], hand.held):
            return
        rect = _halo(hand, plots[place.row])
        radius = _corner(hand, rect)
    else:
        return
    yield drawing(Canvas.panel, rect, None, theme.INDIGO, radius=radius, line=3)


def labels(hand: Hand, mat: Mat, plots: list[poses.Plot]) -> Iterator[Item]:
    """At a garden's ends: what the aimed card would do there, and a hint's opinion of that."""
    card, context, losses = hand.aimed, hand.now.context, advice.place_losses(hand)
    tags: list[tuple[FRect, str, bool]] = []
    for row, (garden, plot) in enumerate(zip(hand.gardens, plots, strict=True)):
        above, below = (
            box((plot.rect.centerx, y), min(mat.lanes[row].w, mat.zoom * _LABEL), mat.lane_end - 2)
            for y in (plot.rect.top - mat.lane_end / 2, plot.rect.bottom + mat.lane_end / 2)
        )
        planned = planned_garden(garden, row, {c: row for c, row in hand.rows.items() if c != card})
        on_top = False
        if card and fits(garden, card):
            on_top = not planned or 2 * card > planned[0] + planned[-1]
            label = wording.fit_label(planned, card, helped=context.scoring_help)
            tags.append((above if on_top else below, label, on_top))
        if row in losses:
            yield drawing(draw_shade, centred(below if on_top else above, 76), losses[row])
    texts = tuple(label for _room, label, _on_top in tags)
    for room, label, on_top in tags:
        yield drawing(_draw_label, room, label, mat.zoom, on_top=on_top, beside=texts)


def _halo(hand: Hand, plot: poses.Plot) -> FRect:
    return (
        plot.rect.inflate(14, 14) if columns.wanted(hand.now.context) else plot.rect.inflate(8, LANE_END - 4)
    )


def _corner(hand: Hand, halo: FRect) -> float:
    return GAP if columns.wanted(hand.now.context) else beds.corner_of(halo)


def _outlines(hand: Hand, rect: FRect, place: Destination) -> Iterator[Item]:
    """Round the place that a hint suggests."""
    move, seat = hand.now.context.suggestion, place.seat if isinstance(place, GardenKey) else None
    radius = _BOX_CORNER if place.row is None else _corner(hand, rect)
    suggested = isinstance(move, Place) and move.row == place.row and hand.aimed in (None, move.card)
    if move and suggested and seat in (None, move.seat):
        yield drawing(_draw_suggestion, rect, radius, hand.now.context.suggestion_icon)


def _draw_suggestion(canvas: Canvas, rect: FRect, radius: float, icon: str) -> None:
    """The seal lies on the rim, where no card has its number."""
    canvas.panel(rect, None, theme.VERMILION, radius=radius, line=3)
    draw_seal(canvas, Vector2(rect.right - 6, rect.centery), icon, theme.VERMILION, 26)


def _draw_label(
    canvas: Canvas, room: FRect, text: str, zoom: float, *, on_top: bool, beside: tuple[str, ...] = ()
) -> None:
    """It has the type and the height of the labels `beside` it."""

    def too_wide(size: float) -> bool:
        return any(
            canvas.measure(each, size, bold=True).x + 2 * _PADDING > room.w for each in (text, *beside)
        )

    size = zoom * (theme.SMALL - too_wide(zoom * theme.SMALL))
    rect, wrap = centred(room, canvas.measure(text, size, bold=True).x + 2 * GAP), too_wide(size)
    if wrap:
        edge = bottom(rect, _TWO_LINES) if on_top else top(rect, _TWO_LINES)
        rect, size = edge.move(0, _OVERLAP if on_top else -_OVERLAP), theme.SMALL - 1
    canvas.panel(rect, theme.INDIGO, None, radius=8)
    margin = _PADDING if room.w >= _NARROW else 0
    canvas.text(text, inset(rect, margin, 1), size, theme.WHITE, bold=True, align="centre", wrap=wrap)


def _draw_box(canvas: Canvas, rect: FRect, zoom: float, *, lit: bool) -> None:
    if lit:
        canvas.panel(rect, beds.GLOW, theme.WHITE, radius=_BOX_CORNER, line=2)
    canvas.image("ohanami/box", square((rect.centerx, rect.y + 54), rect.w / zoom - GAP))
    label = inset(bottom(inset(rect, 0, 6), zoom * CAPTION), GAP, 0)
    canvas.panel(label, theme.LIGHT, None, radius=6)
    canvas.text(_("Discard"), label, zoom * theme.BODY, theme.SOFT, bold=True, align="centre")
