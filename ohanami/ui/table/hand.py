"""The cards within a player's reach, and what has been done with them, as far as the view may show it."""

from dataclasses import dataclass
from functools import cached_property

from common.table.situation import Situation
from ohanami.pieces import Card
from ohanami.rules import Garden, Move, Pick, View, fits
from ohanami.ui.table.plans import Plan, Plans, Row
from ohanami.ui.table.targets import CardKey, Destination

Now = Situation[View, Move, Card, Destination, Plans]


@dataclass(frozen=True)
class Hand:
    now: Now

    @cached_property
    def seat(self) -> int | None:
        """Whose cards lie at the bottom of the table."""
        view = self.now.view
        return self.now.context.actor if view.seat is None and view.position.placing else view.seat

    @cached_property
    def plan(self) -> Plan:
        return self.now.selection.plan.of(self.now.view.position, self.seat)

    def replanned(self, plan: Plan) -> Plans:
        plans = self.now.selection.plan
        unchanged = self.seat is None or plan == self.plan
        return plans if unchanged else plans.with_plan(self.now.view.position, self.seat or 0, plan)

    @property
    def gardens(self) -> tuple[Garden, ...]:
        return () if self.seat is None else self.now.view.position.gardens[self.seat]

    def is_dead(self, card: Card) -> bool:
        """Whether it fits none of the player's gardens."""
        return not any(fits(garden, card) for garden in self.gardens)

    @cached_property
    def picking(self) -> bool:
        context, view = self.now.context, self.now.view
        own_turn = view.seat is not None and view.seat == context.actor
        return view.simultaneous and own_turn and not context.pending

    @cached_property
    def placing(self) -> bool:
        position = self.now.view.position
        return position.placing and position.placer == self.now.context.actor == self.seat

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Once the view is an onlooker's, a planned card keeps its secret."""
        view = self.now.view
        if self.seat is None or not view.position.placing:
            return view.hand
        hidden = self.plan.rows if view.seat is None else {}
        return tuple(card for card in view.position.unplaced(self.seat) if card not in hidden)

    @cached_property
    def movable(self) -> tuple[Card, ...]:
        """Revealed cards may be planned while the others place theirs."""
        revealed = self.now.view.position.placing and self.seat in self.now.context.local
        return self.cards if self.picking or revealed else ()

    @cached_property
    def rows(self) -> dict[Card, Row]:
        """Where the cards on show have been put, short of being played."""
        selection = self.now.selection
        rows = {card: row for card, row in self.plan.rows.items() if card in self.cards}
        if selection.held in self.cards and selection.place:
            rows[selection.held] = selection.place.row
        return {card: row for card, row in rows.items() if card != selection.carried}

    @property
    def held(self) -> Card | None:
        """The card that a click on a place would put there."""
        selection = self.now.selection
        return selection.held if selection.sent is None else None

    @cached_property
    def chosen(self) -> tuple[Card, ...]:
        if isinstance(pending := self.now.context.pending, Pick):
            return pending.cards
        return self.plan.chosen if self.now.view.simultaneous else ()

    @cached_property
    def aimed(self) -> Card | None:
        """The card whose places are lit."""
        selection, pointed = self.now.selection, self.now.pointing.pointed
        if isinstance(pointed, CardKey) and pointed.card in self.movable and pointed.card not in self.rows:
            return selection.carried or pointed.card
        return None if selection.place else selection.held

    @property
    def ready(self) -> bool:
        """Whether there is something to confirm."""
        return bool(self.now.selection.staged) or (self.picking and len(self.plan.chosen) == 2)
