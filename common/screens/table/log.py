"""Every move so far."""

from collections.abc import Callable

from pygame import FRect

from common.i18n import _
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controller import LogLine
from common.ui.layout import box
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
        lines, listing = self._lines(), FRect(room.topleft, (room.w, room.h - 56))
        if not lines:
            canvas.text(_("No moves yet."), listing, colour=theme.SOFT, align="centre")
        for index, row in self._scroll.rows(canvas, "moves", listing, len(lines), 30):
            if index % 2:
                canvas.fill(row, theme.PAPER)
            text, number = lines[index]
            if number:
                canvas.text(
                    str(number), FRect(row.x, row.y, 36, row.h), theme.SMALL, theme.SOFT, align="right"
                )
            canvas.text(text, FRect(row.x + 50, row.y, row.w - 54, row.h), bold=not number)
        close = box((room.centerx, room.bottom - 20), 180, 40)
        widgets.button(canvas, "close", close, _("Close"), self.back, primary=True)

    def key(self, name: str) -> bool:
        if name == "l":
            self.back()
        return name == "l"
