"""Who has won most."""

from common.i18n import _
from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.scene import Scene


class StandingsPage(Scene):
    def draw(self, canvas: Canvas) -> None:
        widgets.page(canvas, _("Standings"), self.back)
