"""Spring Garden's table as a frame, layer by layer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import Vector2

from common.table.camera import Camera
from common.table.frame import Frame, Item
from common.table.memo import remember_last
from common.table.situation import Selection
from common.ui.canvas import Canvas
from common.ui.controls import Pointing
from common.ui.drawing import drawing
from common.ui.petals import draw_petals
from garden.board import TOWERS
from garden.ui.table import (
    beds,
    board_view,
    count_view,
    cues,
    guidance,
    hand_view,
    hotspots,
    landscape,
    marks,
    plates,
    reference,
)
from garden.ui.table.colours import marker_art
from garden.ui.table.hand import Hand, Now, cells_for, slots
from garden.ui.table.layout import HAND_TILE, TILE, BoardLayout, angle_of, board_layout, camera, table_layout
from garden.ui.table.targets import CellKey

_WANTED = (
    drawing(beds.prepare_for_rest),
    drawing(Canvas.coarsely, beds.prepare_for_motion),
    drawing(Canvas.coarsely, landscape.prepare),
)


class _Unaimed(NamedTuple):
    """The parts of a frame that stay the same wherever the held tile is aimed."""

    places: tuple[Item, ...]
    tiles: tuple[Item, ...]
    hotspots: tuple[Item, ...]


def compose(now: Now, *, birds: bool) -> Frame:
    """While a tile is carried, all else is worked out again only when it is over another cell."""
    carried_at = None if now.selection.carried_at is None else Vector2()
    selection, pointing = replace(now.selection, carried_at=carried_at), replace(now.pointing, position=None)
    frame = _without_the_carried(replace(now, selection=selection, pointing=pointing), birds)
    return frame._replace(items=(*frame.items, *hand_view.carried(Hand(now))))


@remember_last
def _without_the_carried(now: Now, birds: bool) -> Frame:
    hand, count = Hand(now), now.next_cue(cues.Counting)
    aiming = hand.tile and isinstance(now.pointing.pointed, CellKey)
    aimless = replace(now, pointing=Pointing()) if aiming else now
    unaimed = _unaimed(aimless, birds)
    # They do not depend on the camera, and only a koi's birds on where it is aimed.
    controls = (
        _controls(replace(now if hand.choosing_bird else aimless, camera=Camera()))
        if _has_controls(now)
        else ()
    )
    garden = (*_garden(hand, unaimed, birds=birds), *unaimed.hotspots)
    above = count_view.compose(hand, table_layout(now.area), count) if count else guidance.gains(hand)
    caption = guidance.caption(now) if controls and not now.context.picture else ()
    frame = on_the_lawn(now, (*garden, *caption, *controls, *above))
    if not frame.backdrop:
        return frame._replace(coarse=1 + len(garden))  # with the landscape
    return frame if frame.moving or now.cues else frame._replace(steady=len(garden))


@remember_last
def _unaimed(now: Now, birds: bool) -> _Unaimed:
    """While the board moves, its cells can be pointed at only with a tile in hand, or by keys."""
    hand = Hand(now)
    wanted = hand.tile or isinstance(now.pointing.focus, CellKey) or board_layout(now.camera).at_rest
    usable = _has_controls(now) and not now.context.picture and wanted
    return _Unaimed(
        (board_view.places(now), *guidance.open_places(hand)),
        tuple(board_view.tiles(now, birds=birds)),
        tuple(hotspots.cells(hand) if usable else ()),
    )


@remember_last
def _controls(now: Now) -> tuple[Item, ...]:
    hand, layout, items = Hand(now), table_layout(now.area), list[Item]()
    if not now.context.picture:
        items += *plates.compose(now, layout), *reference.compose(now, layout)
        if not hand.choosing_bird:  # the birds take their place
            items += hotspots.camera_buttons(now, layout)
    return (*items, *hand_view.compose(hand, layout))


def _has_controls(now: Now) -> bool:
    return now.context.featured is None and not now.awaits(cues.Counting)


def on_the_lawn(now: Now, items: Iterable[Item]) -> Frame:
    """The landscape is kept as one picture from above, and as one for each tower while the camera rests."""
    board = board_layout(now.camera)
    moving = not board.at_rest
    landing = max(HAND_TILE, TILE * board.pitch)
    wanted = _WANTED if moving or board.descent else (drawing(beds.prepare_for_landing, landing), *_WANTED)
    if not board.descent:
        still = drawing(landscape.draw_surroundings, BoardLayout(replace(now.camera, angle=0)))
        return Frame(still, (drawing(landscape.draw_turning, board), *items), wanted, moving=moving)
    lawn = drawing(landscape.draw_landscape, board)
    if moving:
        return Frame(None, (lawn, *items), wanted, moving=True)
    return Frame(lawn, tuple(items), wanted, slot=(board.viewed, now.context.featured is None))


def likely_next(now: Now) -> Iterator[Now]:
    """Each tile being carried, and the view from each tower: on the way, in play, and in the count."""
    now = replace(now, cues=(), selection=Selection(None), pointing=Pointing(keyboard=False))
    aims = [
        replace(
            now,
            selection=Selection(None, slot, Vector2()),
            pointing=Pointing(hover=CellKey(cell), keyboard=False),
        )
        for slot, tile in enumerate(slots(now.view) if now.context.actor is not None else ())
        for cell in (cells_for(now.view.position, tile) if tile else ())
    ]
    yield from aims[:1] + aims[-1:]
    if ending := not now.view.bag_size:
        yield replace(now, cues=(cues.Counting(now.view.position.flocks),))
    for tower in TOWERS:
        for descent in (0, 0.2, 1):
            yield replace(now, camera=camera(now.area, angle_of(tower) + 1, descent, now.context.switches))
        if now.view.to_move:
            yield replace(now, camera=camera(now.area, angle_of(tower), 1, now.context.switches))
        if ending:
            count = cues.Counting(now.view.position.flocks, ((tower, ()),), 0, tower)
            yield replace(now, camera=camera(now.area, angle_of(tower), 1), cues=(count,))
    yield from aims[1:-1]


def _garden(hand: Hand, unaimed: _Unaimed, *, birds: bool) -> Iterator[Item]:
    now, board, position = hand.now, board_layout(hand.now.camera), hand.now.view.position
    count, featured = now.next_cue(cues.Counting), now.context.featured is not None
    rings = [] if featured else list(guidance.rings(hand))
    # Under all that has to be read.
    yield drawing(draw_petals, now.area, 16 if featured or count else 5)
    yield drawing(landscape.draw_balcony, board, now.area, 0 if count or featured else now.area.y)
    yield from guidance.lanes(hand)
    yield from unaimed.places
    yield from rings if board.descent else ()  # from a tower they lie on the lawn, behind the flowers
    yield from board_view.ripple(now)
    yield from unaimed.tiles
    yield from () if board.descent else rings
    if board.track:
        markers = [(marker_art(position, side), score) for side, score in enumerate(cues.scores(now))]
        yield drawing(marks.draw_markers, board, markers)
    if not (featured or count or now.context.picture):
        yield from hotspots.towers(now)
    yield from board_view.flights(now) if birds else ()
    if board.descent and board.at_rest:
        yield drawing(beds.draw_butterflies, board)
    if not featured or now.context.scoring_help:
        yield from guidance.line_values(hand)
    if featured and now.context.scoring_help:
        yield plates.breakdown(now)
    yield from () if featured else guidance.labels(hand)
    yield from board_view.above_tiles(now)
