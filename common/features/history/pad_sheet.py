"""The itemised score of a past game that was scored on the pad."""

from common.core.scorepad import ScorePad
from common.features.share.cards import pad_standings
from common.i18n import _, say
from common.screens.table.pad import draw_pad
from common.screens.table.standings import names_by_side
from common.session.names import verdict
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BUTTON, FILL, LINE, centred, column
from common.ui.scene import Scene


class PadSheet(Scene):
    overlay = True

    def __init__(self, app: App, pad: ScorePad) -> None:
        super().__init__(app)
        self._pad = pad

    def draw(self, canvas: Canvas) -> None:
        sheet, ranked = self._pad.sheet(), pad_standings(self._pad, finished=True)
        title = verdict(self._pad.game, sheet, names_by_side(ranked))
        room = widgets.sheet_of_paper(canvas, 480 + 65 * len(ranked), 600, title)
        lines, note, foot = column(room, FILL, LINE, BUTTON, gap=2)
        draw_pad(canvas, lines, sheet, ranked)
        if remark := sheet.tie_break or sheet.note:
            canvas.text(say(remark), note, theme.BODY, theme.SOFT, align="centre")
        widgets.button(canvas, "close", centred(foot, 180), _("Close"), self.back, primary=True)
