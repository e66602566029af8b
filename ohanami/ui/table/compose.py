"""Ohanami's table as a frame: the seats' gardens and nameplates, the notes round them, and the hand."""

import functools
from collections.abc import Iterator

from pygame import FRect

from common.i18n import _
from common.table.actions import Hurry
from common.table.frame import Frame, Hotspot, Item, panel
from common.ui.drawing import drawing
from common.ui.motion import ease
from ohanami.rules import ROUNDS, TURNS, direction
from ohanami.ui.table import (
    cues,
    finale,
    garden_view,
    gardens,
    hand_view,
    hidden_hands,
    landscape,
    nameplates,
    notes,
    places,
    scenery,
    seat_panels,
    standings,
)
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.targets import Area
from ohanami.ui.table.words import still_picking


def layout_of(now: Now) -> Layout:
    """People who share the screen keep their places, so that nothing shifts as it is passed round."""
    view, local = now.view, now.context.local
    alone = len(local) < 2
    large = local if not alone else () if view.seat is None else (view.seat,)
    bare = now.context.picture and not (view.hand or view.position.placing)
    first = (view.seat or 0) if alone else 0
    sheet = bool(notes.open_sheet(now) or now.context.open_state)
    return _layout(tuple(now.area), view.position.seats, first, large, sheet, bare)


@functools.lru_cache(maxsize=8)  # so that the same layout is the same value
def _layout(
    area: tuple[float, ...], seats: int, first: int, large: tuple[int, ...], sheet: bool, bare: bool
) -> Layout:
    return Layout(FRect(area), seats, first, large, notes=sheet, bare=bare)


def compose(now: Now) -> Frame:
    if now.context.featured is not None:
        return garden_view.featured(now.area, now.view.position, now.context.featured)
    layout = layout_of(now)
    if isinstance(now.cue, cues.Blossoming):
        return finale.compose(now, now.cue, layout.order)
    ending = now.view.position.turns_done >= ROUNDS * TURNS - 1
    wanted = finale.wanted(now, layout.order) if ending else scenery.paintings(finale=False)
    return Frame(drawing(landscape.paint_table, layout), tuple(_items(now, layout)), wanted)


def _items(now: Now, layout: Layout) -> Iterator[Item]:
    hand, count, position = Hand(now), now.next_cue(cues.Counting), now.view.position
    hurry = Hotspot(Area.TABLE, now.area, Hurry(), focusable=False, label=_("Skip ahead"))
    plots = {seat: gardens.plots(hand, mat, seat) for seat, mat in layout.mats.items()}
    yield hurry
    yield drawing(landscape.draw_ripples, layout)
    for seat in layout.mats:
        yield from gardens.grounds(hand, seat, plots[seat])
    yield drawing(landscape.draw_drifting_petals, layout)  # under everything that has a number
    for seat, mat in layout.mats.items():
        yield from gardens.compose(hand, mat, seat, plots[seat])
    for seat, mat in layout.mats.items():
        yield from places.outlines(hand, plots[seat], seat)
        yield panel(
            mat.nameplate, drawing(nameplates.draw_nameplate, mat.nameplate, _nameplate(now, seat, count))
        )
        yield from hidden_hands.compose(hand, layout, seat)
    if not (count or position.over or layout.bare or (position.placing and position.turn == TURNS)):
        yield drawing(nameplates.draw_direction, layout, direction(position.round))
    yield from notes.compose(hand, layout)
    if layout.bare:
        return
    yield Hotspot(Area.HAND, layout.hand, Hurry(), focusable=False, label=_("Skip ahead"))
    yield from places.discard_box(hand, layout)
    yield from seat_panels.compose(hand, layout)
    if count:
        yield from standings.compose(now, layout, count, plots) if count is now.cue else ()
        if isinstance(now.cue, cues.Closing):
            # They are shut a little early, since the last frame stays while the next scene is painted.
            yield drawing(finale.draw_doors, ease(min(1, 1.25 * now.progress)))
        yield hurry  # on top of all: any click hurries the count
        return
    yield from hand_view.compose(hand, layout)
    if hand.seat is not None:  # last, so that not even a carried card covers them
        yield from places.labels(hand, plots[hand.seat])


def _nameplate(now: Now, seat: int, count: cues.Counting | None) -> nameplates.Nameplate:
    position, player = now.view.position, now.context.players[seat]
    helped, active = now.context.scoring_help and not position.over, not count and seat == _active(now)
    return nameplates.Nameplate(seat, player, position.gardens[seat], position.pad, count, helped, active)


def _active(now: Now) -> int | None:
    if now.view.position.placing:
        return now.view.position.placer
    return now.context.called if now.context.called in still_picking(now) else now.context.actor
