"""A ring round each card in a garden that words beside the table speak of."""

from collections.abc import Iterator

from common.table.frame import Piece, Pose, ScreenPose, art
from common.table.situation import TableContext
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box
from ohanami.pieces import Card
from ohanami.rules import Move, Place
from ohanami.ui.table import columns, cues, poses
from ohanami.ui.table.cards import BAND, draw_tag
from ohanami.ui.table.layout import Mat

_INNER = 0.8  # the size of the number of a card that has become scenery, to that of an end


def compose(context: TableContext[Move], mat: Mat, plots: list[poses.Plot]) -> Iterator[Piece]:
    """A card between a garden's ends has become scenery, so its number is shown again, in its order."""
    cards = sorted((move.card for move in context.ringed if isinstance(move, Place)), reverse=True)
    for plot in plots:
        inner = [card for card in cards if card in plot.scenery and card not in plot.ends]
        for index, card in enumerate(inner):
            drop = (index - (len(inner) - 1) / 2) * (mat.end_height + 8)
            pose = Pose((plot.between.centerx, plot.between.centery + drop), _INNER * mat.end_width)
            yield _piece(card, pose, _INNER * mat.end_height, numbered=True)
        for card in cards:
            if end := plot.ends.get(card):
                rect = poses.rect_of(end, BAND * end.size if columns.wanted(context) else mat.end_height)
                yield _piece(card, Pose(rect.center, rect.w), rect.h, numbered=False)


def _piece(card: Card, pose: Pose, height: float, *, numbered: bool) -> Piece:
    picture = art(_draw, card if numbered else None, height)
    return Piece(
        ("ring", card, pose.centre[0], pose.centre[1]),
        picture,
        pose,
        cues.TRAVEL,
        0,
        pose._replace(hidden=True),
    )


def _draw(canvas: Canvas, at: ScreenPose, card: Card | None, height: float) -> None:
    rect = box(at.centre, at.rest_size, height)
    if card:
        draw_tag(canvas, card, rect)
    canvas.panel(rect.inflate(11, 11), None, theme.WHITE, radius=11, line=6)
    canvas.panel(rect.inflate(8, 8), None, theme.VERMILION, radius=10, line=4)
