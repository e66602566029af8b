"""A card as a picture: a frame in its colour, a band with its mark and number, and a scene."""

from functools import partial

from pygame import FRect
from pygame.typing import Point

from common.i18n import _, sentence
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, square
from ohanami.pieces import CARDS, COLOUR_NAMES, COLOURS, Card, Colour, colour_of

# Measures of a card, in card widths.
HEIGHT = 1.4
BAND = 0.44  # what must show of a covered card for its number to be read
CORNER = 0.08
_MARGIN = 0.12  # room for the shadow

INKS = {"blue": "#24508a", "green": "#2c6234", "grey": "#4b4a48", "pink": "#a12f5c"}
FRAMES = {"blue": "#3a6fab", "green": "#4c8546", "grey": "#74736f", "pink": "#d4668e"}
WASHES = {"blue": "#dfeef5", "green": "#e9f2d2", "grey": "#eeede8", "pink": "#fde6e9"}

_LEAST_BAND = 11  # units; a number any smaller could not be read
# Neighbours of one colour show different scenes.
_SCENES = {
    card: index % 4 + 1
    for colour in COLOURS
    for index, card in enumerate(card for card in CARDS if colour_of(card) == colour)
}


def card_rect(centre: Point, width: float) -> FRect:
    return box(centre, width, HEIGHT * width)


def card_name(card: Card) -> str:
    return _("{colour} {number}", colour=sentence(COLOUR_NAMES[colour_of(card)]), number=card)


def draw_suit(canvas: Canvas, colour: Colour, centre: Point, size: float) -> None:
    canvas.image(f"ohanami/suit-{colour}", square(centre, size))


def draw_card(
    canvas: Canvas,
    card: Card | None,
    rect: FRect,
    *,
    angle: float = 0,
    alpha: float = 1,
    zoom: Point = (1, 1),
    ring: theme.Colour | None = None,
    showing: float | None = None,
) -> None:
    """The largest card that fits the rect, with its shadow; None is the back. `ring` outlines it.

    If only the top `showing` units will be left uncovered, the number shrinks to fit them.
    """
    width = min(rect.w, rect.h / HEIGHT)
    band = BAND * width if showing is None else min(BAND * width, int(showing))
    room = card_rect(rect.center, width).inflate(2 * _MARGIN * width, 2 * _MARGIN * width)
    paint = partial(_paint_card, card, width, band, ring)
    key = ("card", card, ring, round(band / width, 2))
    canvas.sprite(key, room, paint, angle=angle, alpha=alpha, zoom=zoom)


def draw_band(canvas: Canvas, card: Card, rect: FRect) -> None:
    """Only a card's mark and number."""
    canvas.sprite(("band", card), rect, lambda layer: _paint_band(layer, card, layer.rect, layer.rect.h))


def _paint_card(
    card: Card | None, width: float, band: float, ring: theme.Colour | None, canvas: Canvas
) -> None:
    rect, corner = card_rect(canvas.rect.center, width), CORNER * width
    # The shadows of a tight stack would add up to a black rim.
    canvas.shadow(rect, radius=corner, blur=0.04 * width, drop=0.025 * width, alpha=band / (BAND * width))
    if ring:
        rim = rect.inflate(0.14 * width, 0.14 * width)
        canvas.panel(rim, ring, theme.WHITE, radius=1.8 * corner, line=0.012 * width)
        canvas.panel(rect.inflate(0.03 * width, 0.03 * width), theme.WHITE, None, radius=1.2 * corner)
    if card is None:
        canvas.panel(rect, theme.LIGHT, theme.EDGE, radius=corner)
        canvas.image("ohanami/back", rect.inflate(-0.09 * width, -0.09 * HEIGHT * width))
        return
    _paint_band(canvas, card, rect, band)
    scene = square((rect.centerx, rect.bottom - width / 2), 0.87 * width)
    canvas.image(f"ohanami/card-{colour_of(card)}-{_SCENES[card]}", scene)
    canvas.panel(scene.inflate(1, 1), None, FRAMES[colour_of(card)], radius=1)


def _paint_band(canvas: Canvas, card: Card, rect: FRect, height: float) -> None:
    colour, width = colour_of(card), rect.w
    if height < _LEAST_BAND:
        canvas.panel(rect, FRAMES[colour], WASHES[colour], radius=CORNER * width)
        return
    canvas.panel(rect, WASHES[colour], FRAMES[colour], radius=CORNER * width, line=max(1, 0.022 * width))
    middle = rect.y + height / 2 + 0.015 * width
    draw_suit(canvas, colour, (rect.x + 0.19 * width, middle), min(0.23 * width, height - 3))
    # Three digits are set smaller, so that the next card of a fan leaves them clear.
    size = min((0.36 if card < 100 else 0.29) * width, height - 1)
    room = FRect(rect.x + 0.32 * width, middle - size, 0.66 * width, 2 * size)
    canvas.text(str(card), room, size, INKS[colour], bold=True)
