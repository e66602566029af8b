"""A card as a piece of the table: whole, or as the end of a garden, where only its number shows."""

from pygame import Vector2

from common.table.frame import Piece, Pose, ScreenPose, art
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box
from ohanami.pieces import Card
from ohanami.ui.table import cues
from ohanami.ui.table.cards import BAND, card_rect, draw_card, draw_tag


def card_piece(
    eyes: int | None,
    card: Card,
    pose: Pose,
    ring: theme.Colour | None = None,
    *,
    dead: bool = False,
    band: float = BAND,
) -> Piece:
    """Seen by other `eyes` it is another piece: where it lay a moment ago would give a plan away."""
    return Piece((eyes, card), art(_draw_whole, card, ring, dead=dead, band=band), pose, cues.TRAVEL)


def end_piece(eyes: int | None, card: Card, pose: Pose, height: float, *, planned: bool = False) -> Piece:
    return Piece((eyes, card), art(_draw_end, card, height, planned), pose, cues.TRAVEL)


def draw_seal(canvas: Canvas, centre: Vector2, icon: str, colour: theme.Colour, size: float) -> None:
    canvas.disc(centre, size, colour, theme.WHITE, line=1.5)
    canvas.icon(icon, centre, 0.65 * size, theme.WHITE)


def _draw_whole(
    canvas: Canvas,
    at: ScreenPose,
    card: Card,
    ring: theme.Colour | None = None,
    *,
    dead: bool = False,
    band: float = BAND,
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
        dead=dead and at.face_up,
        band=BAND if at.airborne else band,
    )


def _draw_end(canvas: Canvas, at: ScreenPose, card: Card, height: float, planned: bool) -> None:
    if at.airborne:
        _draw_whole(canvas, at, card)
        return
    rect = box((at.centre.x, card_rect(at.centre, at.size).y + height / 2), at.rest_size, height)
    canvas.shadow(rect, radius=6, blur=2, drop=2, alpha=at.alpha)
    draw_tag(canvas, card, rect, alpha=at.alpha)
    if planned:
        canvas.panel(rect.inflate(4, 4), None, theme.INDIGO, radius=8, line=3)
        draw_seal(canvas, Vector2(rect.right - 3, rect.y + 3), "check", theme.INDIGO, 17)
