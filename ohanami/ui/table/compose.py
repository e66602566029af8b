"""Ohanami's table as a frame: the seats' gardens and nameplates, the notes round them, and the hand."""

import functools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect, Vector2

from common.i18n import _, language
from common.table.actions import Hurry
from common.table.frame import Frame, Hotspot, Item
from common.table.memo import remember_last
from common.ui.controls import Pointing
from common.ui.drawing import drawing
from common.ui.motion import ease
from ohanami.rules import ROUNDS, TURNS
from ohanami.ui.table import (
    cues,
    finale,
    garden_view,
    gardens,
    hand_view,
    hidden_hands,
    landscape,
    nameplates,
    newest,
    notes,
    places,
    poses,
    rings,
    scenery,
    seat_panels,
    standings,
)
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.layout import Layout, Mat
from ohanami.ui.table.targets import Area, Preference
from ohanami.ui.table.words import still_picking


def layout_of(now: Now) -> Layout:
    """People who share the screen keep their places, so that nothing shifts as it is passed round."""
    view, context = now.view, now.context
    own = view.seat if len(context.local) < 2 else None
    return _layout(
        tuple(now.area),
        view.position.seats,
        own,
        (own,) if own is not None else context.local if len(context.local) > 1 else (),
        notes=bool(notes.open_sheet(now) or context.open_state),
        bare=context.picture and not (view.hand or view.position.placing),
        shared=view.seat is None and not (context.local or context.picture or context.open_state),
        projects=context.projects and not context.picture,
    )


@functools.lru_cache(maxsize=8)  # so that the same layout is the same value
def _layout(
    area: tuple[float, ...], seats: int, own: int | None, large: tuple[int, ...], **kind: bool
) -> Layout:
    return Layout(FRect(area), seats, own, large, **kind)


def compose(now: Now) -> Frame:
    if now.context.featured is not None:
        return garden_view.featured(now.area, now.view.position, now.context.featured)
    layout = layout_of(now)
    if isinstance(now.cue, cues.Blossoming):
        return finale.compose(now, replace(now.cue, order=tuple(layout.order)))
    ending = now.view.position.turns_done >= ROUNDS * TURNS - 1
    wanted = finale.wanted(now, tuple(layout.order)) if ending else scenery.paintings(finale=False)
    hand, table = Hand(now), _table(_without_drag(now), layout, language())
    items = table.items
    if not (layout.bare or now.awaits(cues.Counting)):
        held = *places.aim(hand, layout, table.plots), *hand_view.carried(hand, layout)
        items += (*hand_view.buttons(hand, layout), *held, *table.labels)
    return Frame(drawing(landscape.paint_table, layout), items, wanted, steady=len(table.items))


class _Table(NamedTuple):
    """Everything but the buttons, and what follows the pointer while it holds a card."""

    items: tuple[Item, ...]
    plots: list[poses.Plot]  # the player's own
    labels: tuple[Item, ...]  # on top of all, so that not even a carried card covers them


def _without_drag(now: Now) -> Now:
    """The same situation for every frame of a drag, wherever the pointer is."""
    if not now.selection.carried:
        return now
    selection = replace(now.selection, carried_at=Vector2())
    return replace(now, selection=selection, pointing=Pointing(keyboard=False, dragging=True))


@remember_last
def _table(now: Now, layout: Layout, _language: str) -> _Table:
    hand, count = Hand(now), now.next_cue(cues.Counting)
    plots = {seat: gardens.plots(hand, mat, seat) for seat, mat in layout.mats.items()}
    items = [*_lawn(hand, layout, plots)]
    if not layout.bare:  # so that Tab goes from the gardens to the discard box
        items.append(Hotspot(Area.HAND, layout.hand, Hurry(), focusable=False, label=_("Skip ahead")))
        items += places.discard_box(hand, layout)
    items += [*notes.compose(hand, layout), *_veranda(hand, layout, plots)]
    if now.context.open_state:  # the pointer rests where a puzzle's answer is about to be played
        items = [
            _without_tip(item) if isinstance(item, Hotspot) and not isinstance(item.key, Preference) else item
            for item in items
        ]
    if hand.seat is None or count or layout.bare:
        return _Table(tuple(items), [], ())
    own = plots[hand.seat]
    return _Table(tuple(items), own, tuple(places.labels(hand, layout.mats[hand.seat], own)))


def _without_tip(spot: Hotspot) -> Hotspot:
    return spot._replace(tip="", label=spot.label or spot.tip)


def _hurry(now: Now) -> Hotspot:
    return Hotspot(Area.TABLE, now.area, Hurry(), focusable=False, label=_("Skip ahead"))


def _lawn(hand: Hand, layout: Layout, plots: dict[int, list[poses.Plot]]) -> Iterator[Item]:
    now = hand.now
    yield _hurry(now)
    yield drawing(landscape.draw_ripples, layout)
    for rank, seat in enumerate(layout.order):
        yield from gardens.grounds(hand, seat, plots[seat], rank)
    yield drawing(landscape.draw_drifting_petals, layout)  # under everything that has a number
    for seat, mat in layout.mats.items():
        yield from gardens.compose(hand, mat, seat, plots[seat])
    for seat, mat in layout.mats.items():
        yield from places.outlines(hand, plots[seat], seat)
        yield from newest.compose(hand, mat, seat, plots[seat])
        yield from rings.compose(now.context, mat, plots[seat])
        yield drawing(nameplates.draw_nameplate, mat.nameplate, _nameplate(now, mat, seat))
        yield from hidden_hands.compose(hand, layout, seat)


def _veranda(hand: Hand, layout: Layout, plots: dict[int, list[poses.Plot]]) -> Iterator[Item]:
    now, count = hand.now, hand.now.next_cue(cues.Counting)
    if layout.bare:
        return
    yield from seat_panels.compose(hand, layout)
    if not count:
        yield from hand_view.compose(hand, layout)
        return
    yield from standings.compose(now, layout, count, plots) if count is now.cue else ()
    if isinstance(now.cue, cues.Closing):
        # They are shut a little early, since the last frame stays while the next scene is painted.
        yield drawing(finale.draw_doors, ease(min(1, 1.25 * now.progress)))
    yield _hurry(now)  # on top of all: any click hurries the count


def _nameplate(now: Now, mat: Mat, seat: int) -> nameplates.Nameplate:
    position, player, count = now.view.position, now.context.players[seat], now.next_cue(cues.Counting)
    projects = now.context.projects and not (position.over or now.context.picture)
    active = not count and seat == _active(now)
    return nameplates.Nameplate(
        seat, player, position.gardens[seat], position.pad, count, projects, mat.zoom, active
    )


def _active(now: Now) -> int | None:
    if now.view.position.placing:
        return now.view.position.placer
    return now.context.called if now.context.called in still_picking(now) else now.context.actor
