"""Where each card belongs: in the fan, on a seat's panel, in a garden or in the box."""

import functools
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from common.table.frame import Pose
from common.ui.layout import box, inset
from ohanami.pieces import Card, colour_of
from ohanami.rules import Garden
from ohanami.ui.table.beds import Bed, ornaments
from ohanami.ui.table.cards import BAND, HEIGHT, LEAST_BAND, card_rect
from ohanami.ui.table.layout import STACK_CARD, Layout, Mat
from ohanami.ui.table.scenery import Ornament

RAISE = 12  # how far a chosen card stands out of the fan
RATING = 22  # the height of what a hint says of a card
SEAT_PANEL_HEAD = 24  # above the cards on a seat's panel, for a name
_TAG = (62, 22)
_USUAL_COLUMN = 6  # so many cards always fit a lane without closing up
_OPEN_BAND = 0.8  # what shows of a covered card while there is room, in card widths
_STRAW = (6, 15)  # the margins of the straw mat round a column
_LEAST_TAG = 17  # any lower, and tags stand in two columns


class Plot(NamedTuple):
    """A garden laid out in its lane, from the top."""

    ends: dict[Card, Pose]  # the cards that stay cards: its highest, its lowest, and those planned
    scenery: dict[Card, Ornament]  # in the order in which the cards came
    tags: dict[Card, FRect]  # the cards between the ends, when they are spread out
    bed: Bed | None  # a column of cards has none
    between: FRect  # the ends
    rect: FRect

    @property
    def points_at(self) -> dict[Card, tuple[float, float]]:
        """Where each card's points appear in a count: on its scenery, or else beside its number."""
        if self.scenery:
            return {card: ornament.middle for card, ornament in self.scenery.items()}
        rects = {card: rect_of(pose) for card, pose in self.ends.items()}
        return {card: (rect.right + 8, rect.y + 14 + BAND * rect.w / 2) for card, rect in rects.items()}


def rect_of(pose: Pose, showing: float | None = None) -> FRect:
    rect = card_rect(pose.centre, pose.size)
    rect.h = showing or rect.h
    return rect


def on_seat_panel(layout: Layout, seat: int, index: int, width: float | None = None) -> Pose:
    """One of the two cards that a seat has revealed."""
    panel, width = layout.seat_panels[seat], width or layout.shown_card
    centre = (
        panel.centerx + (width + 6) * (index - 0.5),
        panel.y + layout.zoom * SEAT_PANEL_HEAD + HEIGHT * width / 2,
    )
    return Pose(centre, width, zone="seat panel")


def away(point: Point, *, face_up: bool = False) -> Pose:
    """In a stack, or in the box."""
    return Pose(point, STACK_CARD, face_up=face_up, zone="away", hidden=True)


def over_box(layout: Layout, index: int, count: int) -> Pose:
    side = 2 * index - count + 1
    return Pose(layout.box_mouth + (24 * side, -12), 46, 4 * side, zone="box")


def in_fan(
    layout: Layout, places: Sequence[Card], raised: Collection[Card], *, rated: bool
) -> dict[Card, Pose]:
    """Cards that are `rated` are smaller and lie in a straight row, with room below each for its rating."""
    width = layout.shown_card if rated else layout.hand_card
    step = min(1.04 * layout.hand_card, (layout.hand.w - width - 12) / max(len(places) - 1, 1))
    poses = {}
    for index, card in enumerate(places):
        offset = index - (len(places) - 1) / 2
        bend = 0 if rated else offset * min(0.9, 6 / len(places))
        height = HEIGHT * width / 2 + (RATING + 4 if rated else 7) - 0.6 * bend**2 + RAISE * (card in raised)
        x, y = layout.hand.centerx + offset * step, layout.hand.bottom - height
        poses[card] = Pose((x, y), width, 2 * round(bend), zone="hand")
    return poses


def bed_of(mat: Mat, row: int, seat: int = 0) -> Bed:
    """It fills its lane however few the cards are, so that nothing has to move to make room."""
    rect = inset(mat.lanes[row], 1, mat.lane_end)
    return Bed.of(rect, inset(rect, 0, mat.end_height + 2), 3 * row + 2 * seat + seat // 2)


@functools.lru_cache(maxsize=32)
def in_garden(mat: Mat, row: int, placed: tuple[Card, ...], planned: Garden, seat: int = 0) -> Plot:
    """`placed` has the garden's cards in the order in which they came. Its ends lie at the bed's ends."""
    bed, garden, pitch = bed_of(mat, row, seat), sorted(placed), mat.end_height + 2
    rect, shown = FRect(bed.rect), [card for card in reversed(planned) if card not in garden[1:-1]]
    upper = [card for card in shown if card > (garden or planned)[0]]
    ends = {}
    for index, card in enumerate(shown):
        y = rect.y + pitch * index if card in upper else rect.bottom - pitch * (len(shown) - index)
        centre = rect.centerx, y + 1 + HEIGHT * mat.end_width / 2
        ends[card] = Pose(centre, mat.end_width, zone=("garden", row))
    middle = FRect(rect.x, rect.y + pitch * len(upper), rect.w, rect.h - pitch * len(shown))
    scenery = dict(zip(placed, ornaments(bed, tuple(map(colour_of, placed))), strict=True))
    return Plot(ends, scenery, _tags(middle, garden[-2:0:-1]), bed, middle, rect)


@functools.lru_cache(maxsize=32)
def in_column(mat: Mat, row: int, planned: Garden) -> Plot:
    """As on a real table: every card stays a card. A long column closes up, but never over its two ends."""
    lane = inset(mat.lanes[row], 0, mat.lane_end)
    room = inset(lane, _STRAW[0], _STRAW[1])
    width = int(min(room.w, mat.end_width, room.h / (HEIGHT + BAND * (_USUAL_COLUMN - 1))))
    spare, covered = room.h - HEIGHT * width, max(len(planned) - 1, 0)
    step = first = min(_OPEN_BAND * width, spare / max(covered, 1))
    if step < BAND * width:
        first = BAND * width
        step = (spare - first) / (covered - 1)
    drops = [0, *(first + step * index for index in range(covered))]
    whole = box(lane.center, width, drops[-1] + HEIGHT * width)
    cards = {
        card: Pose((lane.centerx, whole.y + HEIGHT * width / 2 + drop), width, zone=("garden", row))
        for card, drop in zip(reversed(planned), drops, strict=False)
    }
    hidden = FRect(lane.x, whole.y + first, lane.w, whole.h - first - HEIGHT * width)
    tags = _tags(hidden, planned[-2:0:-1]) if step < LEAST_BAND else {}
    return Plot(cards, {}, tags, None, hidden if tags else whole, whole.inflate(2 * _STRAW[0], 2 * _STRAW[1]))


def _tags(room: FRect, cards: Sequence[Card]) -> dict[Card, FRect]:
    if not cards:
        return {}
    staggered = room.h / len(cards) < _LEAST_TAG
    step = min(room.h / (len(cards) + staggered), _TAG[1] + 2)
    width = min(room.w / 2 if staggered else room.w - 10, _TAG[0])
    height = int(min(step * (1 + staggered), _TAG[1]))
    tags = {}
    for index, card in enumerate(cards):
        x = room.centerx + staggered * width * (index % 2 - 0.5)
        tags[card] = box((x, room.centery + step * (index - (len(cards) - 1) / 2)), int(width), height)
    return tags
