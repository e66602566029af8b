"""The hand as a frame: the fan, the cards that are planned or carried, and the buttons."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from common.i18n import _
from common.table.actions import Confirm, Put, Replan, Say, Take, Withdraw
from common.table.frame import Button, Hotspot, Item, Piece, Placement, Pose, art
from common.table.shading import draw_shade
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box
from ohanami.pieces import Card
from ohanami.rules import GARDENS
from ohanami.ui.table import advice, cues, mats, poses, trays
from ohanami.ui.table.cards import HEIGHT, card_name, card_rect
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import HAND_CARD, Layout
from ohanami.ui.table.pieces import card_piece
from ohanami.ui.table.plans import planned_garden, snuggest
from ohanami.ui.table.targets import Area, CardKey, DiscardKey, GardenKey, destination

_LIFT = 10  # of the card that is pointed at
_BRISK = 0.2  # seconds for a card to answer its player


def compose(hand: Hand, layout: Layout) -> Iterator[Item]:
    now, view = hand.now, hand.now.view
    if view.position.over or (now.awaits(cues.Passing) and not isinstance(now.cue, cues.Passing)):
        return
    open_hands = {seat: cards for seat, cards in enumerate(view.hands) if cards is not None}
    if view.seat is None and any(open_hands.values()):
        yield drawing(mats.draw_open_hands, layout, now.context.players, open_hands)
    if view.seat is not None and view.position.placing:
        yield from (
            card_piece(view.seat, card, poses.away(layout.mats[view.seat].stack)) for card in view.hand
        )
    first = _default_card(hand)
    yield from _fan(hand, layout, first)
    yield from _planned(hand, layout)
    yield from _buttons(hand, layout)
    if (card := now.selection.carried) and (point := now.selection.carried_at) is not None:
        yield from _drop_zones(hand, layout, card)
        yield drawing(Canvas.shadow, card_rect(point, HAND_CARD), radius=5, blur=5, drop=10)
        yield card_piece(view.seat, card, Pose(point, HAND_CARD))._replace(seconds=0)


def _fan(hand: Hand, layout: Layout, first: Card | None) -> Iterator[Item]:
    """A card keeps its place when its neighbour leaves, so that a second click meets no surprise."""
    now, position, places = hand.now, hand.now.view.position, hand.cards
    if position.placing:
        places = next((pick.cards for pick in position.turns[-1].picks if pick.seat == hand.seat), ())
    raised = (*hand.chosen, *filter(None, [hand.held]))
    suggested, losses = advice.suggested_cards(now.context), advice.card_losses(now.context, hand.chosen)
    badges = []
    for index, (card, pose) in enumerate(
        poses.in_fan(layout, places, raised, 1.15 if position.placing else 0.92).items()
    ):
        if card not in hand.cards or card in hand.rows or card == now.selection.carried:
            continue
        pointed = now.pointing.pointed == CardKey(card) and not now.selection.carried
        pose = pose._replace(height=_LIFT * pointed)
        ring = theme.INDIGO if card in raised else theme.VERMILION if card in suggested else None
        piece = _arriving(hand, layout, card_piece(now.view.seat, card, pose, ring), index)
        seal = "check" if card in hand.chosen else "hint" if card in suggested else ""
        marks = art(_draw_badges, card, seal, losses.get(card), pointed=pointed, focus=now.pointing.keyboard)
        badges.append(piece._replace(id=("badges", piece.id), art=marks))
        yield piece
        # One height for the whole fan keeps the arrow keys in it.
        rect = FRect(pose.centre[0] - HAND_CARD / 2, layout.hand.y - 12, HAND_CARD, layout.hand.h + 12)
        take = Take(card) if card in hand.movable else None
        yield Hotspot(
            CardKey(card), rect, take, default=card == first, radius=0, contains=partial(_covers, pose)
        )
    yield from sorted(badges, key=lambda piece: piece.pose.height)


def _arriving(hand: Hand, layout: Layout, piece: Piece, index: int) -> Piece:
    now, seat = hand.now, hand.seat or 0
    if isinstance(now.cue, cues.Passing) and now.progress < 0.5:
        origin = poses.away(trays.hand_origin(now.view.position, layout, seat))
        return piece._replace(enters=origin, seconds=cues.PASS - 0.1, delay=0.035 * index)
    return trays.revealing(now, piece._replace(seconds=_BRISK), layout.mats[seat], index)


def _planned(hand: Hand, layout: Layout) -> Iterator[Item]:
    """The cards that wait over the box, and the targets of all the planned ones."""
    discards = sorted(card for card, row in hand.rows.items() if row is None)
    for card, row in hand.rows.items():
        seat = hand.seat or 0
        if row is None:
            pose, showing = poses.over_box(layout, discards.index(card), len(discards)), None
            yield card_piece(hand.now.view.seat, card, pose, theme.INDIGO)
        else:
            garden = hand.gardens[row]
            planned = planned_garden(garden, row, hand.rows)
            pose, showing = poses.in_garden(layout.mats[seat], row, garden, planned)[card]
        action = Put(destination(seat, row)) if hand.held not in (None, card) else Take(card)
        rect = poses.rect_of(pose, showing and max(showing, theme.TARGET))
        tip = _("{card}, planned", card=card_name(card))
        yield Hotspot(CardKey(card), rect, action if card in hand.movable else None, tip, radius=6)


def _buttons(hand: Hand, layout: Layout) -> Iterator[Button]:
    rect, pending = box(layout.actions.center, layout.actions.w, 48), hand.now.context.pending
    if pending and len(hand.cards) > 2:
        yield Button(Area.CHANGE, rect, _("Change my pick"), Withdraw(pending.seat), "undo")
    elif hand.ready:
        yield Button(Area.CONFIRM, rect, _("Confirm"), Confirm(), "check", primary=True)
    elif hand.picking and len(hand.movable) > 2:
        yield Button(Area.CONFIRM, rect, _("{count} of 2 picked", count=len(hand.chosen)), None)


def _drop_zones(hand: Hand, layout: Layout, card: Card) -> Iterator[Hotspot]:
    """They lie on top of all. A near miss counts: anywhere on a mat means its nearest garden."""
    zone = partial(Hotspot, focusable=False, takes_drop=True)
    nowhere = _("Drop the card on one of your gardens, or in the discard box.")
    yield zone(Area.TABLE, hand.now.area, Say(nowhere, refusal=True))
    yield zone(Area.HAND, layout.hand.inflate(0, 16), Replan(hand.replanned(hand.plan.unplanning(card))))
    yield zone(DiscardKey(), layout.discard.inflate(12, 12), Put(DiscardKey()))
    for seat, mat in layout.mats.items():
        theirs = Say(_("Those gardens belong to {name}.", name=hand.now.context.name(seat)), refusal=True)
        for row in range(GARDENS):
            key, near = GardenKey(seat, row), partial(mat.is_nearest, row)
            yield zone(key, mat.lanes[row], Put(key) if seat == hand.seat else theirs, contains=near)


def _default_card(hand: Hand) -> Card | None:
    """The card for Enter: the hint's, or else one that fits; in placing, the snugger goes first."""
    cards = [card for card in hand.movable if card not in (*hand.chosen, *hand.rows)]
    if not cards or hand.ready or not (hand.picking or (hand.placing and not hand.held)):
        return None
    if hand.picking and len(hand.cards) == 2 and hand.now.cues:
        return None  # the last two pick themselves, so Enter had better hurry them
    suggested = advice.suggested_cards(hand.now.context)
    costs = {card: snuggest(hand.gardens, card)[0] for card in cards}
    if hand.picking:
        return min(cards, key=lambda card: (card not in suggested, costs[card] == float("inf")))
    return min(cards, key=lambda card: (card not in suggested, costs[card]))


def _covers(pose: Pose, point: Vector2) -> bool:
    """The card as drawn, and the place it has risen from, so that it never slips from the pointer."""
    local, half = (point - pose.centre).rotate(-pose.angle), HEIGHT * pose.size / 2
    return abs(local.x) <= pose.size / 2 and -half - pose.height <= local.y <= half + poses.RAISE


def _draw_badges(
    canvas: Canvas, at: Placement, card: Card, seal: str, loss: float | None, *, pointed: bool, focus: bool
) -> None:
    """The name lies at the card's foot: above it, it would hide the labels that say where the card fits."""
    if at.airborne:
        return
    if seal:
        mats.draw_seal(
            canvas, at.centre + (-8, 6), seal, theme.INDIGO if seal == "check" else theme.VERMILION, 28
        )
    if loss is not None:
        draw_shade(canvas, box(at.centre + (-8, 36), 52, 22), loss)
    if pointed and focus:
        mats.draw_seal(canvas, at.centre - (0, 0.7 * HAND_CARD + 6), "down", theme.INK, 22)
    if pointed:
        name = card_name(card)
        label = box(at.centre + (0, 0.7 * HAND_CARD + 4), *canvas.measure(name, theme.SMALL) + (18, 4))
        canvas.panel(label, theme.INK, theme.LIGHT, radius=8)
        canvas.text(name, label, theme.SMALL, theme.LIGHT, align="centre")
