"""A seat's gardens: the scenery that their cards grow into, their two ends, and the cards between."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import Vector2

from common.i18n import _
from common.table.actions import Replan
from common.table.frame import Art, Hotspot, Item, Piece, Pose, ScreenPose, art
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box
from ohanami import wording
from ohanami.pieces import Card
from ohanami.rules import GARDENS, Garden, Place
from ohanami.ui.table import beds, columns, cues, places, poses
from ohanami.ui.table.cards import card_name, draw_tag
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import Mat
from ohanami.ui.table.pieces import end_piece
from ohanami.ui.table.plans import planned_garden
from ohanami.ui.table.planting import placing_order
from ohanami.ui.table.scenery import Bloom, rippling
from ohanami.ui.table.targets import CardKey, GardenKey, GardensKey

_LINGER = 0.2  # seconds before a garden spreads under the pointer, so that passing over it does nothing


class _Look(NamedTuple):
    """How a garden is shown just now."""

    eyes: int | None
    newest: tuple[Card, ...]


def plots(hand: Hand, mat: Mat, seat: int) -> list[poses.Plot]:
    position, rows = hand.now.view.position, hand.rows if seat == hand.seat else {}
    if columns.wanted(hand.now.context):
        return [
            poses.in_column(mat, row, planned_garden(garden, row, rows))
            for row, garden in enumerate(position.gardens[seat])
        ]
    return [
        poses.in_garden(mat, row, placing_order(position, seat, row), planned_garden(garden, row, rows), seat)
        for row, garden in enumerate(position.gardens[seat])
    ]


def latest_places(hand: Hand, seat: int) -> list[Place]:
    """What the seat did with the last cards that it placed."""
    position = hand.now.view.position
    if position.over or isinstance(hand.now.cue, cues.Counting):
        return []
    for turn in reversed(position.turns[-2:]):
        if made := [place for place in turn.places if place.seat == seat]:
            return made
    return []


def grounds(hand: Hand, seat: int, laid: list[poses.Plot], rank: int) -> Iterator[Item]:
    """What lies under the cards: the beds, and all that grows in them. `rank` seats lie before this one."""
    now, mine = hand.now, seat == hand.seat
    count = now.cue if isinstance(now.cue, cues.Counting) else None
    bloom: Bloom = "full" if now.view.position.over and not now.awaits(cues.Counting) else "bud"
    if mine:
        yield from places.glows(hand, laid)
    for row, plot in enumerate(laid):
        along = (rank + (row + 1) / GARDENS) / now.view.position.seats
        counted = cues.standing_out(count, now.progress, along) if count else None
        if plot.bed:
            colours = tuple(ornament.colour for ornament in plot.scenery.values())
            garden = art(beds.draw_garden, plot.bed, colours, bloom, counted)
            pose = Pose(plot.rect.center, 1 + len(colours))
            yield Piece((plot.bed, "scenery", seat), garden, pose, 0.45, 0.7 * cues.TRAVEL)
        koi = [ornament for ornament in plot.scenery.values() if ornament.picture.endswith("koi")]
        if koi and mine and not counted:
            yield rippling(koi[0], row + GARDENS)


def compose(hand: Hand, mat: Mat, seat: int, laid: list[poses.Plot]) -> Iterator[Item]:
    now, position, mine = hand.now, hand.now.view.position, seat == hand.seat
    counting = now.cue if isinstance(now.cue, cues.Counting) else None
    look = _Look(
        now.view.seat,
        tuple(place.card for place in latest_places(hand, seat)),
    )
    reading = not (now.selection.carried or (mine and hand.held) or counting)
    yield Hotspot(GardensKey(seat), mat.gardens)
    for row in range(GARDENS):
        key, lane, garden, plot = GardenKey(seat, row), mat.lanes[row], position.gardens[seat][row], laid[row]
        planned = planned_garden(garden, row, hand.rows if mine else {})
        point = None if now.pointing.keyboard else now.pointing.position
        pointed = reading and (now.pointing.pointed == key if point is None else lane.collidepoint(point))
        asked = reading and now.selection.plan.spread == key
        if columns.wanted(now.context):
            pieces = columns.pieces(look.eyes, mat, row, garden, planned)
        else:
            pieces = tuple(_ends(mat, garden, plot, look))
        if (asked or pointed) and plot.tags:
            pieces += tuple(_spread(look.eyes, key, plot, at_once=asked))
        yield from pieces
        # Where there are cards to spread out, a tip would cover them.
        tip = wording.garden_tip(planned) if reading and not plot.tags else ""
        toggle = Replan(replace(now.selection.plan, spread=None if asked else key))
        action = toggle if reading and plot.tags else None
        tags = 2 * mat.lane_end + 4 if mine and hand.held else 0  # the focus ring goes round them too
        spot = Hotspot(
            key,
            lane.clip(plot.rect).inflate(0, tags),
            action,
            tip,
            contains=lane.collidepoint,
            role="place",
            walked=True,
        )
        yield places.accepting(hand, spot, key) if mine else spot
        if pointed and point is not None and not columns.wanted(now.context):
            yield from _pointed_end(point, mat, plot, garden, look.newest)


def _ends(mat: Mat, garden: Garden, plot: poses.Plot, look: _Look) -> Iterator[Piece]:
    for end, inner in ((0, 1), (-1, -2)) if len(garden) > 2 else ():
        if garden[end] in look.newest and (end == 0 or len(garden) > 3 or garden[0] not in look.newest):
            gone = plot.ends[garden[end]]._replace(hidden=True)  # the former end fades as the new one lands
            yield end_piece(look.eyes, garden[inner], gone, mat.end_height)
    for card, pose in plot.ends.items():
        yield end_piece(look.eyes, card, pose, mat.end_height, planned=card not in garden)


def _spread(eyes: int | None, key: GardenKey, plot: poses.Plot, *, at_once: bool) -> Iterator[Piece]:
    """The cards between the ends, on a strip of paper that unrolls over the scenery."""

    def unfolding(name: Hashable, picture: Art, pose: Pose) -> Piece:
        folded = None if at_once else pose._replace(size=pose.size / 3, hidden=True)
        return Piece((eyes, "spread", name), picture, pose, 0.15, 0 if at_once else _LINGER, folded)

    yield unfolding(key, art(_draw_strip, plot.between.w - 4), Pose(plot.between.center, plot.between.h))
    for card, rect in plot.tags.items():
        yield unfolding(card, art(_draw_tag, card, rect.h), Pose(rect.center, rect.w))


def _pointed_end(
    point: Vector2, mat: Mat, plot: poses.Plot, garden: Garden, newest: tuple[Card, ...]
) -> Iterator[Hotspot]:
    for card, pose in plot.ends.items():
        if card in garden and (rect := poses.rect_of(pose, mat.end_height)).collidepoint(point):
            name = _("{card}, just placed", card=card_name(card)) if card in newest else card_name(card)
            yield Hotspot(CardKey(card), rect, tip=f"{name}\n{wording.garden_tip(garden)}")


def _draw_strip(canvas: Canvas, at: ScreenPose, width: float) -> None:
    canvas.panel(box(at.centre, width, round(at.size)), theme.LIGHT + "c4", None, radius=8)


def _draw_tag(canvas: Canvas, at: ScreenPose, card: Card, height: float) -> None:
    draw_tag(canvas, card, box(at.centre, at.rest_size, height), zoom=at.size / at.rest_size)
