"""Where everything lies: a mat for each seat on the lawn, and the hand on the veranda before them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.math import clamp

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
    left,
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

_WIDEST, _WIDEST_MAT = 1480, 820
_UPRIGHT = 1.15  # an area's height to its width, from which the seats lie in two rows
_UPRIGHT_ZOOMS = (1.35, 1.5)  # the least, which the cards in hand keep, and the most
_SHARED_ZOOM = 1.25
_SKY = 58
_NOTE = 46  # the height of those in the sky; their widths follow
_COLOURS, _SWITCH, _PASSING, _ROUND = 284, 156, 244, 112
_SHEET, _SHARED_SHEET = 228, 296
_NAMEPLATE = (330, 52)
_LEAST_NAMEPLATE = 180  # a narrower one is never enlarged
_PROJECTION = 16  # a nameplate's third line
_STRIP = 130
_STREAM, _LANE_GAP = 18, 2
_DISCARD, _ACTIONS = 92, 186
_SEAT_PANEL = 260
_OWN_SHARE = {2: 1.3, 3: 1.55, 4: 1.75}  # by the number of seats


def zoom_of(area: FRect) -> float:
    """How much larger than usual words are. An upright screen has smaller units, and room to spare."""
    shape = area.h / area.w
    return clamp(round(1.05 * shape, 2), *_UPRIGHT_ZOOMS) if shape > _UPRIGHT else 1


class Mat:
    """One seat's part of the lawn: three lanes for its gardens, and its nameplate at their near end.

    The nameplate is `zoom` times its usual size, and has a third line if it `projects`.
    """

    def __init__(self, rect: FRect, zoom: float = 1, *, projects: bool = False) -> None:
        self.rect, self.zoom = rect, zoom
        self.lane_end = round(zoom * LANE_END)
        self.gardens, foot = column(rect, FILL, zoom * (_NAMEPLATE[1] + _PROJECTION * projects), gap=TIGHT)
        self.nameplate = centred(foot, zoom * _NAMEPLATE[0])
        self.lanes = columns(self.gardens, GARDENS, _LANE_GAP)
        self.hidden_hand = centred(
            bottom(self.gardens, self.lane_end), 36 + 76 * zoom
        )  # its hand and its secret pick
        self.stack = Vector2(self.hidden_hand.x + STACK_CARD / 2, self.hidden_hand.centery)
        self.picks = right(self.hidden_hand, 76 * zoom)
        self.end_width = int(min(self.lanes[0].w - TIGHT, 36 + 0.44 * self.lanes[0].w, 96 * zoom))
        self.end_height = int(max(28, 0.44 * self.end_width))

    def is_nearest(self, row: int, point: Vector2) -> bool:
        """Whether a point is on this mat, and nearer to that garden than to the others."""
        nearest = min(self.lanes, key=lambda lane: abs(lane.centerx - point.x))
        return self.rect.collidepoint(point) and nearest is self.lanes[row]


class Terrace(NamedTuple):
    """A row of mats, from left to right, and how far up and down its part of the lawn reaches."""

    mats: list[Mat]
    top: float
    bottom: float


class Layout:
    """The players sit along the near edge, so a hand that is passed to the left moves left on the screen.

    The `own` seat lies between its two neighbours. Seats that are played from this screen are `large`.
    On an upright screen some sit at a second row of mats, across the lawn.

    `notes` makes room for a sheet beside the mats. A table that is `bare` has no veranda. One that is
    `shared` is only watched, perhaps from afar. One that `projects` has taller nameplates.
    """

    def __init__(
        self,
        area: FRect,
        seats: int,
        own: int | None = None,
        large: Collection[int] = (),
        *,
        notes: bool = False,
        bare: bool = False,
        shared: bool = False,
        projects: bool = False,
    ) -> None:
        self.area, self.bare, self.shared = area, bare, shared
        self.upright = zoom_of(area) > 1 and not bare
        self.zoom = zoom = zoom_of(area) if self.upright else 1
        self.room = room = centred(inset(area, GAP + TIGHT, 0), _WIDEST)
        sky = _SKY + min(0.3 * max(0, room.h - 580), 96) + 36 * bare
        veranda = 0 if bare else _STRIP + zoom * _STRIP * self.upright
        above, lawn, strip = column(room, sky, FILL, veranda, gap=0)
        lawn.h -= GAP
        self.horizon_height = above.bottom - area.y + 37
        self.horizon = area.y - 2 + self.horizon_height
        self.river = self.horizon - 0.24 * self.horizon_height
        self.veranda = area.bottom if bare else strip.y - TIGHT  # its far edge
        self.deck = Vector2(room.centerx, self.river)
        self.heading = top(above, zoom * _NOTE).move(0, TIGHT)
        self.colours, between, self.passing, self.round = row(
            self.heading, zoom * _COLOURS, FILL, zoom * _PASSING, zoom * _ROUND
        )
        self.switch = centred(left(between, _SWITCH), height=34)
        self.count_heading = centred(self.heading, 330)
        if self.upright:  # a second row, which leaves the mountain in sight
            below = self.heading.move(0, self.heading.h + TIGHT)
            self.count_heading = centred(below, zoom * 330)
            self.switch, self.passing = top(left(below, _SWITCH), 42), right(below, self.passing.w)

        far, near = _seating(seats, own, upright=self.upright)
        self.order = [*near, *far]
        far_lawn, near_lawn = column(lawn, Flex(0.85), FILL, gap=2 * _STREAM) if far else (lawn, lawn)
        sheet = zoom * (_SHARED_SHEET if shared else _SHEET)
        self.notes = right(near_lawn, sheet).move(0, TIGHT) if notes else None
        near_lawn = row(near_lawn, FILL, sheet)[0] if notes else near_lawn
        self.lawn = lawn if far else near_lawn
        share = min(_OWN_SHARE[seats], 1.3) if notes or len(large) > 1 else _OWN_SHARE[seats]
        rects: dict[int, FRect] = {}
        for line, ground in ((far, far_lawn), (near, near_lawn)):
            widths = [Flex(share if seat in large else 1) for seat in line]
            rects.update(zip(line, row(ground, *widths, gap=_STREAM), strict=True))
        narrowest = min(rect.w for rect in rects.values())
        plates = max(1, min(max(zoom, _SHARED_ZOOM * shared), narrowest / _LEAST_NAMEPLATE))
        self.mats = {
            seat: Mat(centred(rects[seat], _WIDEST_MAT), plates, projects=projects) for seat in self.order
        }
        bank = near_lawn.y - _STREAM if far else self.horizon
        self.terraces = [
            Terrace([self.mats[seat] for seat in line], start, end)
            for line, start, end in ((far, self.horizon, bank), (near, bank, self.veranda))
            if line
        ]
        self._lay_veranda(strip)

    def _lay_veranda(self, strip: FRect) -> None:
        """Upright, the hand has the whole width, and the box and the buttons lie below it."""
        self.hand_card, self.shown_card = (
            round(min(self.zoom, _UPRIGHT_ZOOMS[0]) * HAND_CARD),
            round(self.zoom * SHOWN_CARD),
        )
        if self.upright:
            self.hand, controls = column(strip, FILL, _STRIP, gap=0)
            self.discard, tools, confirm = row(controls, self.zoom * _DISCARD, FILL, 260)
            self.tabs, self.confirm = centred(tools, 400, 84), centred(confirm, height=84)
        else:
            self.discard, self.hand, actions = row(strip, _DISCARD, FILL, _ACTIONS)
            self.confirm, self.tabs = column(inset(actions, 0, GAP), BIG_BUTTON, FILL, gap=GAP + 2)
        panels = centred(inset(self.hand, 0, 3), span(len(self.order), self.zoom * _SEAT_PANEL))
        self.seat_panels = dict(zip(self.order, columns(panels, len(self.order)), strict=True))

    @property
    def box_mouth(self) -> Vector2:
        return Vector2(self.discard.centerx, self.discard.y + 54)


def _seating(seats: int, own: int | None, *, upright: bool) -> tuple[Sequence[int], Sequence[int]]:
    """The seats of the far row and of the near one, each from left to right."""
    clockwise = [((own or 0) + step) % seats for step in range(seats)]
    if upright:
        near = 2 if own is None and seats == 4 else 1
        return clockwise[near:], clockwise[near - 1 :: -1]
    if seats == 2:  # each is on both sides of the other
        return (), clockwise
    if own is None:
        return (), clockwise[::-1]
    return (), [*clockwise[-2::-1], clockwise[-1]]
