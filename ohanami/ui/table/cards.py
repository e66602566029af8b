"""A card as a picture: a frame in its colour, a band with its mark and number, and a scene."""

from functools import partial

from pygame import FRect
from pygame.typing import Point

from common.i18n import _, sentence
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import FILL, box, row, square
from common.ui.sprites import ScalableSprite
from ohanami.pieces import CARDS, COLOUR_NAMES, COLOURS, Card, Colour, colour_of
from ohanami.rules import Garden

# Measures of a card, in card widths.
HEIGHT = 1.4
BAND = 0.44  # what must show of a covered card for its number to be read
CORNER = 0.08
_MARGIN = 0.12  # room for the shadow

LEAST_BAND = 11  # units; a lower band has no number

INKS = {"blue": "#24508a", "green": "#2c6234", "grey": "#4b4a48", "pink": "#a12f5c"}
FRAMES = {"blue": "#3a6fab", "green": "#4c8546", "grey": "#74736f", "pink": "#d4668e"}
WASHES = {"blue": "#dfeef5", "green": "#e9f2d2", "grey": "#eeede8", "pink": "#fde6e9"}

_LARGEST_SCENE = 112  # units
_DIGIT = 0.64  # the width of one, to its size
_VEIL = "#f4f0e6e4"
_LEAST_NOTE = 56  # a narrower card has a bin instead of words
# Neighbours of one colour show different scenes.
SCENE_COUNT = 4
SCENES = {
    card: index % SCENE_COUNT + 1
    for colour in COLOURS
    for index, card in enumerate(card for card in CARDS if colour_of(card) == colour)
}


BACK = ScalableSprite.of("ohanami/back", _LARGEST_SCENE, HEIGHT * _LARGEST_SCENE)


def scene_sprite(colour: Colour, scene: int) -> ScalableSprite:
    return ScalableSprite.of(f"ohanami/card-{colour}-{scene}", _LARGEST_SCENE, _LARGEST_SCENE)


def card_rect(centre: Point, width: float) -> FRect:
    return box(centre, width, HEIGHT * width)


def column_rects(room: FRect, garden: Garden, width: float) -> dict[Card, FRect]:
    """A garden as it lies on a real table, in the middle of the room: overlapping, the highest on top."""
    return {
        card: card_rect((room.centerx, room.centery + BAND * width * (index - (len(garden) - 1) / 2)), width)
        for index, card in enumerate(reversed(garden))
    }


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
    dead: bool = False,
    band: float = BAND,
) -> None:
    """The largest card that fits the rect, with its shadow; None is the back. `ring` outlines it.

    A `dead` card, which fits no garden, says so on its veiled scene. One that another card will cover
    fits its number into the `band` that is left in sight, if that is high enough to read.
    """
    width = min(rect.w, rect.h / HEIGHT)
    room = card_rect(rect.center, width).inflate(2 * _MARGIN * width, 2 * _MARGIN * width)
    face = card, ring, _("fits no garden") if dead else "", min(band, BAND)
    paint = partial(_paint_card, width, *face)
    canvas.cached_picture(("card", face), room, paint, angle=angle, alpha=alpha, zoom=zoom)


def draw_tag(canvas: Canvas, card: Card, rect: FRect, *, alpha: float = 1, zoom: float = 1) -> None:
    """Only a card's mark and number, as large as they fit."""
    canvas.cached_picture(("tag", card), rect, partial(_paint_tag, card), alpha=alpha, zoom=(zoom, zoom))


def _paint_tag(card: Card, canvas: Canvas) -> None:
    colour, rect, digits = colour_of(card), canvas.rect, len(str(card))
    canvas.panel(rect, WASHES[colour], FRAMES[colour], radius=min(6, rect.h / 4), line=max(1, rect.h / 20))
    suit = min(0.48 * rect.h, 0.22 * rect.w)
    size = int(min(0.76 * rect.h, (0.88 * rect.w - suit) / (_DIGIT * digits)))
    width = canvas.measure(str(card), size, bold=True).x
    mark, figure = row(box(rect.center, 1.16 * suit + width, 2 * size), suit, FILL, gap=0.16 * suit)
    draw_suit(canvas, colour, mark.center, suit)
    canvas.text(str(card), figure.inflate(2, 0), size, INKS[colour], bold=True, align="centre")


def _paint_card(
    width: float, card: Card | None, ring: theme.Colour | None, note: str, band: float, canvas: Canvas
) -> None:
    rect, corner = card_rect(canvas.rect.center, width), CORNER * width
    canvas.shadow(rect, radius=corner, blur=0.04 * width, drop=0.025 * width)
    if ring:
        rim = rect.inflate(0.14 * width, 0.14 * width)
        canvas.panel(rim, ring, theme.WHITE, radius=1.8 * corner, line=0.012 * width)
        canvas.panel(rect.inflate(0.03 * width, 0.03 * width), theme.WHITE, None, radius=1.2 * corner)
    if card is None:
        canvas.panel(rect, theme.LIGHT, theme.EDGE, radius=corner)
        BACK.draw(canvas, rect.inflate(-0.09 * width, -0.09 * HEIGHT * width))
        return
    colour = colour_of(card)
    canvas.panel(rect, WASHES[colour], FRAMES[colour], radius=corner, line=max(1, 0.022 * width))
    if band * width >= LEAST_BAND:
        _paint_number(canvas, card, rect, band)
    scene = square((rect.centerx, rect.bottom - width / 2), 0.87 * width)
    scene_sprite(colour, SCENES[card]).draw(canvas, scene)
    canvas.panel(scene.inflate(1, 1), _VEIL if note else None, FRAMES[colour], radius=1)
    if note and width >= _LEAST_NOTE:
        canvas.text(note, scene.inflate(-0.16 * width, 0), 0.18 * width, bold=True, align="centre", wrap=True)
    elif note:
        canvas.icon("trash", scene.center, 0.45 * width, theme.SOFT)


def _paint_number(canvas: Canvas, card: Card, rect: FRect, band: float) -> None:
    """Three digits are set smaller, so that the next card of a fan leaves them clear."""
    colour, width = colour_of(card), rect.w
    middle, size = rect.y + (band / 2 + 0.015) * width, min(0.36 if card < 100 else 0.29, 0.84 * band) * width
    draw_suit(canvas, colour, (rect.x + 0.19 * width, middle), min(0.23, 0.7 * band) * width)
    room = FRect(rect.x + 0.32 * width, middle - size, 0.66 * width, 2 * size)
    canvas.text(str(card), room, size, INKS[colour], bold=True)
