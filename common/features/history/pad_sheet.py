"""The itemised score of a past game that was scored on the pad."""

from dataclasses import replace

from common.core.scorepad import ScorePad
from common.i18n import _
from common.profile.names import named_apart
from common.screens.table.pad import draw_itemised_sheet
from common.screens.table.standings import Standing, standings
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import Button, Row, Sized, Space
from common.ui.scene import Scene


def pad_standings(pad: ScorePad, *, finished: bool) -> list[Standing]:
    sheet = pad.sheet() if finished else replace(pad.sheet(), winners=())
    return standings(pad.game, pad.opening_view(), sheet, named_apart(pad.players))


class PadSheet(Scene):
    overlay = True

    def __init__(self, app: App, pad: ScorePad) -> None:
        super().__init__(app)
        self._pad = pad

    def draw(self, canvas: Canvas) -> None:
        pad, close = self._pad, Button("close", _("Close"), self.back, primary=True)
        foot = Row(Space(), Sized(close, 180), Space())
        draw_itemised_sheet(canvas, pad.game, pad.sheet(), pad_standings(pad, finished=True), foot)
