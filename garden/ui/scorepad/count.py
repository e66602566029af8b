"""The final count of a board that was copied from a real one, played as at our own table."""

from pygame import FRect

from common.features.scorepad.scorer import Scorer, draw_header
from common.i18n import _
from common.profile.names import named_apart
from common.screens.table.menus import seeing_the_table
from common.screens.table.stage import Stage
from common.table.situation import TableContext
from common.ui import widgets
from common.ui.canvas import Canvas
from garden.ui.scorepad.controller import CopiedController
from garden.ui.scorepad.entries import CopiedBoard


class PadCount(Stage):
    """It lies on top of its scorer, so going back reopens the entries."""

    def __init__(self, scorer: Scorer, entry: CopiedBoard) -> None:
        pad = scorer.pad
        super().__init__(scorer.app, pad.game, entry.ended(), TableContext(pad.players), CopiedController())
        self._scorer = scorer
        self._entry = entry
        self.count()

    def prepare(self, screen: FRect) -> None:
        self.update_context(players=named_apart(self._scorer.pad.players))  # in the language of the moment
        super().prepare(screen)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        if self.counting:
            self.draw_count_controls(canvas)
            return
        draw_header(canvas, self.app.pop, *self.table.prompt(), tools={})
        rect = FRect(canvas.rect.right - 182, 10, 170, 38)
        widgets.button(canvas, "sheet", rect, _("Result"), self.open_result, primary=True)
        widgets.icon_buttons(canvas, rect.x - 8, rect.centery + 1, self.count_tool())

    def back(self) -> None:
        if self.counting:
            self.table.ceremony.skip()
        else:
            self.app.pop()

    def open_result(self) -> None:
        self.counting = False
        self._scorer.show_sheet(self._entry.sheet(), [seeing_the_table(self.app)], self.table)
