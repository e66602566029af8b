"""The gardens: their cards, the marks on the newest, and what a card in the fingers would do there."""

from collections.abc import Collection, Mapping, Sequence

from pygame import FRect, Vector2

from common.i18n import _
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import box
from ohanami.pieces import Card, Colour, colour_of
from ohanami.rules import Garden, Place, Position
from ohanami.ui.table import words
from ohanami.ui.table.cards import BAND, CORNER, card_name
from ohanami.ui.table.layout import LANE_END
from ohanami.ui.table.mats import draw_seal
from ohanami.ui.table.scenery import GRAVEL
from ohanami.ui.table.spots import Spot, Spread

_GLOW = "#ffe9a0c0"  # lets the raked lines show


def latest_places(position: Position, seat: int) -> list[Place]:
    """What the seat did with the last cards that it placed."""
    for turn in reversed(position.turns[-2:]):
        if places := [place for place in turn.places if place.seat == seat]:
            return places
    return []


def draw_garden(
    canvas: Canvas,
    spread: Spread,
    garden: Garden,
    moving: Collection[Card],
    rings: Mapping[Card, theme.Colour],
) -> None:
    at_rest = not any(card in moving for card in garden)
    for card in reversed(garden):
        if at_rest:
            _draw_uncovered(canvas, spread, card, CORNER * spread.spots[card].width, rings.get(card))
        elif not spread.airborne(card):
            spread.draw(canvas, card, ring=rings.get(card))


def draw_counted(
    canvas: Canvas, spread: Spread, lanes: Sequence[FRect], gardens: Sequence[Garden], colour: Colour
) -> None:
    """Fade a seat's gardens, but for their cards of one colour."""
    for lane, garden in zip(lanes, gardens, strict=True):
        canvas.panel(lane.inflate(-2, -2), GRAVEL + "c0", None, radius=7)
        for card in reversed(garden):
            if colour_of(card) == colour:
                _draw_uncovered(canvas, spread, card, overlap=0)


def _draw_uncovered(
    canvas: Canvas, spread: Spread, card: Card, overlap: float, ring: theme.Colour | None = None
) -> None:
    """Only the strip of a card that the next leaves in sight, and `overlap` for under its round corners."""
    spot, clip = spread.spots[card], canvas.surface.get_clip()
    if spot.showing:
        bottom = round((spot.rect.top + spot.showing + overlap) * canvas.scale)
        canvas.surface.set_clip(clip.clip(0, 0, clip.right, bottom))
    spread.draw(canvas, card, ring=ring)
    canvas.surface.set_clip(clip)


def _beside_number(spot: Spot) -> Vector2:
    band = BAND * spot.width
    return Vector2(spot.rect.right - 1, spot.rect.y + min(band, spot.showing or band) / 2)


def draw_mark(canvas: Canvas, spot: Spot) -> None:
    """A pin on a card that has just been placed."""
    canvas.disc(_beside_number(spot), 10, theme.VERMILION, theme.WHITE, line=1.5)


def draw_tick(canvas: Canvas, spot: Spot) -> None:
    """A planned card keeps the tick that it would have in the hand."""
    draw_seal(
        canvas, _beside_number(spot) - (0.02 * spot.width, 0.16 * spot.width), "check", theme.INDIGO, 15
    )


def draw_glow(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, _GLOW, theme.GOLD, radius=8, line=3)


def draw_veil(canvas: Canvas, lane: FRect) -> None:
    """Over a garden that the held card does not fit."""
    canvas.panel(lane, GRAVEL + "66", None, radius=8)


def draw_suggestion(canvas: Canvas, rect: FRect) -> None:
    """A hint's garden, or the box. The seal lies low, where no card has its number."""
    canvas.panel(rect, None, theme.VERMILION, radius=8, line=3)
    draw_seal(canvas, Vector2(rect.centerx, rect.bottom - LANE_END - 24), "hint", theme.VERMILION, 26)


def lane_end(lane: FRect, *, top: bool) -> FRect:
    return box((lane.centerx, lane.y + 10 if top else lane.bottom - 10), min(lane.w + 2, 76), LANE_END - 1)


def goes_on_top(garden: Garden, card: Card) -> bool:
    return not garden or 2 * card > garden[0] + garden[-1]


def draw_fit(canvas: Canvas, lane: FRect, garden: Garden, card: Card, *, helped: bool) -> None:
    """A label at the end of the garden where the card would go."""
    label = lane_end(lane, top=goes_on_top(garden, card))
    canvas.panel(label, theme.INDIGO, None)
    text = words.fit_label(garden, card, helped=helped)
    canvas.text(text, label.inflate(-4, 0), 12, theme.WHITE, bold=True, align="centre")


def declare_pointed_card(
    canvas: Canvas, point: Vector2, spread: Spread, garden: Garden, newest: Collection[Card]
) -> None:
    """Name the card under the pointer. It alone gets a target: a hundred would cost too much of a frame."""
    for card in garden:
        rect = spread.spots[card].rect
        rect.h = spread.spots[card].showing or rect.h
        if rect.collidepoint(point):
            name = _("{card}, just placed", card=card_name(card)) if card in newest else card_name(card)
            canvas.add(Target(f"card:{card}", rect, tip=name))


def draw_box(canvas: Canvas, rect: FRect, *, lit: bool) -> None:
    def paint() -> None:
        if lit:
            draw_glow(canvas, rect)
        canvas.image("ohanami/box", box((rect.centerx, rect.y + 58), 92, 92))
        label = FRect(rect.x + 10, rect.bottom - 32, rect.w - 20, 24)
        canvas.panel(label, theme.LIGHT, None, radius=6)
        canvas.text(_("Discard"), label, theme.SMALL + 1, theme.SOFT, bold=True, align="centre")

    canvas.keep("discard", lit, rect, paint)
    canvas.add(Target("discard", rect, tip=_("A discarded card leaves the game and scores nothing.")))
