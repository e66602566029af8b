"""Spring Garden's table as a frame: the board, the panels beside it, and the hand."""

from collections.abc import Iterator

from common.i18n import _
from common.table.actions import Confirm
from common.table.frame import Button, Frame, Item, panel
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box
from garden.ui.table import board_view, cues, draw_board, hand_view, panels
from garden.ui.table.hand import Hand, Now
from garden.ui.table.layout import TableLayout
from garden.ui.table.targets import Area


def compose(now: Now) -> Frame:
    layout, hand = TableLayout.of(now.area), Hand(now)
    items = (*board_view.compose(hand, layout), *_panels(hand, layout), *hand_view.compose(hand, layout))
    return Frame(drawing(_paint_backdrop, layout, now.context.scoring_help), items)


def _paint_backdrop(canvas: Canvas, layout: TableLayout, tracker: bool) -> None:
    widgets.landscape(canvas, alpha=0.35)
    draw_board.draw_lawn(canvas, layout.board)
    panels.draw_frames(canvas, layout, tracker)


def _panels(hand: Hand, layout: TableLayout) -> Iterator[Item]:
    view, context, staged = hand.now.view, hand.now.context, hand.now.selection.staged
    position, scores = view.position, cues.scores(hand.now)
    for row in range(max(position.seats, len(view.sides))):  # the solo rival has a card too
        rect, score = layout.player(row), round(scores[position.side_of(row)])
        yield panel(
            rect, drawing(panels.draw_player, rect, context.players, view, row, score, context.scoring_help)
        )
    yield panel(layout.bag, drawing(panels.draw_bag, layout, view, context.scoring_help))
    yield panel(layout.log, drawing(panels.draw_recent_moves, layout.log, context.players, position))
    if hand.aim and context.scoring_help:
        yield panel(layout.preview, drawing(panels.draw_preview, layout.preview, position, hand.aim))
    elif staged:
        yield panel(layout.preview, drawing(panels.draw_staged, layout.preview, hand.move_to(staged)))
    else:
        yield panel(layout.preview, drawing(panels.draw_reminder, layout.preview, position))
    if staged:
        rect = box((layout.preview.centerx, layout.preview.bottom - 28), layout.preview.w - 20, 36)
        yield Button(Area.CONFIRM, rect, _("Confirm"), Confirm(), "check", primary=True)
