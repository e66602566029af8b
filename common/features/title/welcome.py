"""What a newcomer is asked, once: their name, and whether they would like a lesson."""

from functools import partial
from typing import Any

from common import catalog
from common.features.title.parts import CARD, SPACING, Raised, draw_front, game_card, language_button
from common.i18n import _
from common.plugin.manifest import Manifest, manifest
from common.profile import people
from common.screens import routes
from common.screens.introductions import mark_introduced
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    HEADING,
    LABEL,
    NARROW_SHEET,
    Button,
    Column,
    Field,
    Image,
    Row,
    Space,
    Text,
    in_the_middle,
)
from common.ui.layout import GAP, MARGIN, WIDE
from common.ui.portraits import portrait
from common.ui.scene import Scene

_NAME, _LESSONS = "name", "lessons"  # in `settings.introduced`


def greet(app: App) -> None:
    """Ask whatever has not been asked before. Guests of a shared computer give names at their seats."""
    asked, listed = app.settings.introduced, app.profile.people
    games = [manifest(game) for game in catalog.games() if manifest(game).load_lesson]
    if _NAME not in asked and not listed.current.name and not listed.shared:
        app.push(NameQuestion(app))
    elif _LESSONS not in asked and games:
        app.push(Welcome(app, games))


class NameQuestion(Scene):
    def __init__(self, app: App) -> None:
        from common.screens.people.naming import SeatName  # every later launch is sooner without it

        super().__init__(app)
        self._name = SeatName(app.profile.people.current)

    def draw(self, canvas: Canvas) -> None:
        question = _("What is your name?")
        note = _("It goes on your seat and your results, and you can change it later.")
        field = Field("name", question, self._name.field, enter=self._take, default=True, size=theme.LARGE)
        take = self._take if self._name.typed else None
        form = Column(
            Text(question, HEADING, align="centre"),
            Row(Image(portrait(self._name.player, 0), 56), field.growing(), align="middle"),
            Text(note, colour=theme.SOFT, align="centre"),
            Row(
                Button("done", _("That is me"), take, icon="check", primary=True, default=False),
                Button("skip", _("Skip"), self.back),
                equal=True,
            ),
            gap=WIDE,
        )
        body = Column(in_the_middle(Raised(form, margin=MARGIN), NARROW_SHEET))
        draw_front(canvas, body, Row(Space(), language_button(self.app)))

    def back(self) -> None:
        self.app.pop()
        mark_introduced(self.app, _NAME)
        greet(self.app)

    def _take(self) -> None:
        from common.screens.people.naming import identify

        def go_on() -> None:
            if self._name.person:
                self.app.profile.write(people.choose, self._name.person.id)
            self.back()

        identify(self.app, [self._name], go_on)


class Welcome(Scene):
    def __init__(self, app: App, games: list[Manifest[Any, Any, Any]]) -> None:
        super().__init__(app)
        self._games = games

    def draw(self, canvas: Canvas) -> None:
        cards = []
        for game in self._games:
            learn, label = partial(self._learn, game), _("Learn {game}", game=game.title)
            first = game is self._games[0]
            button = Button(f"learn:{game.id}", label, learn, icon="lesson", primary=True, default=first)
            cards.append(game_card(game, learn, button))
        offer = Text(
            _("New to these games? Learn one in five minutes, by playing it."), LABEL, align="centre"
        )
        later = Button(
            "not now", _("Not now"), self.back, icon="next", tip=_("The lessons are always in the menu.")
        )
        foot = Raised(Row(offer.growing(), later, align="middle"), margin=GAP)
        body = Column(
            in_the_middle(Row(*cards, gap=MARGIN)), in_the_middle(foot, 2 * CARD + MARGIN), gap=SPACING
        )
        draw_front(canvas, body, Row(Space(), language_button(self.app)))

    def back(self) -> None:
        self.app.pop()
        mark_introduced(self.app, _LESSONS)

    def _learn(self, game: Manifest[Any, Any, Any]) -> None:
        self.back()
        self.app.open(routes.Lesson(game))
