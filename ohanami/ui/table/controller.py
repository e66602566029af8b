"""Ohanami's table: gestures turned into picks, plans and places."""

from collections.abc import Iterable
from dataclasses import replace

from pygame import FRect, Vector2

from common.core.errors import Refusal
from common.table.actions import Actions
from common.table.ceremony import Cue
from common.table.controller import Controller, LogLine, Outcome
from common.table.frame import Frame
from common.table.situation import TableContext
from ohanami.pieces import Card
from ohanami.rules import Move, Pick, Place, View, fits
from ohanami.ui.table import cues, notes, words
from ohanami.ui.table.compose import compose, layout_of
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.narrator import TableNarrator
from ohanami.ui.table.plans import Plans
from ohanami.ui.table.targets import Destination, Preference, destination

_KEYS = {"c": Preference.CARDS, "n": Preference.NUMBERS, "s": Preference.PAD}


class TableController(Controller[View, Move, Card, Destination, Plans]):
    no_plan = Plans()
    narrator = TableNarrator()

    def compose(self, now: Now) -> Frame:
        return compose(now)

    def prompt(self, now: Now) -> tuple[str, str]:
        return words.prompt(Hand(now))

    def log(self, view: View, context: TableContext[Move]) -> list[LogLine]:
        return words.log(context, view.position)

    def hand_rect(self, now: Now) -> FRect:
        return layout_of(now).hand

    def is_private(self, view: View) -> bool:
        return view.simultaneous and view.hand_size > 2

    def likely_next(self, now: Now) -> Iterable[Now]:
        """Any count, standings and next hand that are still to come, and each card as it is dragged."""
        for index, cue in enumerate(now.cues):
            colour = type(cue) is cues.Counting and cue.tally is not None
            if index and (colour or isinstance(cue, cues.Standings | cues.Passing)):
                yield replace(now, cues=now.cues[index:], progress=1)
        for card in Hand(now).movable:
            yield replace(now, cues=(), selection=replace(now.selection, held=card, carried_at=Vector2()))

    def act_out(self, before: Now, view: View) -> Iterable[Cue] | None:
        return cues.between(before.view.position, view.position)

    def opening(self, view: View) -> Iterable[Cue]:
        return () if view.position.turns else [cues.passing()]

    def count(self, now: Now) -> Iterable[Cue]:
        return cues.count(now.view.position, layout_of(now).order)

    def movable(self, now: Now) -> tuple[Card, ...]:
        return Hand(now).movable

    def pieces_of(self, view: View, move: Move) -> list[Card]:
        return [move.card] if isinstance(move, Place) else []

    def take(self, now: Now, piece: Card) -> Outcome[Move, Card, Plans]:
        hand = Hand(now)
        plan = hand.plan
        held: Card | None = piece
        if piece in hand.rows:
            plan = plan.unplanning(piece)
        elif not hand.picking:
            held = None if piece == hand.held else piece
        elif piece in plan.chosen:
            plan = plan.forgetting(piece)
            held = plan.unplanned
        else:
            plan = plan.choosing(piece)
        return Outcome(hand.replanned(plan), held, sound="lift")

    def put(self, now: Now, piece: Card, place: Destination) -> Outcome[Move, Card, Plans]:
        """At once on the card's turn, and otherwise as a plan."""
        hand, position, row = Hand(now), now.view.position, place.row
        if row is not None and not fits(garden := hand.gardens[row], piece):
            raise Refusal(
                "{card} does not fit there: that garden takes only cards below {low} or above {high}.",
                card=piece,
                low=garden[0],
                high=garden[-1],
            )
        plan = (hand.plan.choosing(piece) if hand.picking else hand.plan).planning(piece, row)
        if not hand.placing:
            return Outcome(hand.replanned(plan), plan.unplanned if hand.picking else None, sound="card")
        seat = position.placer
        both_planned = all(card in plan.rows for card in position.unplaced(seat))
        first = plan.next_place(position, seat) if both_planned else None
        return Outcome(hand.replanned(plan), move=first or Place(seat, piece, row))

    def confirm(self, now: Now) -> Outcome[Move, Card, Plans]:
        hand = Hand(now)
        if not hand.ready or hand.seat is None:
            return super().confirm(now)
        return Outcome(now.selection.plan, move=Pick(hand.seat, (min(hand.chosen), max(hand.chosen))))

    def cancel(self, now: Now) -> Plans:
        hand = Hand(now)
        plan = hand.plan
        if now.selection.plan.spread:
            return replace(now.selection.plan, spread=None)
        return hand.replanned(plan.forgetting(plan.chosen[-1]) if hand.picking and plan.chosen else plan)

    def key(self, now: Now, name: str) -> Actions | None:
        return notes.toggle(now, _KEYS[name]) if _KEYS.get(name) in notes.offered(now) else None

    def planned(self, now: Now) -> tuple[Card, Destination] | None:
        hand, position = Hand(now), now.view.position
        place = hand.plan.next_place(position, position.placer) if hand.placing else None
        return (place.card, destination(place.seat, place.row)) if place else None
