"""Setting up the real box of Ohanami: how the table looks before the first pick."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2
from pygame.typing import Point

from common.core.scorepad import ScorePad
from common.features.scorepad.setup import draw_step_number
from common.i18n import _
from common.profile.names import shown_name
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import box, square
from ohanami.pieces import CARDS
from ohanami.rules import GARDENS, HAND_SIZE, direction
from ohanami.ui.scorepad.scorer import OhanamiScorer
from ohanami.ui.table.cards import card_rect, draw_card

_SEAT = Vector2(168, 164)
_ORBIT = Vector2(232, 178)  # from the middle of the table to the middle of a seat
_BEARINGS = {2: (90, 270), 3: (90, 202, 338), 4: (90, 180, 270, 360)}  # clockwise, in degrees
_PASSES = {1: (theme.EMBER, 1.1), -1: (theme.INDIGO, 0.92)}  # each direction's colour, and its orbit
_DEAL, _DECK, _GARDENS, _BOX, _PASSING = range(1, 6)  # the steps


def make_scorer(app: App, pad: ScorePad) -> OhanamiScorer:
    return OhanamiScorer(app, pad)


def final_table(pad: ScorePad) -> None:
    """The pad holds how many cards of each colour there were, and not which."""


def steps(pad: ScorePad) -> list[str]:
    passing = (
        _("Each turn you will keep two cards and swap the rest with each other.")
        if pad.seats == 2
        else _(
            "Each turn you will keep two cards and pass the rest: to the left, but in round 2 to the right."
        )
    )
    return [
        _("Shuffle all 120 cards and deal ten to each player, face down."),
        _("Put the rest aside. Rounds 2 and 3 are dealt from them."),
        _("Leave each player room for three gardens: columns that grow at both ends."),
        _("Keep the open box within reach, for discards."),
        passing,
    ]


def draw_setup(canvas: Canvas, rect: FRect, pad: ScorePad) -> None:
    middle, bearings = Vector2(rect.center), _BEARINGS[pad.seats]
    seats = [box(_on_orbit(middle, bearing), *_SEAT) for bearing in bearings]
    for seat, player in zip(seats, pad.players, strict=True):
        _draw_seat(canvas, seat, shown_name(player))
    passing = _draw_passing(canvas, middle, bearings, seats)
    deck, discards = card_rect(middle + (-62, -12), 56), square(middle + (62, -12), 84)
    for depth in range(4, -1, -1):
        draw_card(canvas, None, deck.move(1.2 * depth, 1.5 * depth))
    canvas.image("ohanami/box", discards)
    left = len(CARDS) - pad.seats * HAND_SIZE
    for thing, words in ((deck, _("{count} cards left", count=left)), (discards, _("For discards"))):
        canvas.text(words, box((thing.centerx, middle.y + 52), 118, 24), theme.BODY, align="centre")
    first = seats[0]
    numbers: dict[int, Point] = {
        _DEAL: (first.x - 2, first.bottom - 40),
        _DECK: (deck.x - 4, deck.y),
        _GARDENS: (first.x + 4, first.y + 4),
        _BOX: (discards.right - 2, deck.y),
        _PASSING: passing,
    }
    for number, point in numbers.items():
        draw_step_number(canvas, point, number)


def _on_orbit(middle: Vector2, bearing: float, stretch: float = 1) -> Vector2:
    return middle + Vector2(stretch, 0).rotate(bearing).elementwise() * _ORBIT


def _draw_seat(canvas: Canvas, rect: FRect, name: str) -> None:
    canvas.panel(rect)
    for row in range(GARDENS):
        plot = box((rect.centerx + 44 * (row - 1), rect.y + 44), 36, 70)
        canvas.panel(plot, theme.MOSS + "22", theme.MOSS + "88", radius=5)
        canvas.icon("up", (plot.centerx, plot.y + 13), 16, theme.MOSS)
        canvas.icon("down", (plot.centerx, plot.bottom - 13), 16, theme.MOSS)
    for index in range(HAND_SIZE):
        spread = index - (HAND_SIZE - 1) / 2
        place = card_rect((rect.centerx + 10.5 * spread, rect.y + 108 + 0.3 * spread**2), 30)
        draw_card(canvas, None, place, angle=4 * spread)
    canvas.text(
        name, FRect(rect.x + 8, rect.bottom - 27, rect.w - 16, 22), bold=True, align="centre", elide=True
    )


def _draw_passing(canvas: Canvas, middle: Vector2, bearings: Sequence[int], seats: list[FRect]) -> Vector2:
    """Arrows between neighbours. Returns a free spot beside the first of them."""
    two = len(seats) == 2  # left and right are then the same player
    for start, end in pairwise((*bearings, bearings[0] + 360)):
        for step, (_colour, stretch) in _PASSES.items():
            if step == 1 or not two:
                arc = [_on_orbit(middle, bearing, stretch) for bearing in range(start, end)]
                clear = [point for point in arc if square(point, 20).collidelist(seats) < 0]
                _draw_arrow(canvas, clear[::step], step)
    if two:
        return _on_orbit(middle, 180, _PASSES[1][1])
    for row, (step, words) in enumerate(((direction(1), _("Rounds 1 and 3")), (direction(2), _("Round 2")))):
        tail = middle + (-274, -248 + 24 * row)
        _draw_arrow(canvas, [tail + (4 * index, 0) for index in range(10)], step)
        canvas.text(words, FRect(tail + (48, -11), (130, 22)), theme.BODY, _PASSES[step][0], bold=True)
    return middle + (-300, -236)


def _draw_arrow(canvas: Canvas, points: Sequence[Vector2], step: int) -> None:
    """Solid to the left and dotted to the right, so that they differ in more than colour."""
    colour = _PASSES[step][0]
    if step == 1:
        for start, end in pairwise(points[::-3]):
            canvas.line(start, end, colour, 3)
    else:
        for point in points[-3::-2]:
            canvas.disc(point, 4, colour)
    heading = points[-1] - points[-2]
    head = square(points[-1] - 2 * heading.normalize(), 32)
    canvas.image("icons/up", head, tint=colour, angle=Vector2(0, -1).angle_to(heading))
