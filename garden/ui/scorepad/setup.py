"""Setting up the real box of Spring Garden: how the table looks before the first turn."""

from pygame import FRect, Vector2
from pygame.typing import Point

from common.core.scorepad import ScorePad
from common.features.scorepad.setup import draw_step_number
from common.i18n import _, ngettext, say
from common.profile.names import shown_name
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import box, square
from garden import notation
from garden.board import TOWER_NAMES
from garden.pieces import KOI, KOI_COUNT
from garden.rules import HAND_SIZE, STARTING_CELLS, TOURNAMENT_KOI, View
from garden.ui.scorepad.controller import CopiedController
from garden.ui.scorepad.drawing import draw_scores
from garden.ui.scorepad.entries import CopiedBoard
from garden.ui.scorepad.scorer import GardenScorer
from garden.ui.table import diagram, marks
from garden.ui.table.colours import TOWER_COLOURS
from garden.ui.table.tiles import draw_tile

_BOARD = 420
_SEAT = Vector2(120, 92)
_SAMPLE_SEED = 3  # any deal would do for the picture
_SEATS, _MARKERS, _TILES, _KOI, _HANDS = range(1, 6)  # the steps


def make_scorer(app: App, pad: ScorePad) -> GardenScorer:
    return GardenScorer(app, pad)


def final_table(pad: ScorePad) -> tuple[CopiedController, View]:
    return CopiedController(), CopiedBoard.read(pad.mode, pad.seats, pad.entries).ended()


def steps(pad: ScorePad) -> list[str]:
    if pad.seats == 1:
        return _solo_steps(pad.mode)
    seating = {
        2: _("Whoever starts sits at the pink tower, the other at the blue."),
        3: _("Whoever starts sits at the pink tower, the next at blue, the last at green."),
        4: _("Form two teams, pink and blue, and sit opposite your partner. Pink starts."),
    }
    koi, hands = _("Now mix the four koi into the bag."), _("Everyone draws two tiles and keeps them secret.")
    if pad.mode == "tournament":
        *others, last = TOURNAMENT_KOI[pad.seats]
        koi = _("Deal the koi face up, {count} to each player.", count=last)
        if last != others[0]:
            koi = _(
                "Deal the koi face up: {count} to each, but {last} to the last player.",
                count=others[0],
                last=last,
            )
        hands = _("Whoever holds fewer than two tiles draws up to two, in secret.")
        if min(TOURNAMENT_KOI[pad.seats]) == HAND_SIZE:
            hands = _("Two koi are a full hand, so nobody draws yet.")
    return [
        seating[pad.seats],
        _("Put the score marker of each tower in play on 0."),
        _(
            "Keep the koi out of the bag. Draw {count} tiles and lay them by the pond, as shown.",
            count=len(STARTING_CELLS[pad.seats]),
        ),
        koi,
        hands,
    ]


def _solo_steps(mode: str) -> list[str]:
    markers = {
        "solo-easy": _("Put a marker on 0 for you and one for your rival. Flocks move yours."),
        "solo-normal": _("Put a marker on 0 for you and one for your rival. Flocks move neither."),
        "solo-hard": _("Put a marker on 0 for you and one for your rival. Flocks move the rival's."),
    }
    return [
        _("Sit at the pink tower. Your rival scores both the blue and the green."),
        markers[mode],
        _("Draw three garden tiles and lay them by the pond. Discard and replace any that repeats a flower."),
        _("Keep all four koi beside you, out of the bag."),
        _("Draw one garden tile."),
    ]


def draw_setup(canvas: Canvas, rect: FRect, pad: ScorePad) -> None:
    """The real opening of a sample deal, as an onlooker sees it."""
    deal = notation.deal(pad.mode, pad.seats, _SAMPLE_SEED)
    view = notation.start(pad.mode, pad.seats, deal).view(None)
    position = view.position
    place = square((rect.centerx, rect.y + _BOARD / 2 + 14), _BOARD)
    board = diagram.draw_board(canvas, place, position.board)
    for cell in STARTING_CELLS[pad.seats]:
        marks.draw_ring(canvas, board, cell, theme.VERMILION)
    draw_scores(canvas, board, position, position.flocks)
    places = _seat_rects(rect, pad.seats)
    for seat, place in enumerate(places):
        _draw_seat(canvas, place, view, seat, shown_name(pad.players[seat]))
    bag = square((rect.x + 84, rect.bottom - 96), 96)
    _draw_bag(canvas, bag, view)
    first = places[0]
    numbers: dict[int, Point] = {
        _SEATS: first.topleft,
        _MARKERS: board.at(board.marker(-2.6)),
        _TILES: board.cell("c2") + (0, -0.2 * board.pitch),
        _KOI: (bag.x - 4, bag.y + 4) if pad.mode == "standard" else (first.x, first.bottom - 28),
        _HANDS: (first.right, first.bottom - 28),
    }
    for number, point in numbers.items():
        draw_step_number(canvas, point, number)


def _seat_rects(rect: FRect, seats: int) -> list[FRect]:
    """Clockwise from the pink tower, so that the first three seats are each beside a tower."""
    left, right, top = rect.x + 10, rect.right - _SEAT.x - 10, rect.y + 16
    first = box((rect.centerx, rect.bottom - _SEAT.y / 2 - 10), 250 if seats == 1 else _SEAT.x, _SEAT.y)
    corners = ((left, top), (right, top), (right, rect.bottom - 2 * _SEAT.y))
    return [first, *(FRect(corner, _SEAT) for corner in corners[: seats - 1])]


def _draw_seat(canvas: Canvas, rect: FRect, view: View, seat: int, name: str) -> None:
    tower = view.position.tower_of(seat)
    canvas.shadow(rect, blur=3, drop=2, alpha=0.5)
    canvas.panel(rect, theme.LIGHT, TOWER_COLOURS[tower], line=2)
    words = FRect(rect.x + 16, rect.y + 5, rect.w - 32, 22)
    canvas.text(name, words, bold=True, align="centre", elide=True)
    colour = TOWER_COLOURS[tower]
    canvas.text(
        say(TOWER_NAMES[tower]),
        FRect(words.x, words.bottom, words.w, 18),
        theme.SMALL,
        colour,
        align="centre",
    )
    hand = view.hands[seat]
    for index, tile in enumerate(hand):
        draw_tile(canvas, tile, (rect.centerx + 41 * (index - (len(hand) - 1) / 2), rect.bottom - 27), 37)


def _draw_bag(canvas: Canvas, rect: FRect, view: View) -> None:
    if view.position.mode == "standard":
        for index in range(KOI_COUNT):
            draw_tile(canvas, KOI, (rect.x + 28 + 14 * index, rect.y + 2 - 10 * (index % 2)), 30)
    canvas.image("garden/bag", rect)
    # How many tiles a solo set-up discards is a matter of luck.
    words = (
        _("The other tiles")
        if view.position.solo
        else ngettext("{count} tile in the bag", "{count} tiles in the bag", view.bag_size)
    )
    canvas.text(words, box((rect.centerx, rect.bottom + 16), 144, 24), theme.BODY, align="centre")
