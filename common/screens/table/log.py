"""Every move so far."""

from collections.abc import Callable

from common.i18n import _
from common.table.controller import LogLine
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BUTTON, FILL, LINE, WIDE, centred, column, row
from common.ui.scene import Scene
from common.ui.scroll import Scroll


class MoveLog(Scene):
    overlay = True

    def __init__(self, app: App, lines: Callable[[], list[LogLine]]) -> None:
        super().__init__(app)
        self._lines = lines
        self._scroll = Scroll(first=len(lines()))

    def draw(self, canvas: Canvas) -> None:
        room = widgets.sheet_of_paper(canvas, 640, 580, _("Move log"))
        listing, foot = column(room, FILL, BUTTON, gap=WIDE)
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
        widgets.button(canvas, "close", centred(foot, 180), _("Close"), self.back, primary=True)

    def key(self, name: str) -> bool:
        if name == "l":
            self.back()
        return name == "l"
