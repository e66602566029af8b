"""A seat's tray: its hand face down, its secret pick, the cards that it has revealed, or its points."""

from collections.abc import Iterator

from pygame import Vector2

from common.i18n import _
from common.table.frame import Hotspot, Item, Piece, Placement, Pose, art
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from ohanami.rules import Position, direction
from ohanami.ui.table import advice, cues, mats, poses
from ohanami.ui.table.cards import card_name, card_rect, draw_card
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.layout import STACK_CARD, TRAY_CARD, Layout, Mat
from ohanami.ui.table.pieces import card_piece
from ohanami.ui.table.targets import CardKey
from ohanami.ui.table.words import still_picking


def compose(hand: Hand, layout: Layout, seat: int) -> Iterator[Item]:
    now, mat = hand.now, layout.mats[seat]
    position, count = now.view.position, now.next_cue(cues.Counting)
    if count:
        if count.tally and (points := cues.written(count, count.tally, seat)) is not None:
            yield drawing(mats.draw_gain, mat, count.tally.colour, points)
    elif position.over:
        yield drawing(mats.draw_result, mat, position.scores[seat], won=seat in position.sheet().winners)
    else:
        picked = now.view.simultaneous and seat not in still_picking(now)
        yield from _stack(now, layout, seat, now.view.hand_size - 2 * picked)
        if now.view.simultaneous and not now.awaits(cues.Passing):
            yield from _secret_pick(position, mat, seat) if picked else [drawing(mats.draw_picking, mat)]
        yield from _revealed(hand, mat, seat)


def hand_origin(position: Position, layout: Layout, seat: int) -> Vector2:
    if position.turn == 1:
        return layout.deck
    return layout.mats[(seat - direction(position.round)) % position.seats].stack


def revealing(now: Now, piece: Piece, mat: Mat, index: int) -> Piece:
    """A card that was not in sight turns over in its tray."""
    if not isinstance(now.cue, cues.Revealing):
        return piece
    return piece._replace(enters=poses.in_tray(mat, index, face_up=False), seconds=cues.REVEAL)


def _stack(now: Now, layout: Layout, seat: int, cards: int) -> Iterator[Piece]:
    position, passing = now.view.position, isinstance(now.cue, cues.Passing)
    origin, home = (
        Pose(point, STACK_CARD) for point in (hand_origin(position, layout, seat), layout.mats[seat].stack)
    )
    due = now.awaits(cues.Passing) and not passing
    if cards and not (due and position.turn == 1):
        name, picture = ("stack", position.turns_done, seat), art(_draw_stack, cards)
        pose = origin if due else home._replace(zone="tray")
        yield Piece(name, picture, pose, cues.PASS, enters=origin if passing else None)


def _secret_pick(position: Position, mat: Mat, seat: int) -> Iterator[Item]:
    yield Hotspot(("tray", seat), mat.tray, tip=_("Has picked two cards"))
    for index in range(2):
        name, pose = ("pick", position.turns_done, seat, index), poses.in_tray(mat, index)
        origin = pose._replace(centre=mat.stack)
        yield Piece(name, art(_draw_pick, sealed=bool(index)), pose, 0.25, enters=origin)


def _revealed(hand: Hand, mat: Mat, seat: int) -> Iterator[Item]:
    now, position = hand.now, hand.now.view.position
    for pick in position.turns[-1].picks if position.placing else ():
        for index, card in enumerate(pick.cards):
            if card in position.unplaced(seat) and card not in hand.cards:
                ring = theme.VERMILION if card in advice.suggested_cards(now.context) else None
                pose = poses.in_tray(mat, index)
                yield revealing(now, card_piece(now.view.seat, card, pose, ring), mat, index)
                yield Hotspot(CardKey(card), poses.rect_of(pose), tip=card_name(card))


def _draw_stack(canvas: Canvas, at: Placement, cards: int) -> None:
    mats.draw_stack(canvas, at.centre, cards)


def _draw_pick(canvas: Canvas, at: Placement, *, sealed: bool) -> None:
    draw_card(canvas, None, card_rect(at.centre, TRAY_CARD))
    if sealed:
        mats.draw_seal(canvas, at.centre + (17, 17), "check", theme.MOSS, 20)
