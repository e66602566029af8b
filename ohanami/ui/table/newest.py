"""The word "new" beside the cards that another seat has just added to its gardens."""

from collections.abc import Iterator

from common.i18n import _
from common.table.frame import Piece, Pose, ScreenPose, art
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, centred
from ohanami.ui.table import columns, cues, gardens, poses
from ohanami.ui.table.hand import Hand
from ohanami.ui.table.layout import Mat
from ohanami.ui.table.targets import GardenKey

_WIDTH, _HEIGHT = 36, 16


def compose(hand: Hand, mat: Mat, seat: int, plots: list[poses.Plot]) -> Iterator[Piece]:
    """It lies on the scenery, so it gives way when the garden's cards are spread out there."""
    now = hand.now
    if seat == now.view.seat or now.context.picture or now.context.ringed:
        return
    for place in gardens.latest_places(hand, seat):
        if place.row is None:
            continue
        garden, key = now.view.position.gardens[seat][place.row], GardenKey(seat, place.row)
        point = now.pointing.position
        pointed = point is not None and mat.lanes[place.row].collidepoint(point)
        spread = pointed or key in (now.pointing.pointed, now.selection.plan.spread)
        if place.card not in (garden[0], garden[-1]) or (spread and plots[place.row].tags):
            continue
        highest, pose = place.card != garden[0], plots[place.row].ends[place.card]
        in_column = columns.wanted(now.context)
        rect = poses.rect_of(pose, None if in_column else mat.end_height)
        reach = mat.zoom * _HEIGHT / 2
        y = rect.top - reach if highest == in_column else rect.bottom + reach
        rest = Pose((rect.centerx, y), mat.zoom)
        enters = rest._replace(hidden=True) if isinstance(now.cue, cues.Placing) else None
        yield Piece(("new", place.card), art(_draw), rest, cues.TRAVEL, cues.TRAVEL * bool(enters), enters)


def _draw(canvas: Canvas, at: ScreenPose) -> None:
    """The piece's size is its zoom."""
    rect = box(at.centre, at.size * _WIDTH, at.size * _HEIGHT)
    canvas.panel(rect, theme.VERMILION, None, radius=4)
    canvas.text(
        _("new"), centred(rect, height=11.9 * at.size), 11 * at.size, theme.WHITE, bold=True, align="centre"
    )
