"""Gestures turned into picks, plans and places. Dragging, clicking and the keyboard share them."""

from pygame import Vector2

from common.i18n import _
from common.ui.controller import Desk
from ohanami.pieces import Card
from ohanami.rules import Garden, Pick, Place, Position, View, fits
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.plans import Plan, Row
from ohanami.ui.table.spots import Fingers

_SLIP = 24  # a drag this short was meant as a click


class Hand:
    def __init__(self, desk: Desk, view: View) -> None:
        self.view = view
        self.held: Card | None = None  # the card that a click on a place would put there
        self.carried_at: Vector2 | None = None  # the pointer, while the held card is dragged
        self.staged: Place | None = None  # a place that waits for confirmation
        self._desk = desk
        self._plans: dict[int, Plan] = {}  # of the seats that have been played from here this turn
        self._taken_at = Vector2()
        self._sent_at: Position | None = None  # over a network, a move takes a moment to come back

    @property
    def seat(self) -> int | None:
        """Whose cards lie at the bottom of the table."""
        if self.view.seat is None and self.view.position.placing:
            return self._desk.actor
        return self.view.seat

    @property
    def plan(self) -> Plan:
        seat = self.seat
        if seat is not None and seat == self._desk.actor:
            return self._plans.setdefault(seat, Plan())
        return Plan() if seat is None else self._plans.get(seat, Plan())

    @property
    def gardens(self) -> tuple[Garden, ...]:
        return () if self.seat is None else self.view.position.gardens[self.seat]

    @property
    def picking(self) -> bool:
        desk, view = self._desk, self.view
        return view.simultaneous and view.seat is not None and view.seat == desk.actor and not desk.pending

    @property
    def placing(self) -> bool:
        position = self.view.position
        return position.placing and position.placer == self._desk.actor == self.seat

    @property
    def cards(self) -> tuple[Card, ...]:
        """The seat's cards on show. Once the view is an onlooker's, a planned card keeps its secret."""
        view, seat = self.view, self.seat
        if seat is None or not view.position.placing:
            return view.hand
        hidden = self.plan.rows if view.seat is None else {}
        return tuple(card for card in view.position.unplaced(seat) if card not in hidden)

    @property
    def movable(self) -> tuple[Card, ...]:
        """Revealed cards may be planned while the others place theirs."""
        waits_to_place = self.view.position.placing and self.seat in self._plans
        return self.cards if self.picking or self.placing or waits_to_place else ()

    @property
    def rows(self) -> dict[Card, Row]:
        """The plans that this view may show."""
        cards = self.cards
        rows = {card: row for card, row in self.plan.rows.items() if card in cards}
        return rows | ({self.staged.card: self.staged.row} if self.staged else {})

    @property
    def chosen(self) -> tuple[Card, ...]:
        if isinstance(self._desk.pending, Pick):
            return self._desk.pending.cards
        return tuple(self.plan.chosen) if self.view.simultaneous else ()

    @property
    def ready(self) -> bool:
        """Whether there is something to confirm."""
        return bool(self.staged) or (self.picking and len(self.plan.chosen) == 2)

    def fingers(self) -> Fingers:
        held = () if self.held is None or self.carried_at is not None else (self.held,)
        return Fingers(self.seat, self.cards, (*self.chosen, *held), self.rows)

    def show(self, view: View, *, jumped: bool) -> None:
        before, self.view = self.view, view
        if jumped or view.position.turns_done != before.position.turns_done:
            self._plans.clear()
        if view.position != before.position:
            self.staged = self._sent_at = None
        revealed = view.position.placing and not before.position.placing and self.carried_at is None
        if jumped or revealed or view.seat != before.seat or self.held not in self.movable:
            self.held = self.carried_at = None

    def run_plan(self) -> None:
        """Place the next planned card, if it is that seat's turn."""
        position = self.view.position
        if self.placing and self._sent_at is not position and self.carried_at is None:
            place = self.plan.next_place(position, position.placer)
            if place:
                self._send(place)

    def click(self, card: Card) -> None:
        plan, planned = self.plan, card in self.rows
        self.staged = None
        if planned:
            plan.rows.pop(card, None)
            self._hold(card)
        elif not self.picking:
            self._hold(None if card == self.held else card)
        elif card in plan.chosen:
            plan.forget(card)
            self._hold(next(iter(plan.unplanned), None))
        elif self._choose(card):
            self._hold(card)

    def put(self, row: Row) -> None:
        """Send the held card to a garden or the box: at once on its turn, otherwise as a plan."""
        card, seat, desk, plan = self.held, self.seat, self._desk, self.plan
        if card is None or seat is None or card not in self.movable:
            return
        if row is not None and not fits(garden := self.gardens[row], card):
            why = _(
                "{card} does not fit there: that garden takes only cards below {low} or above {high}.",
                card=card,
                low=garden[0],
                high=garden[-1],
            )
            desk.refuse(why)
            return
        if self.picking and not self._choose(card):
            return
        self.held = None
        if self.placing and desk.settings.confirm_moves:
            plan.rows.pop(card, None)
            self.staged = Place(seat, card, row)
        elif self.placing:
            self._commit(Place(seat, card, row))
        else:
            plan.rows[card] = row
            if self.picking:
                self.held = next(iter(plan.unplanned), None)
            desk.sound("card")

    def confirm(self) -> None:
        plan, seat, staged = self.plan, self.seat, self.staged
        if not self.ready or seat is None:
            return
        self.held = self.staged = None
        if staged:
            self._commit(staged)
        elif not self._desk.play(Pick(seat, (min(plan.chosen), max(plan.chosen)))):
            self._plans[seat] = Plan()

    def put_down(self) -> bool:
        """Esc: let go of the held card, or else of the whole choice. False if there was neither."""
        had = self.held is not None or self.staged is not None
        self.held = self.staged = self.carried_at = None
        if self.picking and self.plan.chosen:
            self.plan.forget(self.plan.chosen[-1])
            return True
        return had

    def take_up(self, card: Card, point: Vector2) -> None:
        if card in self.movable:
            self._hold(card)
            self.carried_at = self._taken_at = point

    def carry(self, point: Vector2) -> None:
        if self.carried_at is not None:
            self.carried_at = point

    def drop(self, layout: Layout, point: Vector2) -> None:
        card, lane = self.held, layout.lane_at(point)
        if card is None or self.carried_at is None:
            return
        self.carried_at = None
        if point.distance_to(self._taken_at) < _SLIP and card not in self.rows:
            self.held = None
            self.click(card)
            return
        if lane and lane[0] == self.seat:
            self.put(lane[1])
        elif layout.over_box(point):
            self.put(None)
        elif lane:
            self._desk.refuse(_("Those gardens belong to {name}.", name=self._desk.name(lane[0])))
        elif layout.hand.inflate(0, 16).collidepoint(point):
            self.plan.rows.pop(card, None)
            self.staged = None
        else:
            self._desk.refuse(_("Drop the card on one of your gardens, or in the discard box."))
        self.held = None

    def let_go(self) -> None:
        self.held = self.carried_at = None

    def _hold(self, card: Card | None) -> None:
        self.held = card
        self._desk.sound("lift")

    def _choose(self, card: Card) -> bool:
        if self.plan.choose(card):
            return True
        self._desk.refuse(_("Two cards are picked already. Drag one back to the hand first."))
        return False

    def _commit(self, place: Place) -> None:
        """Play a card now; with another card planned, whichever of the two must go first."""
        position, plan = self.view.position, self.plan
        others = any(card in plan.rows for card in position.unplaced(place.seat) if card != place.card)
        plan.rows[place.card] = place.row
        if self._sent_at is not position:
            self._send((others and plan.next_place(position, place.seat)) or place)

    def _send(self, place: Place) -> None:
        plan = self.plan
        self._sent_at = self.view.position
        if not self._desk.play(place):
            self._sent_at = None
            plan.rows.clear()
