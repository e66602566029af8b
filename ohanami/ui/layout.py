"""Where everything lies: a mat for each seat, the notes beside them, and the hand along the bottom."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2

from common.ui import widgets
from common.ui.canvas import box
from ohanami.rules import GARDENS

HAND_CARD = 80  # card widths
TRAY_CARD = 40
STACK_CARD = 30
LANE_END = 21  # kept free at each end of a lane, to say what a card would do there

_LARGEST = (1360, 720)
_NOTES = 196
_STRIP = 140
_GAP = 10
_HOME_SHARE = 1.3


@dataclass(frozen=True)
class Mat:
    """One seat's part of the table. From the top: its name, colour counts, gardens and tray."""

    rect: FRect

    @cached_property
    def head(self) -> FRect:
        return FRect(self.rect.x + 8, self.rect.y + 4, self.rect.w - 18, 30)

    @cached_property
    def counts(self) -> FRect:
        return box((self.rect.centerx, self.rect.y + 45), min(self.rect.w - 14, 220), 22)

    @cached_property
    def gardens(self) -> FRect:
        width = min(self.rect.w - 12, 330)
        return FRect(self.rect.centerx - width / 2, self.rect.y + 59, width, self.rect.h - 125)

    @cached_property
    def lanes(self) -> list[FRect]:
        return widgets.columns(self.gardens, GARDENS, self.gardens.w / 50)

    @cached_property
    def card_width(self) -> float:
        return min(self.lanes[0].w - 5, self.gardens.h / 4.4)

    @cached_property
    def tray(self) -> FRect:
        return box((self.rect.centerx, self.rect.bottom - 33), min(self.rect.w - 16, 190), 60)

    @property
    def stack(self) -> Vector2:
        """The seat's hand, face down."""
        return Vector2(self.tray.x + 22, self.tray.centery)

    @property
    def picks(self) -> FRect:
        return FRect(self.tray.x + 48, self.tray.y, self.tray.w - 48, self.tray.h)

    def slot(self, index: int) -> Vector2:
        """Where one of the two picked cards lies."""
        return Vector2(self.picks.center) + ((TRAY_CARD + 6) * (index - 0.5), 0)


class Layout:
    """Seats run clockwise from left to right. `home`, if one person has the screen, is first and widest."""

    def __init__(self, area: FRect, seats: int, home: int | None) -> None:
        self.area = area
        room = box(area.center, min(area.w, _LARGEST[0]) - 24, min(area.h, _LARGEST[1]) - 16)
        top = FRect(room.x, room.y, room.w - _NOTES - _GAP, room.h - _STRIP - 6)
        self.order = [((home or 0) + step) % seats for step in range(seats)]
        shares = {seat: _HOME_SHARE if seat == home else 1 for seat in self.order}
        unit = (top.w - _GAP * (seats - 1)) / sum(shares.values())
        self.mats: dict[int, Mat] = {}
        left = top.x
        for seat, share in shares.items():
            self.mats[seat] = Mat(FRect(left, top.y, unit * share, top.h))
            left += unit * share + _GAP
        self.deck = Vector2(top.center)
        self.notes = FRect(room.right - _NOTES, room.y, _NOTES, top.h)
        inner = self.notes.inflate(-16, -12)
        self.round = FRect(inner.x, inner.y, inner.w, 44)
        self.passing = FRect(inner.x, self.round.bottom, inner.w, 24)
        self.colours = FRect(inner.x, inner.bottom - 118, inner.w, 118)
        self.pad = FRect(inner.x, self.passing.bottom + 6, inner.w, self.colours.y - self.passing.bottom - 12)
        self.discard = FRect(room.x, room.bottom - _STRIP + 6, 108, _STRIP - 6)
        self.actions = FRect(self.notes.x, self.discard.y, _NOTES, self.discard.h)
        self.hand = FRect(self.discard.right + 8, room.bottom - _STRIP, 0, _STRIP)
        self.hand.w = self.actions.x - 8 - self.hand.x

    @property
    def box_mouth(self) -> Vector2:
        return Vector2(self.discard.centerx, self.discard.y + 56)

    def lane_at(self, point: Vector2) -> tuple[int, int] | None:
        """The seat and garden for a drop. A near miss counts: anywhere on a mat means its nearest lane."""
        for seat, mat in self.mats.items():
            if mat.rect.collidepoint(point):
                return seat, min(range(GARDENS), key=lambda row: abs(mat.lanes[row].centerx - point.x))
        return None
