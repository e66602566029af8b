"""Ohanami's table: the view drawn, each new step acted out, and gestures turned into moves."""

import math
from functools import partial

from pygame import FRect, Vector2

from common.core import game
from common.ui import theme
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.controller import Controller, Desk, LogLine
from common.ui.controls import Target
from common.ui.motion import Script
from ohanami.pieces import Card
from ohanami.rules import TURNS, Move, Pick, Place, View, direction
from ohanami.ui.table import gardens, mats, pad, scenery, words
from ohanami.ui.table.count import Count
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import STACK_CARD, TRAY_CARD, Layout
from ohanami.ui.table.reach import Reach
from ohanami.ui.table.seats import Seats
from ohanami.ui.table.spots import Fingers, Spread, arrange, face_down

# Seconds.
_REVEAL = 0.5
_TRAVEL = 0.42
_PASS = 0.6


class TableController(Controller[View]):
    def __init__(self, desk: Desk, view: View) -> None:
        super().__init__(desk, view)
        self._home = view.seat
        area = FRect(0, theme.HEADER, LEAST_SIZE[0], LEAST_SIZE[1] - theme.HEADER)
        self._layout = Layout(area, view.position.seats, self._home)
        self._hand = Hand(desk, view)
        self._spread = Spread(desk.timeline)
        self._reach = Reach(desk, self._hand, self._spread, self._rearrange)
        self._count = Count(desk, self._layout.order)
        self._arrival = desk.timeline.still(1)  # of the hands, dealt or passed
        self._seats = Seats(desk, self._spread, self._reach, self._count)
        self._steps = 0  # so that a script can tell that the game has moved on without it
        self._fingers = self._fingers_now()
        self._spread.settle(arrange(self._layout, view, self._fingers))
        if not view.position.turns:
            self._bring_hands(delay=0.1)

    def show(self, view: View) -> None:
        before, self.view = self.view, view
        moves = _moves_between(before, view)
        self._hand.show(view, jumped=moves is None)
        if moves != []:
            self._steps += 1
            self._count.stop()
            self._arrival, self._seats.picked = self.desk.timeline.still(1), {}
        if moves:
            self._act_out(moves, before)
        else:
            self._rearrange(at_once=True)

    def update(self) -> None:
        if not self.desk.timeline.busy:
            self._hand.run_plan()

    def count(self) -> None:
        if self.view.position.pad:
            self.desk.timeline.play(self._count.start(self.view.position.pad))

    def hand_rect(self, area: FRect) -> FRect:
        return self._layout_for(area).hand

    def is_private(self, view: View) -> bool:
        return view.simultaneous and view.hand_size > 2

    def side_picture(self, side: int) -> str:
        return scenery.emblem(side)

    def attend(self, seat: int) -> None:
        self._seats.called = seat

    def holds(self, move: game.Move) -> bool:
        return isinstance(move, Place) and move.card == self._hand.held

    def cancel(self) -> bool:
        had = self._hand.put_down()
        self._rearrange()
        return had

    def prompt(self) -> tuple[str, str]:
        return words.prompt(self.desk, self._hand, self._count)

    def log(self) -> list[LogLine]:
        return words.log(self.desk, self.view.position)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        self._follow_desk(area)
        layout, reach, count, position = self._layout, self._reach, self._count, self.view.position
        canvas.backdrop(("ohanami", *area, position.seats, self._home), self._paint_backdrop)
        hurry = Target("table", area, self.desk.timeline.hurry, focusable=False)
        canvas.add(hurry)
        canvas.add(Target("hand", layout.hand, hurry.action, focusable=False))
        reach.look(canvas)
        self._seats.draw(canvas, layout, self.view, hands_in=self._arrival.done)
        self._draw_notes(canvas)
        gardens.draw_box(canvas, layout.discard, lit=bool(reach.held))
        self._draw_suggested_place(canvas)
        reach.draw_places(canvas, layout)
        if count.round:
            self._draw_count(canvas)
        else:
            self._draw_hands(canvas)
        for card in sorted(self._spread.moving()):
            if card != reach.carried and (self._spread.airborne(card) or self._is_away(card)):
                self._spread.draw(canvas, card, ring=reach.rings.get(card))
        reach.draw_carried(canvas)
        if count.round or reach.carried:
            # On top of all: any click hurries the count, and nothing lights up under a dragged card.
            canvas.add(canvas.targets.pop(hurry.key))

    def _is_away(self, card: Card) -> bool:
        return self._spread.spots[card].zone == "away"

    def _layout_for(self, area: FRect) -> Layout:
        if area == self._layout.area:
            return self._layout
        return Layout(area, self.view.position.seats, self._home)

    def _fingers_now(self) -> Fingers:
        return Fingers(None, (), (), {}) if self._count.round else self._hand.fingers()

    def _rearrange(self, *, at_once: bool = False, seconds: float = 0.22) -> None:
        self._fingers = self._fingers_now()
        spots = arrange(self._layout, self.view, self._fingers)
        if at_once:
            self._spread.settle(spots)
        else:
            self._spread.move(spots, seconds)

    def _follow_desk(self, area: FRect) -> None:
        """The window and the desk change without a new view."""
        layout = self._layout_for(area)
        if layout is not self._layout:
            self._layout = layout
            self._fingers = self._fingers_now()
            self._spread.shift(arrange(layout, self.view, self._fingers))
        elif self._fingers != self._fingers_now():
            self._rearrange()

    def _act_out(self, moves: list[Move], before: View) -> None:
        position, spread, timeline = self.view.position, self._spread, self.desk.timeline
        picks = [move for move in moves if isinstance(move, Pick)]
        places = [move for move in moves if isinstance(move, Place)]
        turn_ended = position.turns_done > before.position.turns_done
        round_ended = len(position.pad) > len(before.position.pad)
        counting = self._count.start(position.pad) if round_ended and not position.over else None
        # Where another person's cards lay a moment ago would give their plan away.
        same_eyes = self.view.seat == before.seat
        origins = {card: spread.now(card) for card in spread.spots if same_eyes or not picks}
        self._rearrange(at_once=bool(picks) and not same_eyes, seconds=_TRAVEL)
        for pick in picks:
            for index, card in enumerate(pick.cards):
                if card not in origins:
                    origins[card] = face_down("tray", self._layout.mats[pick.seat].slot(index), TRAY_CARD)
                    spread.launch(card, origins[card], _REVEAL, 0.08 * index)
        for index, place in enumerate(places[1:], 1):
            if place.card in origins:
                spread.launch(place.card, origins[place.card], _TRAVEL, 0.2 * index)
        landed = _TRAVEL + 0.2 * (len(places) - 1) if places else 0
        timeline.play(self._pause(self._steps, landed, revealed=bool(picks)))
        if counting:
            timeline.play(counting)
            timeline.play(self._deal_after_count(self._steps))
        elif turn_ended and not position.over:
            self._bring_hands(delay=landed + 0.1)

    def _pause(self, step: int, landed: float, *, revealed: bool) -> Script:
        """Time for everyone to take in a step before the next."""
        if revealed and step == self._steps:
            self.desk.sound("card")
            yield _REVEAL + 0.5
        if landed and step == self._steps:
            yield 0.6 * landed
            self.desk.sound("place")
            yield 0.4 * landed + 0.05

    def _deal_after_count(self, step: int) -> Script:
        if step == self._steps:
            self._rearrange()
            self._bring_hands(delay=0)
        yield 0

    def _bring_hands(self, delay: float) -> None:
        """Every hand comes from the deck in a round's first turn, and afterwards from a neighbour."""
        timeline, step = self.desk.timeline, self._steps
        self._arrival = timeline.tween(0, 1, _PASS, delay=delay)
        if self.view.seat is not None:
            origin = face_down("away", self._hand_origin(self.view.seat), STACK_CARD)
            for index, card in enumerate(self.view.hand):
                self._spread.launch(card, origin, _PASS - 0.1, delay + 0.035 * index)

        def wait() -> Script:
            if step == self._steps:
                self.desk.sound("pass")
                yield _PASS + 0.3

        timeline.play(wait())

    def _hand_origin(self, seat: int) -> Vector2:
        position = self.view.position
        if position.turn == 1:
            return self._layout.deck
        return self._layout.mats[(seat - direction(position.round)) % position.seats].stack

    def _paint_backdrop(self, canvas: Canvas) -> None:
        scenery.paint(canvas, self._layout)
        pad.paint_backdrop(canvas, self._layout)

    def _draw_notes(self, canvas: Canvas) -> None:
        layout, position, count = self._layout, self.view.position, self._count
        number, turn = (count.round, TURNS) if count.round else (position.round, position.turn)
        heading = partial(pad.draw_round, canvas, layout, number, turn)
        canvas.keep("round", (number, turn), layout.round.union(layout.passing), heading)
        scores = partial(pad.draw_pad, canvas, layout, self.desk, position, count)
        canvas.keep("pad", (layout, position.pad, count.state, self.desk.players), layout.pad, scores)
        canvas.keep("colours", number, layout.colours, partial(pad.draw_colours, canvas, layout, number))
        if not (count.round or position.over or (position.placing and turn == TURNS)):
            mats.draw_direction(canvas, layout, direction(number))

    def _draw_suggested_place(self, canvas: Canvas) -> None:
        move = self.desk.suggestion
        if isinstance(move, Place) and self._reach.aimed in (None, move.card):
            rect = self._layout.discard if move.row is None else self._layout.mats[move.seat].lanes[move.row]
            gardens.draw_suggestion(canvas, rect)

    def _draw_count(self, canvas: Canvas) -> None:
        count = self._count
        if count.tally:
            pad.draw_banner(canvas, self._layout.hand, self.desk, count.tally, count.seat)
        if count.seat is not None:
            cards = [card for garden in self.view.position.gardens[count.seat] for card in garden]
            pad.draw_marks(canvas, self._layout, count, cards, self._spread.spots)

    def _draw_hands(self, canvas: Canvas) -> None:
        view, layout, share = self.view, self._layout, self._arrival.value
        if view.position.over:
            return
        for seat, mat in layout.mats.items():
            if share or view.position.turn > 1:
                centre = self._hand_origin(seat).lerp(mat.stack, share) - (0, 36 * math.sin(math.pi * share))
                mats.draw_stack(canvas, centre, view.hand_size - 2 * (seat in self._seats.picked))
        hands = {seat: hand for seat, hand in enumerate(view.hands) if hand is not None}
        if view.seat is None and any(hands.values()):
            mats.draw_open_hands(canvas, layout, self.desk, hands)
        self._reach.draw_cards(canvas)
        self._reach.declare_cards(canvas, layout)
        self._reach.draw_buttons(canvas, layout)


def _moves_between(before: View, after: View) -> list[Move] | None:
    """The public moves that lead from one view to the other; None if it lies back, aside or far ahead."""
    old, new = words.history(before.position), words.history(after.position)
    near = (
        len(new) - len(old) <= 3 * after.position.seats
        and len(after.position.turns) <= before.position.turns_done + 1
    )
    return new[len(old) :] if near and new[: len(old)] == old else None
