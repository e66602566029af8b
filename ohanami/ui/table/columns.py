"""A garden as it lies on a real table: a column of overlapping cards, here on a straw mat."""

import functools

from common.table.frame import Piece, Pose, ScreenPose, art
from common.table.situation import TableContext
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, inset, top
from ohanami.rules import Garden, Move
from ohanami.ui.table import cues, poses
from ohanami.ui.table.cards import BAND, card_rect
from ohanami.ui.table.layout import Mat
from ohanami.ui.table.pieces import card_piece
from ohanami.ui.table.targets import Preference

_STRAW, _HEM, _WEAVE = "#e9d9a4", "#3d5480", "#d8c486"
_WEAVE_STEP, _HEM_WIDTH = 4, 3


def wanted(context: TableContext[Move]) -> bool:
    """Whether the gardens are shown as columns of cards, instead of as scenery."""
    return context.as_in_the_box or (Preference.CARDS in context.switches and not context.picture)


@functools.lru_cache(maxsize=32)
def pieces(eyes: int | None, mat: Mat, row: int, garden: Garden, planned: Garden) -> tuple[Piece, ...]:
    """The straw mat, and each card lying on the one above. A card that is only planned has a ring."""
    plot = poses.in_column(mat, row, planned)
    picture = art(_draw_straw, plot.rect.w, 0 if planned else plot.between.w)
    laid = [
        Piece((eyes, "straw", mat, row), picture, Pose(plot.rect.center, round(plot.rect.h)), cues.TRAVEL)
    ]
    cards = list(plot.ends.items())
    for index, (card, pose) in enumerate(cards, 1):
        showing = (cards[index][1].centre[1] - pose.centre[1]) / pose.size if index < len(cards) else BAND
        ring = None if card in garden else theme.INDIGO
        laid.append(card_piece(eyes, card, pose, ring, band=round(min(showing, BAND), 2)))
    return tuple(laid)


def _draw_straw(canvas: Canvas, at: ScreenPose, width: float, space: float) -> None:
    """Its height is the piece's size. An empty one shows a `space` of that width for the first card."""
    rect, paint = box(at.centre, width, at.rest_size), functools.partial(_paint_straw, space)
    canvas.cached_picture(("straw", space), rect, paint, zoom=(1, at.size / at.rest_size))


def _paint_straw(space: float, canvas: Canvas) -> None:
    canvas.panel(canvas.rect, _HEM, None, radius=3)
    straw = inset(canvas.rect, _HEM_WIDTH, 0)
    canvas.fill(straw, _STRAW)
    for y in range(1, int(straw.h), _WEAVE_STEP):
        canvas.fill(top(straw, 1).move(0, y), _WEAVE)
    if space:
        canvas.panel(
            inset(card_rect(straw.center, space), 2), theme.LIGHT + "90", theme.EDGE, radius=6, line=1.5
        )
        canvas.icon("plus", straw.center, 0.35 * space, theme.FADED)
