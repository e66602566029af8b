"""Shows another seat's hand as a face-down stack, whether it has picked, and what it just discarded."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from common.i18n import _
from common.table.frame import Hotspot, Item, Piece, Pose, ScreenPose, art, panel
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.drawing import drawing
from common.ui.layout import FILL, centred, inset, row, square, top
from ohanami.pieces import Card
from ohanami.rules import Position, direction
from ohanami.ui.table import cues, gardens
from ohanami.ui.table.cards import card_name, card_rect, draw_card, draw_tag
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.layout import STACK_CARD, Layout
from ohanami.ui.table.words import still_picking


def compose(hand: Hand, layout: Layout, seat: int) -> Iterator[Item]:
    """The items for one seat. There are none for the seat whose hand is shown face up."""
    now, mat = hand.now, layout.mats[seat]
    if seat == hand.seat or now.view.position.over or now.awaits(cues.Counting):
        return
    if discards := tuple(place.card for place in gardens.latest_places(hand, seat) if place.row is None):
        label = centred(top(mat.gardens, mat.lane_end), mat.zoom * (70 + 44 * len(discards)))
        yield panel(label, drawing(_draw_discards, label, seat, discards, mat.zoom))
    if now.context.picture:
        return
    picked = now.view.simultaneous and seat not in still_picking(now)
    yield from _stack(now, layout, seat, now.view.hand_size - 2 * picked)
    if now.view.simultaneous and not now.awaits(cues.Passing):
        yield panel(mat.picks, drawing(_draw_status, mat.picks, mat.zoom, picked=picked))
    tip = [_("Has picked two cards")] if picked and not now.awaits(cues.Passing) else []
    if now.context.open_hands:
        tip += map(card_name, now.view.hands[seat] or ())
    if tip:
        yield Hotspot(("hidden hand", seat), mat.hidden_hand, tip="\n".join(tip))


def hand_origin(position: Position, layout: Layout, seat: int) -> Vector2:
    if position.turn == 1:
        return layout.deck
    return layout.mats[(seat - direction(position.round)) % position.seats].stack


def _stack(now: Now, layout: Layout, seat: int, cards: int) -> Iterator[Piece]:
    position, passing = now.view.position, isinstance(now.cue, cues.Passing)
    origin, home = (
        Pose(point, STACK_CARD) for point in (hand_origin(position, layout, seat), layout.mats[seat].stack)
    )
    due = now.awaits(cues.Passing) and not passing
    if cards and not (due and position.turn == 1):
        name, picture = ("stack", position.turns_done, seat), art(_draw_stack, cards, layout.mats[seat].zoom)
        pose = origin if due else home._replace(zone="hidden hand")
        yield Piece(name, picture, pose, cues.PASS, enters=origin if passing else None)


def _draw_stack(canvas: Canvas, at: ScreenPose, cards: int, zoom: float) -> None:
    def paint(layer: Canvas) -> None:
        middle = Vector2(layer.rect.center)
        for angle in (-14, 0, 14):
            draw_card(layer, None, card_rect(middle + (0.3 * angle, 0), STACK_CARD - 3), angle=angle)
        badge = square(middle + (11, 4 / zoom), 17 * zoom)
        layer.disc(badge.center, badge.w, theme.LIGHT, theme.INDIGO)
        layer.text(str(cards), badge, 11 * zoom, theme.INDIGO, bold=True, align="centre")

    canvas.cached_picture(("stack", cards), square(at.centre, 42 * zoom), paint)


def _draw_status(canvas: Canvas, rect: FRect, zoom: float, *, picked: bool) -> None:
    rect = inset(rect, 0, 1)
    canvas.panel(rect, theme.MOSS if picked else theme.LIGHT, None)
    if picked:
        mark, words = row(inset(rect, 5, 0), 14, FILL, gap=0)
        canvas.icon("check", mark.center, 14, theme.WHITE)
        canvas.text(_("Picked"), inset(words, 0, 2), 12 * zoom, theme.WHITE, bold=True, align="centre")
    else:
        canvas.text(_("Picking…"), inset(rect, 3, 2), 12 * zoom, theme.SOFT, align="centre")


def _draw_discards(canvas: Canvas, label: FRect, seat: int, cards: tuple[Card, ...], zoom: float) -> None:
    canvas.panel(label, theme.LIGHT, theme.VERMILION, radius=6)
    words, *tags = row(inset(label, 3, 2), 64 * zoom, *[FILL] * len(cards), gap=2)
    canvas.text(_("Discarded"), inset(words, 0, 1), 12 * zoom, theme.VERMILION, align="centre")
    for card, tag in zip(cards, tags, strict=True):
        draw_tag(canvas, card, tag)
    spoken = _("Just discarded: {cards}", cards=", ".join(map(card_name, cards)))
    canvas.add(Target(("discarded", seat), label, label=spoken))
