"""Ohanami's table as a frame: the seats' mats, the notes beside them, and the hand."""

import functools
from collections.abc import Iterator

from pygame import FRect

from common.table.actions import Hurry
from common.table.frame import Frame, Hotspot, Item, panel
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from ohanami.rules import TURNS, direction
from ohanami.ui.table import gardens, hand_view, mats, pad, scenery, trays
from ohanami.ui.table.cues import Counting, total
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.targets import Area
from ohanami.ui.table.words import still_picking


def layout_of(now: Now) -> Layout:
    home = now.view.seat if len(now.context.local) < 2 else None
    return _layout(tuple(now.area), now.view.position.seats, home)


@functools.lru_cache(maxsize=4)  # so that the same layout is the same value
def _layout(area: tuple[float, float, float, float], seats: int, home: int | None) -> Layout:
    return Layout(FRect(area), seats, home)


def compose(now: Now) -> Frame:
    layout = layout_of(now)
    return Frame(drawing(_paint_backdrop, layout), tuple(_items(now, layout)))


def _paint_backdrop(canvas: Canvas, layout: Layout) -> None:
    scenery.paint(canvas, layout)
    pad.paint_backdrop(canvas, layout)


def _items(now: Now, layout: Layout) -> Iterator[Item]:
    hand, count = Hand(now), now.next_cue(Counting)
    hurry = Hotspot(Area.TABLE, now.area, Hurry(), focusable=False)
    yield hurry
    yield Hotspot(Area.HAND, layout.hand, Hurry(), focusable=False)
    for seat, mat in layout.mats.items():
        lit = count.tally.colour if count and count.tally and seat == count.seat else None
        position, player, active = now.view.position, now.context.players[seat], seat == _active(now, count)
        score, own = total(count, position.pad, seat), position.gardens[seat]
        yield panel(mat.sign, drawing(mats.draw_sign, mat, seat, player, score, own, lit, active=active))
        yield from gardens.compose(hand, mat, seat, lit)
        yield from trays.compose(hand, layout, seat)
    yield from _notes(now, layout, count)
    yield from gardens.discard_box(hand, layout)
    if count:
        yield from _count(now, layout, count)
        yield hurry  # on top of all: any click hurries the count
    else:
        yield from hand_view.compose(hand, layout)


def _active(now: Now, count: Counting | None) -> int | None:
    if count:
        return count.seat
    if now.view.position.placing:
        return now.view.position.placer
    return now.context.called if now.context.called in still_picking(now) else now.context.actor


def _notes(now: Now, layout: Layout, count: Counting | None) -> Iterator[Item]:
    position = now.view.position
    number, turn = (count.round, TURNS) if count else (position.round, position.turn)
    yield panel(layout.round.union(layout.passing), drawing(pad.draw_round, layout, number, turn))
    yield panel(layout.pad, drawing(pad.draw_pad, layout, now.context.players, position.pad, count))
    yield panel(layout.colours, drawing(pad.draw_colours, layout, number))
    if not (count or position.over or (position.placing and turn == TURNS)):
        yield drawing(mats.draw_direction, layout, direction(number))


def _count(now: Now, layout: Layout, count: Counting) -> Iterator[Item]:
    tally, seat = count.tally, count.seat
    if tally:
        name = None if seat is None else now.context.name(seat)
        yield panel(layout.hand, drawing(pad.draw_banner, layout.hand, tally, seat, name))
    if tally and seat is not None and (tally, seat) in count.unwritten:
        own = now.view.position.gardens[seat]
        yield drawing(pad.draw_marks, layout, tally, seat, own, now.progress)
