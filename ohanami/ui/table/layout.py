"""Where everything lies: a mat for each seat, the notes beside them, and the hand along the bottom."""

from pygame import FRect, Vector2

from common.ui.layout import box, columns, square
from ohanami.pieces import COLOURS
from ohanami.rules import GARDENS

HAND_CARD = 80  # card widths
TRAY_CARD = 40
STACK_CARD = 30
LANE_END = 21  # kept free at each end of a lane, to say what a card would do there

_LARGEST = (1300, 820)
_NOTES = 196
_STRIP = 140
_GAP = 10
_HOME_SHARE = {2: 1, 3: 1.1, 4: 1.3}  # by the number of seats
_WIDE_MAT = 380
_SKY = 60  # above the gardens, for a name and its counts


class Mat:
    """One seat's part of the table: its name, colour counts, gardens, and a tray for its hand and picks.

    On a narrow mat these lie one below another. A wide one has its tray at the side, below its emblem.
    """

    def __init__(self, rect: FRect) -> None:
        self.rect = rect
        self.portrait: FRect | None = None
        if rect.w < _WIDE_MAT:
            self.gardens = FRect(rect.x + 7, rect.y + _SKY, rect.w - 14, rect.h - _SKY - 66)
            self.tray = box((rect.centerx, rect.bottom - 32), min(rect.w - 16, 170), 60)
            self.stack = Vector2(self.tray.x + 24, self.tray.centery)  # the seat's hand, face down
            self.picks = FRect(self.tray.x + 52, self.tray.y, self.tray.w - 52, self.tray.h)
        else:
            side = FRect(rect.x + 4, rect.y + _SKY, max(104, 0.28 * rect.w), rect.h - _SKY - 6)
            self.gardens = FRect(side.right + 6, side.y, rect.right - side.right - 13, side.h)
            self.tray = FRect(side.x, side.bottom - 128, side.w, 128)
            self.stack = Vector2(side.centerx, self.tray.y + 34)
            self.picks = FRect(side.x, self.tray.bottom - 62, side.w, 60)
            self.portrait = square((side.centerx, (side.y + 40 + self.tray.y) / 2), side.w - 8)
        self.sign = box((self.gardens.centerx, rect.y + 25), min(self.gardens.w + 14, 290), 56)
        self.head = FRect(self.sign.x + 6, self.sign.y + 2, self.sign.w - 16, 30)
        self.counts = box((self.sign.centerx, self.sign.y + 42), min(self.sign.w - 12, 220), 22)
        self.count_cells = columns(self.counts, len(COLOURS), 1)
        self.lanes = columns(self.gardens, GARDENS, self.gardens.w / 50)
        self.card_width = min(0.91 * self.lanes[0].w, self.gardens.h / 4.6)

    def is_nearest(self, row: int, point: Vector2) -> bool:
        """Whether a point is on this mat, and nearer to that garden than to the others."""
        nearest = min(self.lanes, key=lambda lane: abs(lane.centerx - point.x))
        return self.rect.collidepoint(point) and nearest is self.lanes[row]

    def slot(self, index: int) -> Vector2:
        """Where one of the two picked cards lies."""
        return Vector2(self.picks.center) + ((TRAY_CARD + 6) * (index - 0.5), 0)


class Layout:
    """Seats run clockwise from left to right. `home`, if one person has the screen, is first and widest."""

    def __init__(self, area: FRect, seats: int, home: int | None) -> None:
        self.area = area
        self.room = room = box(area.center, min(area.w, _LARGEST[0]) - 24, min(area.h, _LARGEST[1]) - 16)
        top = FRect(room.x, room.y, room.w - _NOTES - _GAP, room.h - _STRIP - 6)
        self.order = [((home or 0) + step) % seats for step in range(seats)]
        shares = {seat: _HOME_SHARE[seats] if seat == home else 1 for seat in self.order}
        unit = (top.w - _GAP * (seats - 1)) / sum(shares.values())
        self.mats: dict[int, Mat] = {}
        left = top.x
        for seat, share in shares.items():
            self.mats[seat] = Mat(FRect(left, top.y, unit * share, top.h))
            left += unit * share + _GAP
        self.horizon = top.y + _SKY + 2
        self.veranda = top.bottom + 4  # its far edge
        self.deck = Vector2(top.centerx, top.bottom + 20)
        self.notes = FRect(room.right - _NOTES, room.y, _NOTES, top.h - 4)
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
