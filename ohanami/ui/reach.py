"""Everything within a player's reach: the fan, the places for a card, and the buttons."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from common.i18n import _
from common.ui import theme, widgets
from common.ui.canvas import Canvas, box
from common.ui.controller import Desk
from common.ui.controls import Drag, Target
from common.ui.motion import Tween, ease_out
from common.ui.shading import draw_shade
from ohanami.pieces import Card
from ohanami.rules import HAND_SIZE, Place, fits
from ohanami.ui import advice, gardens, mats
from ohanami.ui.cards import HEIGHT, card_name, draw_band, draw_card
from ohanami.ui.hand import Hand
from ohanami.ui.layout import HAND_CARD, Layout
from ohanami.ui.plans import Row, planned_garden, snuggest
from ohanami.ui.spots import RAISE, Spot, Spread

_LIFT = 10
_CARRIED = 72  # small enough to leave a lane's labels in sight


class Reach:
    """Made once; `look` prepares it for each frame."""

    def __init__(self, desk: Desk, hand: Hand, spread: Spread, rearrange: Callable[[], None]) -> None:
        self.aimed: Card | None = None  # the card whose places are lit
        self._desk = desk
        self._hand = hand
        self._spread = spread
        self._rearrange = rearrange
        self._lifts: dict[Card, Tween] = {}
        self._movable: tuple[Card, ...] = ()
        self._rows: dict[Card, Row] = {}

    @property
    def carried(self) -> Card | None:
        return None if self._hand.carried_at is None else self._hand.held

    def look(self, canvas: Canvas) -> None:
        hand = self._hand
        self._movable = tuple(card for card in hand.movable if card in self._spread.spots)
        self._rows = hand.rows
        pointed = next((card for card in self._movable if canvas.controls.pointed == f"card:{card}"), None)
        self.aimed = self.carried or (pointed not in self._rows and pointed) or hand.held or None

    def rings(self) -> dict[Card, theme.Colour]:
        rings = dict.fromkeys((*self._hand.chosen, *self._rows), theme.INDIGO)
        if self._hand.held:
            rings[self._hand.held] = theme.INDIGO
        suggested = advice.suggested_cards(self._desk)
        return dict.fromkeys(suggested, theme.VERMILION) | rings

    def draw_glows(self, canvas: Canvas, layout: Layout) -> None:
        """Light the places where the aimed card may go."""
        hand, card = self._hand, self.aimed
        if card is None or hand.seat is None:
            return
        for row, rect in self._places(layout).items():
            if hand.held if row is None else fits(hand.gardens[row], card):
                gardens.draw_glow(canvas, rect, aimed=self._points_at(canvas, layout, row))

    def draw_places(self, canvas: Canvas, layout: Layout) -> None:
        """Label the places, and make the targets that the gardens and the box have declared take a card."""
        hand, desk, card = self._hand, self._desk, self.aimed
        losses = advice.place_losses(desk, card or next(iter(advice.suggested_cards(desk)), None))
        others = {other: row for other, row in self._rows.items() if other != card}
        for row, rect in self._places(layout).items():
            on_top = False
            if row is not None and card and fits(hand.gardens[row], card):
                garden = planned_garden(hand.gardens[row], row, others)
                gardens.draw_fit(canvas, rect, garden, card, helped=desk.scoring_help)
                on_top = gardens.goes_on_top(garden, card)
            elif row is not None and hand.held and card == hand.held:
                gardens.draw_veil(canvas, rect)
            if row in losses:
                draw_shade(canvas, gardens.lane_end(rect, top=not on_top), losses[row])
            target = canvas.controls.targets[self._key(row)]
            if hand.held:
                target.action = partial(self._do, hand.put, row)
                target.default = not hand.picking and row == self._default_row(hand.held)
            elif self._movable:
                target.action, target.focusable = partial(desk.say, _("Take a card first.")), False

    def draw_cards(self, canvas: Canvas) -> None:
        """The fan, and the cards that are planned for the box."""
        hand, spread, rings = self._hand, self._spread, self.rings()
        cards = [card for card in hand.cards if card in spread.spots]
        pointed = canvas.controls.pointed
        for card in cards:
            lifted = pointed == f"card:{card}" and spread.spots[card].zone == "hand" and not self.carried
            if lifted or card in self._lifts:
                lift = self._lifts.get(card) or self._desk.timeline.still(0)
                self._lifts[card] = lift.towards(_LIFT * lifted, 0.12, ease_out)
            if spread.spots[card].zone != "garden" and card != self.carried and not spread.airborne(card):
                spread.draw(canvas, card, ring=rings.get(card), lift=self._lift(card))
        self._lifts = {card: lift for card, lift in self._lifts.items() if lift.end or not lift.done}
        losses = advice.card_losses(self._desk, hand.chosen)
        for card in cards:
            spot = spread.spots[card]
            if spot.zone == "hand" and card != self.carried and not spread.airborne(card):
                self._draw_badges(canvas, card, losses.get(card))

    def declare_cards(self, canvas: Canvas, layout: Layout) -> None:
        hand, first = self._hand, self._default_card()
        for card in hand.cards:
            if not (spot := self._spread.spots.get(card)):
                continue
            name = _("{card}, planned", card=card_name(card)) if card in self._rows else card_name(card)
            target = Target(f"card:{card}", spot.rect, tip=name, default=card == first, radius=6)
            if spot.zone == "hand":
                # One height for the whole fan keeps the arrow keys in it, and a tip clear of a raised card.
                target.rect = FRect(spot.rect.x, layout.hand.y - 12, spot.width, layout.hand.h + 12)
                target.contains, target.radius = partial(self._covers, card, spot), 0
            elif spot.showing:
                target.rect.h = max(spot.showing, theme.TARGET)
            if card in self._movable:
                beneath = hand.held not in (None, card) and card in self._rows
                action = partial(hand.put, self._rows[card]) if beneath else partial(hand.click, card)
                target.action = partial(self._do, action)
                target.drag = Drag(
                    partial(self._take_up, card),
                    lambda point: self._release(partial(hand.drop, layout, point), point),
                    lambda: self._release(hand.let_go, hand.carried_at),
                    hand.carry,
                )
            canvas.controls.add(target)

    def draw_buttons(self, canvas: Canvas, layout: Layout) -> None:
        hand, desk = self._hand, self._desk
        rect = box(layout.actions.center, layout.actions.w, 48)
        if desk.pending and hand.view.simultaneous:
            change = partial(self._do, desk.withdraw, desk.pending.seat)
            widgets.button(canvas, "change", rect, _("Change my pick"), change, icon="undo")
        elif hand.ready:
            confirm = partial(self._do, hand.confirm)
            widgets.button(
                canvas, "confirm", rect, _("Confirm"), confirm, icon="check", primary=True, size=17
            )
        elif hand.picking and self._movable:
            label = _("{count} of 2 picked", count=len(hand.chosen))
            widgets.button(canvas, "confirm", rect, label, None)

    def draw_carried(self, canvas: Canvas) -> None:
        if (point := self._hand.carried_at) is not None:
            rect = self._in_fingers(point).rect
            canvas.shadow(rect, radius=5, blur=5, drop=10)
            draw_card(canvas, self.carried, rect)

    def _places(self, layout: Layout) -> dict[Row, FRect]:
        seat = self._hand.seat
        return {} if seat is None else {**dict(enumerate(layout.mats[seat].lanes)), None: layout.discard}

    def _key(self, row: Row) -> str:
        return "discard" if row is None else f"garden:{self._hand.seat}:{row}"

    def _points_at(self, canvas: Canvas, layout: Layout, row: Row) -> bool:
        point = self._hand.carried_at
        if point is not None and row is not None:
            return layout.lane_at(point) == (self._hand.seat, row)
        return canvas.controls.pointed == self._key(row)

    def _default_card(self) -> Card | None:
        """The card for Enter: the hint's, or else one that fits; in placing, the snugger goes first."""
        hand = self._hand
        cards = [card for card in self._movable if card not in (*hand.chosen, *self._rows)]
        if not cards or hand.ready or not (hand.picking or (hand.placing and not hand.held)):
            return None
        suggested = advice.suggested_cards(self._desk)
        costs = {card: snuggest(hand.gardens, card)[0] for card in cards}
        if hand.picking:
            return min(cards, key=lambda card: (card not in suggested, costs[card] == float("inf")))
        return min(cards, key=lambda card: (card not in suggested, costs[card]))

    def _default_row(self, card: Card) -> Row:
        suggestion = self._desk.suggestion
        if isinstance(suggestion, Place) and suggestion.card == card:
            return suggestion.row
        return snuggest(self._hand.gardens, card)[1]

    def _lift(self, card: Card) -> float:
        return self._lifts[card].value if card in self._lifts else 0

    def _covers(self, card: Card, spot: Spot, point: Vector2) -> bool:
        """The card as drawn, and the place it has risen from, so that it never slips from the pointer."""
        local = (point - (spot.x, spot.y)).rotate(-spot.angle)
        half = HEIGHT * spot.width / 2
        return abs(local.x) <= spot.width / 2 and -half - self._lift(card) <= local.y <= half + RAISE

    def _draw_badges(self, canvas: Canvas, card: Card, loss: float | None) -> None:
        now = self._spread.now(card)
        centre = Vector2(now.x - 8, now.y - self._lift(card))
        if card in self._hand.chosen:
            mats.draw_seal(canvas, centre + (0, 6), "check", theme.INDIGO, 28)
        elif card in advice.suggested_cards(self._desk):
            mats.draw_seal(canvas, centre + (0, 6), "hint", theme.VERMILION, 28)
        if loss is not None:
            draw_shade(canvas, box(centre + (0, 36), 52, 22), loss)
        if canvas.controls.pointer.keyboard and canvas.controls.focus == f"card:{card}":
            mats.draw_seal(canvas, centre + (8, -0.7 * HAND_CARD - 6), "down", theme.INK, 22)

    @staticmethod
    def _in_fingers(point: Vector2) -> Spot:
        return Spot("box", point.x, point.y, _CARRIED)

    def _take_up(self, card: Card, point: Vector2) -> None:
        self._do(self._hand.take_up, card, point)

    def _release(self, action: Callable[[], None], point: Vector2 | None) -> None:
        """However a drag ends, the card travels from the fingers to where it now belongs."""
        card = self.carried
        self._do(action)
        if card is not None and point is not None:
            self._spread.launch(card, self._in_fingers(point), 0.25)

    def _do(self, action: Callable[..., object], *arguments: object) -> None:
        action(*arguments)
        self._rearrange()


def draw_open_hands(canvas: Canvas, layout: Layout, desk: Desk, hands: dict[int, tuple[Card, ...]]) -> None:
    """A replay's open hands: a row of numbers for each seat."""
    mats.paint_paper(canvas, layout.hand)
    room = box(layout.hand.center, min(layout.hand.w - 20, 760), min(layout.hand.h - 12, 44 * len(hands)))
    for row, seat in zip(widgets.rows(room, len(hands), 3), layout.order, strict=True):
        canvas.image(mats.emblem(seat), box((row.x + 13, row.centery), 26, 26))
        canvas.text(desk.players[seat].name, FRect(row.x + 30, row.y, 86, row.h), 14, bold=True, elide=True)
        cells = widgets.columns(box((row.centerx + 60, row.centery), row.w - 120, 27), HAND_SIZE, 3)
        for cell, card in zip(cells, hands[seat], strict=False):
            draw_band(canvas, card, cell)
            canvas.controls.add(Target(f"card:{card}", cell, tip=card_name(card)))
