"""A boxed game in the lists: its card, and its itemised score."""

from dataclasses import replace

from pygame import FRect

from common.features.history import lists
from common.i18n import _, say
from common.plugin.guide import draw_cover
from common.plugin.manifest import manifest
from common.plugin.scorepad import BoxedGame
from common.screens.table.pad import draw_pad
from common.screens.table.standings import Standing, names_by_side, standings
from common.session.names import verdict
from common.storage.boxed import Pad
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BUTTON, FILL, GAP, LINE, bottom, centred, column, inset, row
from common.ui.scene import Scene


def _ranked(pad: Pad, *, finished: bool) -> list[Standing]:
    sheet = pad.sheet() if finished else replace(pad.sheet(), winners=())
    return standings(
        pad.game, pad.opening_view(), sheet, pad.players if finished else BoxedGame.of(pad).players
    )


def draw_pad_card(canvas: Canvas, card: FRect, pad: Pad, *, finished: bool) -> FRect:
    """As `lists.draw_card`, with the box's cover for a picture."""
    picture, scores, buttons = lists.card_places(canvas, card)
    draw_cover(canvas, picture, manifest(pad.game).cover)
    label = centred(bottom(inset(picture, GAP), LINE), 232)
    widgets.raised_panel(canvas, label, radius=LINE / 2)
    icon, words = row(inset(label, 12, 0), 20, FILL)
    canvas.icon("box", icon.center, icon.w, theme.INDIGO)
    canvas.text(_("Played with the real box"), words, bold=True, align="centre")
    lists.draw_scores(canvas, scores, _ranked(pad, finished=finished))
    return buttons


class BoxedSheet(Scene):
    overlay = True

    def __init__(self, app: App, pad: Pad) -> None:
        super().__init__(app)
        self._pad = pad

    def draw(self, canvas: Canvas) -> None:
        sheet, ranked = self._pad.sheet(), _ranked(self._pad, finished=True)
        title = verdict(self._pad.game, sheet, names_by_side(ranked))
        room = widgets.sheet_of_paper(canvas, 480 + 65 * len(ranked), 600, title)
        lines, note, foot = column(room, FILL, LINE, BUTTON, gap=2)
        draw_pad(canvas, lines, sheet, ranked)
        if remark := sheet.tie_break or sheet.note:
            canvas.text(say(remark), note, theme.SMALL + 1, theme.SOFT, align="centre")
        widgets.button(canvas, "close", centred(foot, 180), _("Close"), self.back, primary=True)
