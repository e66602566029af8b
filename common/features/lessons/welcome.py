"""The screen that offers a lesson at the first start."""

from functools import partial

from pygame import FRect

from common import catalog
from common.core.game import AnyGame
from common.i18n import LANGUAGES, _, say
from common.plugin.manifest import manifest
from common.screens import routes
from common.screens.introductions import mark_introduced
from common.screens.title import draw_title
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import draw_cover
from common.ui.layout import (
    BUTTON,
    CAPTION,
    FILL,
    LINE,
    MARGIN,
    TIGHT,
    centred,
    column,
    columns,
    inset,
    row,
    span,
)
from common.ui.scene import Scene

_LESSONS = "lessons"  # in `settings.introduced`


def offer_lessons(app: App) -> None:
    """Offer the lessons, unless they have been offered before."""
    if _LESSONS not in app.settings.introduced and _taught_games():
        app.push(Welcome(app))


def _taught_games() -> list[AnyGame]:
    return [game for game in catalog.games() if manifest(game).load_lesson]


class Welcome(Scene):
    def draw(self, canvas: Canvas) -> None:
        games = _taught_games()
        card, foot = column(draw_title(canvas).inflate(0, 24).move(0, 6), FILL, BUTTON, gap=12)
        card = centred(card, max(660, span(len(games), 300, MARGIN) + 2 * MARGIN))
        widgets.paper(canvas, card)
        title, offer, shelf = column(inset(card, MARGIN, 14), LINE, CAPTION, FILL, gap=2)
        canvas.text(_("Welcome to Spring Table"), title, theme.LARGE, bold=True, align="centre")
        canvas.text(_("New to these games? Learn one in five minutes, by playing it."), offer, align="centre")
        for rect, game in zip(columns(shelf, len(games), MARGIN), games, strict=True):
            self._draw_offer(canvas, inset(rect, 0, 6), game, default=game is games[0])
        switch, _space, leave = row(centred(foot, 660), 200, FILL, 200)
        widgets.choice(canvas, "language", switch, LANGUAGES, self.app.settings.language, self._set_language)
        tip = _("The lessons are always in the menu.")
        widgets.button(canvas, "not now", leave, _("Not now"), self.back, icon="next", tip=tip)

    def back(self) -> None:
        self.app.pop()
        mark_introduced(self.app, _LESSONS)

    def _draw_offer(self, canvas: Canvas, rect: FRect, game: AnyGame, *, default: bool) -> None:
        learn, label = partial(self._learn, game), _("Learn {game}", game=game.title)
        picture, blurb, button = column(rect, FILL, 2 * CAPTION, BUTTON, gap=TIGHT)
        draw_cover(canvas, picture, manifest(game).cover)
        canvas.add(Target(f"cover:{game.id}", picture, learn, focusable=False))
        canvas.text(say(game.blurb), blurb, theme.BODY, theme.SOFT, align="centre", wrap=True)
        widgets.button(
            canvas, f"learn:{game.id}", button, label, learn, icon="lesson", primary=True, default=default
        )

    def _set_language(self, code: str) -> None:
        if code != self.app.settings.language:
            self.app.switch_language()

    def _learn(self, game: AnyGame) -> None:
        self.back()
        self.app.open(routes.Lesson(game))
