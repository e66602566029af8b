"""First meetings: the offer of a lesson at the first start, and a card for each way to play."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common import catalog
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.i18n import LANGUAGES, _, say
from common.parts.guide import COVER_SHAPE, cover
from common.parts.manifest import manifest
from common.screens import routes
from common.screens.dialog import Card, Option
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import box, columns
from common.ui.scene import Scene

_LESSONS = "lessons"  # in `settings.introduced`


def offer_lessons(app: App) -> None:
    """Offer the lessons, unless they have been offered before."""
    if _LESSONS not in app.settings.introduced:
        app.push(Welcome(app))


def new_guests(app: App) -> None:
    """Forget the last party, and welcome the next as if the game had never been opened."""
    app.settings.names, app.settings.setups, app.settings.introduced = [], {}, []
    app.settings_changed()
    offer_lessons(app)


def introduce(app: App, game: AnyGame, mode: str, seats: int, then: Callable[[], object]) -> None:
    """Show the card of each way to play that is new to this player, and call `then`."""
    load_guide = manifest(game).load_guide
    for card in load_guide().introductions if load_guide else ():
        name = f"{game.id}:{card.id}"
        if card.applies(mode, seats) and name not in app.settings.introduced:

            def go_on(name: str = name) -> None:
                _remember(app, name)
                introduce(app, game, mode, seats, then)

            app.push(Card(app, card.title, card.words, card.picture, [Option(Phrase("Got it"), go_on)]))
            return
    then()


def _remember(app: App, name: str) -> None:
    app.settings.introduced.append(name)
    app.settings_changed()


class Welcome(Scene):
    overlay = True

    def draw(self, canvas: Canvas) -> None:
        room = widgets.sheet_of_paper(canvas, 760, 518, _("Welcome to Spring Table"))
        offer = _("New to these games? Learn one in five minutes, by playing it.")
        canvas.text(offer, FRect(room.x, room.y - 10, room.w, 28), theme.BODY + 2, align="centre")
        shelf = FRect(room.x, room.y + 34, room.w, room.h - 100)
        for rect, game_id in zip(columns(shelf, len(catalog.GAME_IDS), 24), catalog.GAME_IDS, strict=True):
            self._draw_offer(canvas, rect, catalog.load_game(game_id))
        foot = FRect(room.x, room.bottom - 42, room.w, 42)
        canvas.fill(FRect(foot.x, foot.y - 12, foot.w, 1), theme.DEEP)
        switch = FRect(foot.topleft, (200, foot.h))
        widgets.choice(canvas, "language", switch, LANGUAGES, self.app.settings.language, self._set_language)
        note = FRect(switch.right + 8, foot.y, foot.w - 376, foot.h)
        canvas.text(
            _("The lessons are always in the menu."), note, theme.SMALL, theme.SOFT, align="right", wrap=True
        )
        widgets.button(
            canvas, "not now", FRect(foot.right - 156, foot.y, 156, foot.h), _("Not now"), self.back
        )

    def back(self) -> None:
        self.app.pop()
        _remember(self.app, _LESSONS)

    def _draw_offer(self, canvas: Canvas, rect: FRect, game: AnyGame) -> None:
        learn = partial(self._learn, game)
        picture = FRect(rect.topleft, (rect.w, rect.w * COVER_SHAPE))
        cover(manifest(game).cover)(canvas, picture)
        canvas.add(Target(f"cover:{game.id}", picture, learn, focusable=False))
        blurb = FRect(rect.x, picture.bottom + 8, rect.w, 50)
        canvas.text(say(game.blurb), blurb, colour=theme.SOFT, align="centre", wrap=True)
        widgets.button(
            canvas,
            f"learn:{game.id}",
            box((rect.centerx, rect.bottom - 28), rect.w, 44),
            _("Learn {game}", game=game.title),
            learn,
            icon="lesson",
            primary=True,
            default=game.id == catalog.games()[0].id,
        )

    def _set_language(self, code: str) -> None:
        if code != self.app.settings.language:
            self.app.switch_language()

    def _learn(self, game: AnyGame) -> None:
        self.back()
        self.app.open(routes.Lesson(game))
