"""Every move so far."""

from collections.abc import Callable

from pygame import FRect

from common.i18n import _
from common.table.controller import LogLine
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import LONE_BUTTON, Button, Column, Painted, draw_sheet, in_the_middle
from common.ui.layout import FILL, LINE, WIDE, row
from common.ui.scene import Scene
from common.ui.scroll import Scroll

_WIDTH = 640
_SHOWN = 14  # lines


class MoveLog(Scene):
    overlay = True

    def __init__(self, app: App, lines: Callable[[], list[LogLine]]) -> None:
        super().__init__(app)
        self._lines = lines
        self._scroll = Scroll(first=len(lines()))

    def draw(self, canvas: Canvas) -> None:
        close = in_the_middle(Button("close", _("Close"), self.back, primary=True), LONE_BUTTON)
        listing = Painted(self._draw_lines, tall=_SHOWN * LINE)
        draw_sheet(canvas, _("Move log"), Column(listing, close, gap=WIDE), _WIDTH)

    def _draw_lines(self, canvas: Canvas, listing: FRect) -> None:
        lines = self._lines()
        if not lines:
            canvas.text(_("No moves yet."), listing, colour=theme.SOFT, align="centre")
        for index, line in self._scroll.rows(canvas, "moves", listing, len(lines), LINE):
            if index % 2:
                canvas.fill(line, theme.PAPER)
            text, number, picture = lines[index]
            figure, words, end = row(line, 36, FILL, LINE, gap=WIDE)
            if number:
                canvas.text(str(number), figure, theme.SMALL, theme.SOFT, align="right")
            canvas.text(text, words, bold=not number)
            if picture:
                picture(canvas, end)

    def key(self, name: str) -> bool:
        if name == "l":
            self.back()
        return name == "l"
