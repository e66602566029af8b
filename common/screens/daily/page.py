"""One deal a day."""

from common.i18n import _
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.scene import Scene


class DailyPage(Scene):
    def draw(self, canvas: Canvas) -> None:
        widgets.page(canvas, _("Daily garden"), self.back)
