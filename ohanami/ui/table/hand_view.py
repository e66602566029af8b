"""The hand as a frame: the fan, the cards that are planned or carried, and the buttons."""

from collections.abc import Collection, Iterator
from functools import partial

from pygame import FRect, Vector2

from common.i18n import _
from common.table.actions import Confirm, Put, Replan, Say, Take, Withdraw
from common.table.frame import Button, Hotspot, Item, Piece, Pose, ScreenPose, art
from common.table.shading import draw_shade
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box
from ohanami.pieces import Card
from ohanami.rules import GARDENS
from ohanami.scoring_help import cheapest_garden
from ohanami.ui.table import advice, cues, gardens, hidden_hands, poses, seat_panels
from ohanami.ui.table.cards import HEIGHT, card_rect
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.pieces import card_piece, draw_seal
from ohanami.ui.table.targets import Area, CardKey, DiscardKey, GardenKey, destination

_CARRIED = 62  # small enough to leave a garden's ends in sight
_LIFT = 8  # of the card that is pointed at
_BRISK = 0.2  # seconds for a card to answer its player


def compose(hand: Hand, layout: Layout) -> Iterator[Item]:
    now, view = hand.now, hand.now.view
    if _is_away(hand):
        return
    if view.seat is not None and view.position.placing:
        yield from (
            card_piece(view.seat, card, poses.away(layout.mats[view.seat].stack)) for card in view.hand
        )
    first = _default_card(hand)
    yield from _fan(hand, layout, first)
    yield from _planned(hand, layout)
    if card := now.selection.carried:
        yield from _drop_zones(hand, layout, card)


def carried(hand: Hand, layout: Layout) -> Iterator[Item]:
    """The card that is being dragged."""
    selection, width = hand.now.selection, layout.zoom * _CARRIED
    if (card := selection.carried) and (point := selection.carried_at) is not None:
        yield drawing(Canvas.shadow, card_rect(point, width), radius=5, blur=5, drop=10)
        piece = card_piece(hand.now.view.seat, card, Pose(point, width), dead=hand.is_dead(card))
        yield piece._replace(seconds=0)


def _is_away(hand: Hand) -> bool:
    """Whether there is no hand to show: the game is over, or the next one has not been passed yet."""
    now = hand.now
    return now.view.position.over or (now.awaits(cues.Passing) and not isinstance(now.cue, cues.Passing))


def _fan(hand: Hand, layout: Layout, first: Card | None) -> Iterator[Item]:
    """A card keeps its place when its neighbour leaves, so that a second click meets no surprise."""
    now, raised = hand.now, (*hand.chosen, *filter(None, [hand.held]))
    suggested, ringed = advice.suggested_cards(now.context), advice.ringed_cards(now.context)
    losses = {} if now.view.position.placing else advice.card_losses(now.context, hand.chosen)
    badges: list[Item] = []  # above every card and its ring
    for index, (card, pose) in enumerate(_poses(hand, layout, raised, rated=bool(losses)).items()):
        if card not in hand.cards or card in hand.rows or card == now.selection.carried:
            continue
        pointed = now.pointing.pointed == CardKey(card) and not now.selection.carried
        lifted = pointed and card not in raised and not now.view.position.placing  # or it would hide a name
        pose = pose._replace(height=_LIFT * lifted)
        ring = theme.INDIGO if card in raised else theme.VERMILION if card in ringed else None
        ring = theme.GOLD if pointed and (now.pointing.keyboard or not (lifted or ring)) else ring
        dead = hand.is_dead(card)
        piece = _arriving(hand, layout, card_piece(now.view.seat, card, pose, ring, dead=dead), index)
        seal = "check" if card in hand.chosen else now.context.suggestion_icon if card in suggested else ""
        if seal:
            badges.append(piece._replace(id=("seal", piece.id), art=art(_draw_seal, seal)))
        if card in losses:
            below = (pose.centre[0], layout.hand.bottom - poses.RATING / 2 - 1)
            badges.append(drawing(draw_shade, box(below, 56, poses.RATING), losses[card]))
        yield piece
        # One height for the whole fan keeps the arrow keys in it.
        rect = FRect(pose.centre[0] - pose.size / 2, layout.hand.y, pose.size, layout.hand.h)
        take = Take(card) if card in hand.movable else None
        yield Hotspot(
            CardKey(card),
            rect,
            take,
            default=card == first,
            radius=0,
            contains=partial(_covers, pose),
            role="place",
            selected=card in hand.chosen or card == hand.held,
        )
    yield from badges


def _poses(hand: Hand, layout: Layout, raised: Collection[Card], *, rated: bool) -> dict[Card, Pose]:
    position = hand.now.view.position
    if not position.placing:
        return poses.in_fan(layout, hand.cards, raised, rated=rated)
    return {
        card: poses.on_seat_panel(layout, pick.seat, index)
        for pick in position.turns[-1].picks
        for index, card in enumerate(pick.cards)
        if pick.seat == hand.seat
    }


def _arriving(hand: Hand, layout: Layout, piece: Piece, index: int) -> Piece:
    now, seat = hand.now, hand.seat or 0
    if isinstance(now.cue, cues.Passing) and now.progress < 0.5:
        origin = poses.away(hidden_hands.hand_origin(now.view.position, layout, seat))
        return piece._replace(enters=origin, seconds=cues.PASS - 0.1, delay=0.035 * index)
    return seat_panels.revealing(now, piece._replace(seconds=_BRISK), layout, seat)


def _planned(hand: Hand, layout: Layout) -> Iterator[Item]:
    """The cards that wait over the box, and the targets of all the planned ones."""
    discards = sorted(card for card, row in hand.rows.items() if row is None)
    for card, row in hand.rows.items():
        seat = hand.seat or 0
        if row is None:
            pose, showing = poses.over_box(layout, discards.index(card), len(discards)), None
            yield card_piece(hand.now.view.seat, card, pose, theme.INDIGO)
        else:
            mat = layout.mats[seat]
            pose, showing = gardens.plots(hand, mat, seat)[row].ends[card], mat.end_height
        action = Put(destination(seat, row)) if hand.held not in (None, card) else Take(card)
        rect = poses.rect_of(pose, showing and max(showing, theme.TARGET))
        yield Hotspot(
            CardKey(card),
            rect,
            action if card in hand.movable else None,
            radius=6,
            role="place",
            selected=card == hand.held,
        )


def buttons(hand: Hand, layout: Layout) -> Iterator[Button]:
    rect, pending = layout.confirm, hand.now.context.pending
    if hand.now.context.picture or _is_away(hand):
        return
    if pending and len(hand.cards) > 2:
        yield Button(Area.CHANGE, rect, _("Change my pick"), Withdraw(pending.seat), "undo")
    elif hand.ready:
        yield Button(Area.CONFIRM, rect, _("Confirm"), Confirm(), "check", primary=True)
    elif hand.picking and len(hand.movable) > 2:
        yield Button(Area.CONFIRM, rect, _("{count} of 2 picked", count=len(hand.chosen)), None)


def _drop_zones(hand: Hand, layout: Layout, card: Card) -> Iterator[Hotspot]:
    """They lie on top of all. A near miss counts: anywhere on a mat means its nearest garden."""
    zone = partial(Hotspot, focusable=False, takes_drop=True, label=_("Drop the card here"))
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
    costs = {card: cheapest_garden(hand.gardens, card)[0] for card in cards}
    if hand.picking:
        return min(cards, key=lambda card: (card not in suggested, costs[card] == float("inf")))
    return min(cards, key=lambda card: (card not in suggested, costs[card]))


def _covers(pose: Pose, point: Vector2) -> bool:
    """The card as drawn, and the place it has risen from, so that it never slips from the pointer."""
    local, half = (point - pose.centre).rotate(-pose.angle), HEIGHT * pose.size / 2
    return abs(local.x) <= pose.size / 2 and -half - pose.height <= local.y <= half + poses.RAISE


def _draw_seal(canvas: Canvas, at: ScreenPose, icon: str) -> None:
    if not at.airborne:
        colour = theme.INDIGO if icon == "check" else theme.VERMILION
        draw_seal(canvas, at.centre + (-0.3 * at.size, -0.1 * at.size), icon, colour, 24)
