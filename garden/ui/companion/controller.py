"""A board that was copied from a real one, on our own table."""

from common.table.frame import Frame
from common.ui.drawing import drawing
from garden.pieces import FLOWER_OF, KOI
from garden.ui.companion.drawing import draw_marks, paint_backdrop
from garden.ui.table import board_view
from garden.ui.table.controller import TableController
from garden.ui.table.hand import Now
from garden.ui.table.layout import TableLayout, board_layout


class CopiedController(TableController):
    """It shows only flowers, since nobody enters the birds, and leaves the sides to its screen."""

    def compose(self, now: Now) -> Frame:
        layout = TableLayout.of(now.area)
        marks = {cell: FLOWER_OF.get(tile, KOI) for cell, tile in now.view.position.board.items()}
        items = (
            *board_view.turning(now, layout),
            *board_view.ground(now, list(marks), None),
            drawing(draw_marks, board_layout(now.camera), marks),
            *board_view.scoring(now, None),
        )
        return Frame(drawing(paint_backdrop, layout), items)


class BlankController(TableController):
    """Only the lawn and the means to turn it, under a board that is still being entered."""

    def compose(self, now: Now) -> Frame:
        layout = TableLayout.of(now.area)
        return Frame(drawing(paint_backdrop, layout), tuple(board_view.turning(now, layout)))
