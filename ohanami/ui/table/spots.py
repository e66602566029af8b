"""The spot where each card belongs, and the cards that are still on their way there."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pygame import FRect
from pygame.typing import Point

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.motion import Timeline, Tween, ease, ease_out
from ohanami.pieces import Card
from ohanami.rules import Garden, View
from ohanami.ui.table.cards import BAND, HEIGHT, card_rect, draw_card
from ohanami.ui.table.layout import HAND_CARD, LANE_END, STACK_CARD, TRAY_CARD, Layout, Mat
from ohanami.ui.table.plans import Row, planned_garden

RAISE = 20  # how far a chosen card stands out of the fan
_WIDEST_STEP = 0.75  # between the cards of a garden, in card widths
_LEAST_PEEP = 0.58  # any less would show only an untidy sliver of each scene
_LANDED = 0.985  # of its way; any sooner, a card that tucks in at the top would vanish behind the others

# A card that is `away` has gone into a stack or the box, and is drawn only while it travels.
Zone = Literal["hand", "tray", "garden", "box", "away"]


class Spot(NamedTuple):
    zone: Zone
    x: float
    y: float
    width: float
    angle: float = 0
    face_up: bool = True
    showing: float | None = None  # how much of a covered card's height

    @property
    def rect(self) -> FRect:
        return card_rect((self.x, self.y), self.width)


def face_down(zone: Zone, centre: Point, width: float) -> Spot:
    return Spot(zone, centre[0], centre[1], width, face_up=False)


@dataclass(frozen=True)
class Fingers:
    """What the player at the screen has done with their cards, as far as this view may show it."""

    seat: int | None
    cards: tuple[Card, ...]  # those within reach, at the bottom of the table
    raised: tuple[Card, ...]
    rows: Mapping[Card, Row]


def arrange(layout: Layout, view: View, fingers: Fingers) -> dict[Card, Spot]:
    position, spots = view.position, {}
    if position.turns:
        turn = position.turns[-1]
        for pick in turn.picks:
            for index, card in enumerate(pick.cards):
                slot = layout.mats[pick.seat].slot(index)
                spots[card] = Spot("tray", slot.x, slot.y, TRAY_CARD)
        for place in turn.places:
            spots[place.card] = Spot("away", layout.box_mouth.x, layout.box_mouth.y, STACK_CARD)
    if position.placing and view.seat is not None:
        spots |= dict.fromkeys(view.hand, face_down("away", layout.mats[view.seat].stack, STACK_CARD))
    spots |= _fan(layout, view, fingers)
    for seat, mat in layout.mats.items():
        rows = fingers.rows if seat == fingers.seat else {}
        for row, garden in enumerate(position.gardens[seat]):
            spots |= _stack(mat, row, planned_garden(garden, row, rows), {*garden[:1], *garden[-1:], *rows})
    discards = sorted(card for card, row in fingers.rows.items() if row is None)
    for index, card in enumerate(discards):
        side = 2 * index - len(discards) + 1
        spots[card] = Spot("box", layout.box_mouth.x + 25 * side, layout.box_mouth.y - 12, 46, 4 * side)
    return spots


def _fan(layout: Layout, view: View, fingers: Fingers) -> dict[Card, Spot]:
    """A card keeps its place when its neighbour leaves, so that a second click meets no surprise."""
    places = fingers.cards
    if view.position.placing:
        places = next((pick.cards for pick in view.position.turns[-1].picks if pick.seat == fingers.seat), ())
    widest = HAND_CARD * (1.15 if view.position.placing else 0.92)
    step = min(widest, (layout.hand.w - HAND_CARD - 18) / max(len(places) - 1, 1))
    spots = {}
    for index, card in enumerate(places):
        if card in fingers.cards:
            offset = index - (len(places) - 1) / 2
            bend = offset * min(1.4, 9 / len(places))
            height = HEIGHT * HAND_CARD / 2 + 14 - 0.65 * bend**2 + RAISE * (card in fingers.raised)
            x, y = layout.hand.centerx + offset * step, layout.hand.bottom - height
            spots[card] = Spot("hand", x, y, HAND_CARD, 2 * round(bend))
    return spots


def _stack(mat: Mat, row: int, garden: Garden, legible: Collection[Card]) -> dict[Card, Spot]:
    """High numbers on top. However long the garden, the `legible` cards keep their whole band."""
    lane, width = mat.lanes[row], mat.card_width
    covered, band = garden[:0:-1], BAND * width
    room = lane.h - 2 * LANE_END - HEIGHT * width
    step = min(_WIDEST_STEP * width, room / max(len(covered), 1))
    if band < step < _LEAST_PEEP * width:
        step = band
    elif step < band and (others := sum(card not in legible for card in covered)):
        step = (room - band * (len(covered) - others)) / others
    steps = {card: max(step, band) if card in legible else step for card in covered}
    y, spots = lane.centery - sum(steps.values()) / 2, {}
    for card in reversed(garden):
        spots[card] = Spot("garden", lane.centerx, y, width, showing=steps.get(card))
        y += steps.get(card, 0)
    return spots


class Spread:
    """Every card in sight. A card's spot changes at once; only its picture takes time to follow."""

    def __init__(self, timeline: Timeline) -> None:
        self.spots: dict[Card, Spot] = {}
        self._timeline = timeline
        self._flights: dict[Card, tuple[Spot, Tween]] = {}

    def settle(self, spots: dict[Card, Spot]) -> None:
        """Put the cards straight on their spots. One already on its way to the same spot flies on."""
        self._flights = {
            card: flight for card, flight in self._flights.items() if spots.get(card) == self.spots[card]
        }
        self.spots = spots

    def shift(self, spots: dict[Card, Spot]) -> None:
        """The window has changed shape: cards in the air fly on to their new spots."""
        self._flights = {card: flight for card, flight in self._flights.items() if card in spots}
        self.spots = spots

    def move(self, spots: dict[Card, Spot], seconds: float = 0.22) -> None:
        """Send every card that has a new spot there, from wherever it is now."""
        origins = {card: self.now(card) for card in spots if self.spots.get(card, spots[card]) != spots[card]}
        self.settle(spots)
        for card, origin in origins.items():
            self.launch(card, origin, seconds)

    def launch(self, card: Card, origin: Spot, seconds: float, delay: float = 0) -> None:
        if card in self.spots:
            curve = ease_out if origin.face_up == self.spots[card].face_up else ease
            self._flights[card] = origin, self._timeline.tween(0, 1, seconds, curve, delay)

    def moving(self) -> set[Card]:
        self._flights = {card: flight for card, flight in self._flights.items() if not flight[1].done}
        return set(self._flights)

    def airborne(self, card: Card) -> bool:
        """Whether a card is high above the table, rather than sliding into its place among others."""
        if card not in self._flights:
            return False
        (origin, tween), spot = self._flights[card], self.spots[card]
        return tween.value < _LANDED and (origin.zone != spot.zone or abs(origin.x - spot.x) > spot.width)

    def now(self, card: Card) -> Spot:
        spot = self.spots[card]
        if card not in self._flights:
            return spot
        origin, tween = self._flights[card]
        share = tween.value
        x, y, width, angle = (a + (b - a) * share for a, b in zip(origin[1:5], spot[1:5], strict=True))
        return Spot(spot.zone, x, y, width, angle, (spot if share >= 0.5 else origin).face_up, spot.showing)

    def draw(self, canvas: Canvas, card: Card, *, ring: theme.Colour | None = None, lift: float = 0) -> None:
        spot = self.spots[card]
        if card not in self._flights:
            draw_card(
                canvas, card, spot.rect.move(0, -lift), angle=spot.angle, ring=ring, showing=spot.showing
            )
            return
        (origin, tween), now = self._flights[card], self.now(card)
        if origin.zone == "away" and not tween.progress:
            return
        # Shrinking the larger of two pictures that exist anyway is sharp, and adds nothing to the cache.
        larger = origin if origin.width > spot.width and self.airborne(card) else spot
        zoom = now.width / larger.width
        turning = abs(math.cos(math.pi * tween.value)) if origin.face_up != spot.face_up else 1
        draw_card(
            canvas,
            card if now.face_up else None,
            card_rect((now.x, now.y - lift), larger.width),
            angle=larger.angle,
            alpha=min(1, 6 * (1 - tween.value)) if spot.zone == "away" else 1,
            zoom=(zoom * turning, zoom),
            ring=ring,
            showing=None if self.airborne(card) else spot.showing,
        )
