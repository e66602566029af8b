"""A panel for each seat, in the hand's place, which shows its revealed picks, open hand or points."""

from collections.abc import Iterator

from pygame import FRect

from common.core.record import Player
from common.table.frame import Hotspot, Item, Piece
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.drawing import Drawing, drawing
from common.ui.layout import FILL, GAP, TIGHT, bottom, centred, column, grid, inset, row
from ohanami.pieces import Card
from ohanami.rules import Position
from ohanami.scoring import POINTS_EACH, Tally
from ohanami.ui.table import advice, cues, poses
from ohanami.ui.table.cards import card_name, draw_suit, draw_tag
from ohanami.ui.table.hand import Hand, Now
from ohanami.ui.table.layout import Layout
from ohanami.ui.table.nameplates import draw_name
from ohanami.ui.table.pieces import card_piece
from ohanami.ui.table.targets import CardKey

_FILL_COLOUR, _BORDER_COLOUR = "#2b4166", "#56688c"
_SMALL_CARD = 40  # a revealed card above an open hand


def compose(hand: Hand, layout: Layout) -> Iterator[Item]:
    now, view, position = hand.now, hand.now.view, hand.now.view.position
    count = now.next_cue(cues.Counting)
    placing = position.placing or isinstance(now.cue, cues.Placing)
    open_hands = view.seat is None and any(view.hands) and not count
    if not (placing or open_hands or (count.tally if count else position.over)):
        return
    for seat, rect in layout.seat_panels.items():
        active = position.placing and seat == position.placer
        head, body = column(rect, layout.zoom * poses.SEAT_PANEL_HEAD, FILL, gap=0)
        if open_hands:
            room = bottom(rect, layout.zoom * 44) if placing else body
            contents = [drawing(_draw_open_hand, room, view.hands[seat] or (), 2 if placing else 3)]
        elif placing:
            contents = list(_placed_numbers(position, layout, seat))
        elif count and count.tally:
            contents = [
                drawing(
                    _draw_sum, body, count.tally, seat, cues.written(count, count.tally, seat), layout.zoom
                )
            ]
        else:
            won = seat in position.sheet().winners
            contents = [drawing(_draw_total, body, position.scores[seat], won=won)]
        yield drawing(_draw_panel, rect, head, now.context.players[seat], seat, lit=active)
        yield from contents
        yield from _revealed(
            hand, layout, seat, layout.zoom * _SMALL_CARD if open_hands else layout.shown_card
        )


def revealing(now: Now, piece: Piece, layout: Layout, seat: int) -> Piece:
    """Animate a hidden card's reveal: it comes from its owner's stack, and turns over on the way."""
    if not isinstance(now.cue, cues.Revealing):
        return piece
    delay = 0 if seat == now.view.seat else cues.REVEAL_STEP * layout.order.index(seat)
    return piece._replace(enters=poses.away(layout.mats[seat].stack), seconds=cues.REVEAL, delay=delay)


def _draw_panel(canvas: Canvas, rect: FRect, head: FRect, player: Player, seat: int, *, lit: bool) -> None:
    canvas.panel(rect, _FILL_COLOUR, theme.GLOW if lit else _BORDER_COLOUR, line=2.5 if lit else 1)
    ink = theme.GLOW if lit else theme.LIGHT
    draw_name(canvas, inset(head.move(0, 2), GAP, 2), player, seat, ink, 0.625 * head.h)


def _placed_numbers(position: Position, layout: Layout, seat: int) -> Iterator[Drawing]:
    """Draw the number of each card already placed, so that all the picks can be read until the turn ends."""
    turn = position.turns[-1]
    cards = next(pick.cards for pick in turn.picks if pick.seat == seat)
    for place in turn.places:
        if place.seat == seat:
            rect = poses.rect_of(poses.on_seat_panel(layout, seat, cards.index(place.card)))
            yield drawing(_draw_placed_number, rect, place.card, kept=place.row is not None)


def _revealed(hand: Hand, layout: Layout, seat: int, width: float) -> Iterator[Item]:
    now, position = hand.now, hand.now.view.position
    for pick in position.turns[-1].picks if position.placing else ():
        for index, card in enumerate(pick.cards):
            if card in position.unplaced(seat) and card not in hand.cards:
                ring = theme.VERMILION if card in advice.ringed_cards(now.context) else None
                pose = poses.on_seat_panel(layout, seat, index, width)
                yield revealing(now, card_piece(now.view.seat, card, pose, ring), layout, seat)
                yield Hotspot(CardKey(card), poses.rect_of(pose), label=card_name(card))


def _draw_placed_number(canvas: Canvas, rect: FRect, card: Card, *, kept: bool) -> None:
    canvas.panel(rect, None, _BORDER_COLOUR, radius=6)
    tag, icon = column(inset(rect, TIGHT), 0.4 * rect.w, FILL)
    draw_tag(canvas, card, tag, alpha=0.75)
    canvas.icon("check" if kept else "trash", icon.center, 0.36 * rect.w, "#b9c4da")


def _draw_open_hand(canvas: Canvas, rect: FRect, cards: tuple[Card, ...], lines: int) -> None:
    for cell, card in zip(grid(inset(rect, TIGHT + 1, TIGHT), 4, lines, 2), cards, strict=False):
        draw_tag(canvas, card, cell)
        canvas.add(Target(CardKey(card), cell, label=card_name(card)))


def _draw_sum(canvas: Canvas, rect: FRect, tally: Tally, seat: int, points: int | None, zoom: float) -> None:
    figure, working = column(inset(rect, GAP), FILL, 26 * zoom, gap=0)
    canvas.text(
        "" if points is None else f"+{points}", figure, 44 * zoom, theme.GLOW, bold=True, align="centre"
    )
    working = centred(working, 104 * zoom)
    canvas.panel(working, theme.LIGHT, None, radius=13 * zoom)
    mark, words = row(inset(working, GAP, 0), 20 * zoom, FILL, gap=0)
    draw_suit(canvas, tally.colour, mark.center, mark.w)
    canvas.text(
        f"{tally.counts[seat]} × {POINTS_EACH[tally.colour]}",
        words,
        zoom * theme.BODY,
        bold=True,
        align="centre",
    )


def _draw_total(canvas: Canvas, rect: FRect, score: int, *, won: bool) -> None:
    rect = centred(rect, 146, 64)
    if won:
        rosette, rect = row(rect, 52, FILL, gap=0)
        canvas.image("common/laurel", rosette)
    canvas.text(str(score), rect, 44, theme.GLOW if won else theme.LIGHT, bold=True, align="centre")
