"""Each seat's mat, put together from its parts, and painted again only when something on it changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from common.i18n import _
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controller import Desk
from common.ui.controls import Target
from common.ui.motion import Tween
from ohanami.pieces import Card, Colour
from ohanami.rules import Garden, Place, Position, View
from ohanami.ui.table import advice, gardens, mats, words
from ohanami.ui.table.cards import card_name
from ohanami.ui.table.count import Count
from ohanami.ui.table.layout import Layout, Mat
from ohanami.ui.table.plans import planned_garden
from ohanami.ui.table.reach import Reach
from ohanami.ui.table.spots import Spread


@dataclass
class Seats:
    desk: Desk
    spread: Spread
    reach: Reach
    count: Count
    picked: dict[int, Tween] = field(default_factory=dict)  # each secret pick, on its way to the tray
    called: int | None = None  # who was last asked to the screen

    def draw(self, canvas: Canvas, layout: Layout, view: View, *, hands_in: bool) -> None:
        """`hands_in` says that the hands have arrived, so that there is something to pick from."""
        position, desk = view.position, self.desk
        waiting = words.still_picking(desk, view)
        picked = [seat for seat in layout.order if seat not in waiting] if view.simultaneous else []
        self.picked = {seat: self.picked.get(seat) or desk.timeline.tween(0, 1, 0.25) for seat in picked}
        active = self._active(position, waiting)
        moving = self.spread.moving()
        for seat, mat in layout.mats.items():
            self._draw_sign(canvas, mat, position, seat, active=seat == active)
            self._draw_gardens(canvas, mat, position, seat, moving)
            self._draw_tray(canvas, mat, view, seat, hands_in=hands_in)
            self._declare_gardens(canvas, mat, view, seat)

    def _active(self, position: Position, waiting: Sequence[int]) -> int | None:
        if self.count.round:
            return self.count.seat
        if position.placing:
            return position.placer
        return self.called if self.desk.actor is None and self.called in waiting else self.desk.actor

    def _lit(self, seat: int) -> Colour | None:
        return self.count.tally.colour if self.count.tally and seat == self.count.seat else None

    def _draw_sign(self, canvas: Canvas, mat: Mat, position: Position, seat: int, *, active: bool) -> None:
        own, total, lit = position.gardens[seat], self.count.total(position.pad, seat), self._lit(seat)

        def paint() -> None:
            if active:
                mats.draw_sign(canvas, mat)
            mats.draw_head(canvas, mat, self.desk, seat, total)
            mats.draw_counts(canvas, mat, seat, own, lit)

        canvas.keep(f"sign:{seat}", (self.desk.players[seat], total, own, lit, active), mat.sign, paint)

    def _draw_gardens(
        self, canvas: Canvas, mat: Mat, position: Position, seat: int, moving: set[Card]
    ) -> None:
        spread, own, rect = self.spread, position.gardens[seat], mat.gardens.inflate(10, 4)
        places = [] if self.count.round or position.over else gardens.latest_places(position, seat)
        arriving = [card for card in moving if rect.collidepoint(spread.spots[card].x, spread.spots[card].y)]
        motion = [spread.airborne(card) or spread.now(card) for card in arriving]
        state = (own, places, motion, seat == self.reach.seat and self.reach.state)
        paint = partial(self._paint_gardens, canvas, mat, own, seat, places, moving)
        canvas.keep(f"gardens:{seat}", state, rect, paint)
        if lit := self._lit(seat):
            counted = partial(gardens.draw_counted, canvas, spread, mat.lanes, own, lit)
            canvas.keep("counted", (own, lit), rect, counted)

    def _paint_gardens(
        self,
        canvas: Canvas,
        mat: Mat,
        own: Sequence[Garden],
        seat: int,
        places: list[Place],
        moving: set[Card],
    ) -> None:
        reach, mine = self.reach, seat == self.reach.seat
        rows, rings = (reach.rows, reach.rings) if mine else ({}, {})
        rows = {card: row for card, row in rows.items() if card != reach.carried}
        if mine:
            reach.draw_glows(canvas, mat)
        for row, garden in enumerate(own):
            gardens.draw_garden(canvas, self.spread, planned_garden(garden, row, rows), moving, rings)
        for place in places:
            if place.row is not None and place.card not in moving:
                gardens.draw_mark(canvas, self.spread.spots[place.card])
        discards = [place.card for place in places if place.row is None]
        if mine:
            reach.draw_labels(canvas, mat)
        for card, planned in rows.items():
            if planned is not None and card not in moving:
                gardens.draw_tick(canvas, self.spread.spots[card])
        if discards and not (mine and (reach.aimed or self.desk.ratings)):
            mats.draw_discards(canvas, mat, seat, discards)

    def _draw_tray(self, canvas: Canvas, mat: Mat, view: View, seat: int, *, hands_in: bool) -> None:
        position, count, spread, picked = view.position, self.count, self.spread, self.picked.get(seat)
        canvas.add(Target(f"tray:{seat}", mat.tray, tip=_("Has picked two cards") if picked else ""))
        if count.round:
            if count.tally and (points := count.points(count.tally, seat)) is not None:
                mats.draw_gain(canvas, mat, count.tally.colour, points)
        elif position.over:
            mats.draw_result(canvas, mat, position.scores[seat], won=seat in position.sheet().winners)
        elif view.simultaneous and hands_in:
            arrived = picked.value if picked else None
            canvas.keep(
                f"tray:{seat}", arrived, mat.tray.inflate(4, 2), lambda: mats.draw_pick(canvas, mat, arrived)
            )
        for card in position.unplaced(seat):
            if spread.spots[card].zone == "tray":
                if not spread.airborne(card):
                    suggested = card in advice.suggested_cards(self.desk)
                    spread.draw(canvas, card, ring=theme.VERMILION if suggested else None)
                canvas.add(Target(f"card:{card}", spread.spots[card].rect, tip=card_name(card)))

    def _declare_gardens(self, canvas: Canvas, mat: Mat, view: View, seat: int) -> None:
        point = canvas.pointing.position
        busy = self.reach.carried or (seat == self.reach.seat and self.reach.held)
        rows = self.reach.rows if seat == self.reach.seat else {}
        canvas.add(Target(f"gardens:{seat}", mat.gardens))
        for row, (lane, garden) in enumerate(zip(mat.lanes, view.position.gardens[seat], strict=True)):
            canvas.add(target := Target(f"garden:{seat}:{row}", lane, radius=8))
            if point is not None and lane.collidepoint(point) and not busy:
                target.tip = words.garden_tip(planned_garden(garden, row, rows))
                newest = [place.card for place in gardens.latest_places(view.position, seat)]
                gardens.declare_pointed_card(canvas, point, self.spread, garden, newest)
        if not busy and (label := canvas.targets.pop(f"discarded:{seat}", None)):
            canvas.add(label)  # it lies over the lanes
