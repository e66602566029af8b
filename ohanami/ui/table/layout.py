"""Where everything lies: a mat for each seat on the lawn, and the hand on the veranda before them."""

from collections.abc import Collection

from pygame import FRect, Vector2

from common.ui.layout import (
    BIG_BUTTON,
    FILL,
    GAP,
    TIGHT,
    Flex,
    bottom,
    centred,
    column,
    columns,
    inset,
    right,
    row,
    span,
    top,
)
from ohanami.rules import GARDENS

HAND_CARD = 80  # card widths
SHOWN_CARD = 68
STACK_CARD = 20
LANE_END = 22  # kept free at each end of a lane, to say what a card would do there

_LARGEST = (1480, 860)
_SKY = 55
_NOTE = (228, 46)
_NAMEPLATE = (330, 52)
_STRIP = 130
_STREAM, _LANE_GAP = 18, 2
_DISCARD, _ACTIONS = 92, 186
_SEAT_PANEL = 260
_OWN_SHARE = {2: 1.3, 3: 1.55, 4: 1.75}  # by the number of seats


class Mat:
    """One seat's part of the lawn: three lanes for its gardens, and its nameplate at their near end."""

    def __init__(self, rect: FRect) -> None:
        self.rect = rect
        self.gardens, foot = column(rect, FILL, _NAMEPLATE[1], gap=TIGHT)
        self.nameplate = centred(foot, _NAMEPLATE[0])
        self.lanes = columns(self.gardens, GARDENS, _LANE_GAP)
        self.hidden_hand = centred(bottom(self.gardens, LANE_END), 112)  # its hand and its secret pick
        self.stack = Vector2(self.hidden_hand.x + STACK_CARD / 2, self.hidden_hand.centery)
        self.picks = right(self.hidden_hand, 76)
        self.end_width = int(min(self.lanes[0].w - TIGHT, 36 + 0.44 * self.lanes[0].w, 96))
        self.end_height = int(max(28, 0.44 * self.end_width))

    def is_nearest(self, row: int, point: Vector2) -> bool:
        """Whether a point is on this mat, and nearer to that garden than to the others."""
        nearest = min(self.lanes, key=lambda lane: abs(lane.centerx - point.x))
        return self.rect.collidepoint(point) and nearest is self.lanes[row]


class Layout:
    """Seats run clockwise from left to right, from `first`. Those played from this screen are `large`.

    `notes` makes room for a sheet beside the mats. A table that is `bare` has no veranda.
    """

    def __init__(
        self,
        area: FRect,
        seats: int,
        first: int = 0,
        large: Collection[int] = (),
        *,
        notes: bool = False,
        bare: bool = False,
    ) -> None:
        self.area, self.bare = area, bare
        self.room = room = centred(inset(area, GAP + TIGHT, 0), *_LARGEST)
        sky = _SKY + 0.3 * max(0, room.h - 580) + 36 * bare
        heights = (sky, FILL, 0 if bare else _STRIP)
        above, lawn, strip = column(room, *heights, gap=0)
        lawn.h -= GAP
        self.horizon_height = above.bottom - area.y + 37
        self.horizon = area.y - 2 + self.horizon_height
        self.river = self.horizon - 0.24 * self.horizon_height
        self.veranda = area.bottom if bare else strip.y - TIGHT  # its far edge
        top_row = top(above, _NOTE[1]).move(0, TIGHT)
        self.colours, self.heading, self.round = row(top_row, _NOTE[0], FILL, _NOTE[0])

        self.notes = right(lawn, _NOTE[0]).move(0, TIGHT) if notes else None
        self.lawn = row(lawn, FILL, _NOTE[0])[0] if notes else lawn
        self.order = [(first + step) % seats for step in range(seats)]
        own = min(_OWN_SHARE[seats], 1.3) if notes or len(large) > 1 else _OWN_SHARE[seats]
        shares = [Flex(own if seat in large else 1) for seat in self.order]
        self.mats = dict(zip(self.order, map(Mat, row(self.lawn, *shares, gap=_STREAM)), strict=True))
        self.deck = Vector2(room.centerx, self.river)

        self.discard, self.hand, actions = row(strip, _DISCARD, FILL, _ACTIONS)
        self.confirm, self.tabs = column(inset(actions, 0, GAP), BIG_BUTTON, FILL, gap=GAP + 2)
        panels = centred(inset(self.hand, 0, 3), span(seats, _SEAT_PANEL))
        self.seat_panels = dict(zip(self.order, columns(panels, seats), strict=True))

    @property
    def box_mouth(self) -> Vector2:
        return Vector2(self.discard.centerx, self.discard.y + 54)
