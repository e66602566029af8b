"""A card as a piece of the table, with the marks that it can wear."""

from typing import Literal

from pygame import Vector2

from common.table.frame import Piece, Placement, Pose, art
from common.ui import theme
from common.ui.canvas import Canvas
from ohanami.pieces import Card
from ohanami.ui.table import cues
from ohanami.ui.table.cards import BAND, CORNER, card_rect, draw_card
from ohanami.ui.table.mats import draw_seal
from ohanami.ui.table.scenery import GRAVEL

Mark = Literal["newest", "planned", "faded"] | None


def card_piece(
    eyes: int | None,
    card: Card,
    pose: Pose,
    ring: theme.Colour | None = None,
    showing: float | None = None,
    mark: Mark = None,
) -> Piece:
    """Seen by other `eyes` it is another piece: where it lay a moment ago would give a plan away."""
    return Piece((eyes, card), art(_draw, card, ring, showing, mark), pose, cues.TRAVEL)


def _draw(
    canvas: Canvas, at: Placement, card: Card, ring: theme.Colour | None, showing: float | None, mark: Mark
) -> None:
    zoom = at.size / at.rest_size
    draw_card(
        canvas,
        card if at.face_up else None,
        card_rect(at.centre, at.rest_size),
        angle=at.angle,
        alpha=at.alpha,
        zoom=(zoom * at.flip, zoom),
        ring=ring,
        showing=None if at.airborne else showing,
    )
    if at.airborne or not mark:
        return
    rect, band = card_rect(at.centre, at.size), BAND * at.size
    beside_number = Vector2(rect.right - 1, rect.y + min(band, showing or band) / 2)
    if mark == "newest":
        canvas.disc(beside_number, 10, theme.VERMILION, theme.WHITE, line=1.5)
    elif mark == "planned":
        draw_seal(canvas, beside_number - (0.02 * at.size, 0.16 * at.size), "check", theme.INDIGO, 15)
    else:
        canvas.panel(rect.inflate(1, 1), GRAVEL + "c0", None, radius=CORNER * at.size)
