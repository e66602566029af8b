"""Where each card belongs: in the fan, in a garden, in a tray or in the box."""

from collections.abc import Collection, Sequence

from pygame import FRect
from pygame.typing import Point

from common.table.frame import Pose
from ohanami.pieces import Card
from ohanami.rules import Garden
from ohanami.ui.table.cards import BAND, HEIGHT, card_rect
from ohanami.ui.table.layout import HAND_CARD, LANE_END, STACK_CARD, TRAY_CARD, Layout, Mat

RAISE = 20  # how far a chosen card stands out of the fan
_WIDEST_STEP = 0.75  # between the cards of a garden, in card widths
_LEAST_PEEP = 0.58  # any less would show only an untidy sliver of each scene


def rect_of(pose: Pose, showing: float | None = None) -> FRect:
    rect = card_rect(pose.centre, pose.size)
    rect.h = showing or rect.h
    return rect


def in_tray(mat: Mat, index: int, *, face_up: bool = True) -> Pose:
    return Pose(mat.slot(index), TRAY_CARD, face_up=face_up, zone="tray")


def away(point: Point, *, face_up: bool = False) -> Pose:
    """In a stack, or in the box."""
    return Pose(point, STACK_CARD, face_up=face_up, zone="away", hidden=True)


def over_box(layout: Layout, index: int, count: int) -> Pose:
    side = 2 * index - count + 1
    return Pose(layout.box_mouth + (25 * side, -12), 46, 4 * side, zone="box")


def in_fan(
    layout: Layout, places: Sequence[Card], raised: Collection[Card], spread: float
) -> dict[Card, Pose]:
    """`spread` is the widest step from one card to the next, in card widths."""
    step = min(spread * HAND_CARD, (layout.hand.w - HAND_CARD - 18) / max(len(places) - 1, 1))
    poses = {}
    for index, card in enumerate(places):
        offset = index - (len(places) - 1) / 2
        bend = offset * min(1.4, 9 / len(places))
        height = HEIGHT * HAND_CARD / 2 + 14 - 0.65 * bend**2 + RAISE * (card in raised)
        x, y = layout.hand.centerx + offset * step, layout.hand.bottom - height
        poses[card] = Pose((x, y), HAND_CARD, 2 * round(bend), zone="hand")
    return poses


def in_garden(mat: Mat, row: int, garden: Garden, planned: Garden) -> dict[Card, tuple[Pose, float | None]]:
    """From the top, with the height that shows of a covered card. Ends and plans keep their whole band."""
    lane, width = mat.lanes[row], mat.card_width
    legible = {*garden[:1], *garden[-1:], *set(planned).difference(garden)}
    covered, band = planned[:0:-1], BAND * width
    room = lane.h - 2 * LANE_END - HEIGHT * width
    step = min(_WIDEST_STEP * width, room / max(len(covered), 1))
    if band < step < _LEAST_PEEP * width:
        step = band
    elif step < band and (others := sum(card not in legible for card in covered)):
        step = (room - band * (len(covered) - others)) / others
    steps = {card: max(step, band) if card in legible else step for card in covered}
    y, poses = lane.centery - sum(steps.values()) / 2, {}
    for card in reversed(planned):
        poses[card] = Pose((lane.centerx, y), width, zone=lane.x), steps.get(card)
        y += steps.get(card, 0)
    return poses
