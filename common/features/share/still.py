"""One moment of a game as an onlooker sees it, for an export or a small preview."""

from pygame import FRect

from common.core.match import Match
from common.i18n import _, language, say
from common.plugin.manifest import manifest
from common.screens.words import table_words
from common.session.names import short, side_names, verdict
from common.table.situation import TableContext
from common.table.stills import draw_table, still_table
from common.table.table import table_area
from common.ui import theme, widgets
from common.ui.canvas import LEAST_SIZE, Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import square

_NAME_LETTERS = 48  # for all the sides together, in the line of scores


def draw_still(canvas: Canvas, match: Match, step: int, viewpoint: str | None = None) -> None:
    table = still_table(
        manifest(match.game).load_controller(), match.states[step].view(None), TableContext(match.players)
    )
    if viewpoint and viewpoint in table.controller.viewpoints:
        table.rig.turn_to(viewpoint)
    draw_table(canvas, table, table_area(canvas.rect))
    bar = widgets.header_bar(canvas)
    view = table.view
    sheet = match.sheet() if step == match.cursor else view.sheet()
    names = side_names(view, match.players)
    canvas.image("common/icon", square((34, bar.centery), 40))
    left = FRect(64, 6, 0.27 * bar.w, 27)
    canvas.text(say(match.game.title), left, theme.LARGE, bold=True)
    mode = table_words(match.game, match.mode, len(match.players))
    notes = " · ".join([mode, _("Rated")]) if match.rated else mode
    canvas.text(notes, FRect(left.x, 32, left.w, 22), colour=theme.SOFT)
    right = FRect(left.right, left.y, bar.w - left.right - 16, left.h)
    headline = verdict(match.game, sheet, names) if sheet.finished else table.prompt()[0]
    canvas.text(headline, right, theme.LARGE, bold=True, align="right", elide=True)
    names = [short(name, _NAME_LETTERS // len(names)) for name in names]
    totals = "     ".join(f"{name}: {score}" for name, score in zip(names, sheet.scores, strict=True))
    canvas.text(totals, FRect(right.x, 32, right.w, 22), colour=theme.SOFT, align="right", elide=True)


def draw_preview(canvas: Canvas, rect: FRect, match: Match, step: int, viewpoint: str | None = None) -> None:
    """A small framed picture of the table, painted once. The rect should be 8 wide to 5 high."""
    draw_small(canvas, rect, drawing(draw_still, match, step, viewpoint))


def draw_small(canvas: Canvas, rect: FRect, picture: Drawing) -> None:
    canvas.cached_picture(
        (picture, language()), rect, lambda layer: picture(layer.inset(layer.rect, LEAST_SIZE))
    )
    canvas.panel(rect.inflate(4, 4), None, theme.INK, radius=4, line=2)
