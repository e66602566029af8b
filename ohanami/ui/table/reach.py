"""Everything within a player's reach: the fan, the places for a card, and the buttons."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from common.i18n import _
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controller import Desk
from common.ui.controls import Drag, Target
from common.ui.layout import box
from common.ui.motion import Tween, ease_out
from common.ui.shading import draw_shade
from ohanami.pieces import Card
from ohanami.rules import Place, fits
from ohanami.ui.table import advice, gardens, mats
from ohanami.ui.table.cards import HEIGHT, card_name, draw_card
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import HAND_CARD, Layout, Mat
from ohanami.ui.table.plans import Row, planned_garden, snuggest
from ohanami.ui.table.spots import RAISE, Spot, Spread

_LIFT = 10


class Reach:
    """Made once; `look` prepares it for each frame."""

    def __init__(self, desk: Desk, hand: Hand, spread: Spread, rearrange: Callable[[], None]) -> None:
        self.aimed: Card | None = None  # the card whose places are lit
        self.seat: int | None = None
        self.rows: dict[Card, Row] = {}
        self.rings: dict[Card, theme.Colour] = {}
        self._desk = desk
        self._hand = hand
        self._spread = spread
        self._rearrange = rearrange
        self._lifts: dict[Card, Tween] = {}
        self._movable: tuple[Card, ...] = ()

    @property
    def held(self) -> Card | None:
        return self._hand.held

    @property
    def carried(self) -> Card | None:
        return None if self._hand.carried_at is None else self._hand.held

    @property
    def state(self) -> object:
        """Changes whenever the player's own gardens look different."""
        desk = self._desk
        return self.aimed, self.held, self.carried, self.rows, self.rings, desk.scoring_help, desk.ratings

    def look(self, canvas: Canvas) -> None:
        hand, attended = self._hand, canvas.pointing.pointed
        self.seat, self.rows = hand.seat, hand.rows
        self._movable = tuple(card for card in hand.movable if card in self._spread.spots)
        pointed = [card for card in self._movable if attended == f"card:{card}" and card not in self.rows]
        self.aimed = self.carried or next(iter(pointed), hand.held)
        taken = (*hand.chosen, *self.rows, *filter(None, [hand.held]))
        self.rings = dict.fromkeys(advice.suggested_cards(self._desk), theme.VERMILION)
        self.rings |= dict.fromkeys(taken, theme.INDIGO)

    def draw_glows(self, canvas: Canvas, mat: Mat) -> None:
        """Under the cards: light the gardens where the aimed card may go."""
        for lane, garden in zip(mat.lanes, self._hand.gardens, strict=True):
            if self.aimed and fits(garden, self.aimed):
                gardens.draw_glow(canvas, lane)

    def draw_labels(self, canvas: Canvas, mat: Mat) -> None:
        """Over the cards: what the aimed card would do to each garden, and a hint's opinion of that."""
        card, losses = self.aimed, self._place_losses()
        others = {other: row for other, row in self.rows.items() if other != card}
        for row, (lane, garden) in enumerate(zip(mat.lanes, self._hand.gardens, strict=True)):
            on_top = False
            if card and fits(garden, card):
                planned = planned_garden(garden, row, others)
                gardens.draw_fit(canvas, lane, planned, card, helped=self._desk.scoring_help)
                on_top = gardens.goes_on_top(planned, card)
            elif card and card == self.held:
                gardens.draw_veil(canvas, lane)
            if row in losses:
                draw_shade(canvas, gardens.lane_end(lane, top=not on_top), losses[row])

    def draw_places(self, canvas: Canvas, layout: Layout) -> None:
        """Make the gardens' and the box's targets take a card, and outline the one that it would go to."""
        hand, desk, losses = self._hand, self._desk, self._place_losses()
        if None in losses:
            draw_shade(canvas, gardens.lane_end(layout.discard, top=True).move(0, 4), losses[None])
        for row, rect in self._places(layout).items():
            target = canvas.targets[self._key(row)]
            if hand.held:
                target.action = partial(self._do, hand.put, row)
                target.default = not hand.picking and row == self._default_row(hand.held)
                if self._points_at(canvas, layout, row) and (
                    row is None or fits(hand.gardens[row], hand.held)
                ):
                    canvas.panel(rect, None, theme.INDIGO, radius=8, line=3)
            elif self._movable:
                target.action, target.focusable = partial(desk.say, _("Take a card first.")), False

    def draw_cards(self, canvas: Canvas) -> None:
        """The fan, and the cards that are planned for the box."""
        hand, spread, rings = self._hand, self._spread, self.rings
        cards = [card for card in hand.cards if card in spread.spots]
        pointed = canvas.pointing.pointed
        for card in cards:
            lifted = pointed == f"card:{card}" and spread.spots[card].zone == "hand" and not self.carried
            if lifted or card in self._lifts:
                lift = self._lifts.get(card) or self._desk.timeline.still(0)
                self._lifts[card] = lift.towards(_LIFT * lifted, 0.12, ease_out)
            if spread.spots[card].zone != "garden" and card != self.carried and not spread.airborne(card):
                spread.draw(canvas, card, ring=rings.get(card), lift=self._lift(card))
        self._lifts = {card: lift for card, lift in self._lifts.items() if lift.end or not lift.done}
        losses = advice.card_losses(self._desk, hand.chosen)
        resting = [
            card
            for card in cards
            if spread.spots[card].zone == "hand" and card != self.carried and not spread.airborne(card)
        ]
        for card in resting:
            self._draw_badges(canvas, card, losses.get(card))
        for card in resting:
            if pointed == f"card:{card}" and not self.carried:
                self._draw_name(canvas, card)

    def declare_cards(self, canvas: Canvas, layout: Layout) -> None:
        hand, first = self._hand, self._default_card()
        for card in hand.cards:
            if not (spot := self._spread.spots.get(card)):
                continue
            name = _("{card}, planned", card=card_name(card)) if card in self.rows else card_name(card)
            target = Target(f"card:{card}", spot.rect, tip=name, default=card == first, radius=6)
            if spot.zone == "hand":
                # One height for the whole fan keeps the arrow keys in it.
                target.rect = FRect(spot.rect.x, layout.hand.y - 12, spot.width, layout.hand.h + 12)
                target.contains, target.radius, target.tip = partial(self._covers, card, spot), 0, ""
            elif spot.showing:
                target.rect.h = max(spot.showing, theme.TARGET)
            if card in self._movable:
                beneath = hand.held not in (None, card) and card in self.rows
                action = partial(hand.put, self.rows[card]) if beneath else partial(hand.click, card)
                target.action = partial(self._do, action)
                target.drag = Drag(
                    partial(self._take_up, card),
                    lambda point: self._release(partial(hand.drop, layout, point), point),
                    lambda: self._release(hand.let_go, hand.carried_at),
                    hand.carry,
                )
            canvas.add(target)

    def draw_buttons(self, canvas: Canvas, layout: Layout) -> None:
        hand, desk = self._hand, self._desk
        rect = box(layout.actions.center, layout.actions.w, 48)
        if desk.pending and len(hand.cards) > 2:
            change = partial(self._do, desk.withdraw, desk.pending.seat)
            widgets.button(canvas, "change", rect, _("Change my pick"), change, icon="undo")
        elif hand.ready:
            confirm = partial(self._do, hand.confirm)
            widgets.button(
                canvas, "confirm", rect, _("Confirm"), confirm, icon="check", primary=True, size=17
            )
        elif hand.picking and len(self._movable) > 2:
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
        if point is None:
            return canvas.pointing.pointed == self._key(row)
        return layout.over_box(point) if row is None else layout.lane_at(point) == (self.seat, row)

    def _place_losses(self) -> dict[Row, float]:
        return advice.place_losses(
            self._desk, self.aimed or next(iter(advice.suggested_cards(self._desk)), None)
        )

    def _default_card(self) -> Card | None:
        """The card for Enter: the hint's, or else one that fits; in placing, the snugger goes first."""
        hand = self._hand
        cards = [card for card in self._movable if card not in (*hand.chosen, *self.rows)]
        if not cards or hand.ready or not (hand.picking or (hand.placing and not hand.held)):
            return None
        if hand.picking and len(hand.cards) == 2 and self._desk.timeline.busy:
            return None  # the last two pick themselves, so Enter had better hurry them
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
        if canvas.pointing.keyboard and canvas.pointing.focus == f"card:{card}":
            mats.draw_seal(canvas, centre + (8, -0.7 * HAND_CARD - 6), "down", theme.INK, 22)

    def _draw_name(self, canvas: Canvas, card: Card) -> None:
        """At the card's foot: a tip above it would hide the labels that say where the card fits."""
        now, name = self._spread.now(card), card_name(card)
        label = box((now.x, now.rect.bottom + 4 - self._lift(card)), *canvas.measure(name, theme.SMALL))
        label.inflate_ip(18, 4)
        canvas.panel(label, theme.INK, theme.LIGHT, radius=8)
        canvas.text(name, label, theme.SMALL, theme.LIGHT, align="centre")

    @staticmethod
    def _in_fingers(point: Vector2) -> Spot:
        return Spot("box", point.x, point.y, HAND_CARD)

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
