"""What a newcomer is asked, once: their name, and whether they would like a lesson."""

from functools import partial

from common import catalog
from common.features.title.parts import CARD, Raised, draw_front, game_card, language_button
from common.i18n import _
from common.plugin.manifest import manifest
from common.profile import people
from common.screens import routes
from common.screens.introductions import mark_introduced
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    LABEL,
    SUBHEADING,
    Button,
    Column,
    Field,
    Image,
    Part,
    Row,
    Space,
    Text,
    in_the_middle,
)
from common.ui.layout import GAP, MARGIN, TIGHT
from common.ui.portraits import portrait
from common.ui.scene import Scene
from common.ui.widgets import Action

_NAME, _LESSONS = "name", "lessons"  # in `settings.introduced`


def greet(app: App) -> None:
    """Welcome whoever has not been. Guests of a shared computer give their names at their seats."""
    asked, listed = app.settings.introduced, app.profile.people
    asks_name = _NAME not in asked and not listed.current.name and not listed.shared
    if asks_name or _LESSONS not in asked:
        app.push(Welcome(app, asks_name=asks_name))


class Welcome(Scene):
    def __init__(self, app: App, *, asks_name: bool) -> None:
        from common.screens.people.naming import SeatName  # every later launch is sooner without it

        super().__init__(app)
        self._games = [manifest(game) for game in catalog.games() if manifest(game).load_lesson]
        self._name = SeatName(app.profile.people.current) if asks_name else None

    @property
    def title(self) -> str:
        return _("Spring Table")

    def draw(self, canvas: Canvas) -> None:
        cards = []
        for game in self._games:
            learn = partial(self._leave, self.app.link(routes.Lesson(game)))
            label, first = _("Learn {game}", game=game.title), game is self._games[0] and not self._name
            button = Button(f"learn:{game.id}", label, learn, icon="lesson", primary=True, default=first)
            cards.append(game_card(game, learn, button))
        offer = Text(_("New to these games? Learn one in five minutes, by playing it."), LABEL)
        later = Button(
            "not now",
            _("Skip the lesson"),
            self.back,
            icon="next",
            tip=_("The lessons are always in the menu."),
        )
        body = Column(
            self._name_question(),
            in_the_middle(Row(*cards, gap=MARGIN)),
            _strip(offer.growing(), later),
            gap=GAP,
        )
        draw_front(canvas, body, Row(Space(), language_button(self.app)))

    def back(self) -> None:
        self._leave(lambda: None)

    def _name_question(self) -> Part | None:
        if not self._name:
            return None
        question, onward = (
            _("What is your name?"),
            partial(self.controls.focus_on, f"learn:{self._games[0].id}"),
        )
        optional = _("You can leave this empty")
        field = Field("name", question, self._name.field, placeholder=optional, enter=onward, default=True)
        return _strip(
            Image(portrait(self._name.player, 0), 40), Text(question, SUBHEADING), Space(0), field.growing()
        )

    def _leave(self, then: Action) -> None:
        """Whichever way is taken, a name that has been typed is kept."""
        from common.screens.people.naming import identify

        def go_on() -> None:
            if self._name and self._name.person:
                self.app.profile.write(people.choose, self._name.person.id)
            self.app.pop()
            for each in {_NAME, _LESSONS}.difference(self.app.settings.introduced):
                mark_introduced(self.app, each)
            then()

        identify(self.app, [self._name] if self._name else [], go_on)


def _strip(*parts: Part) -> Part:
    line = Row(Space(0), *parts, align="middle")
    return in_the_middle(Raised(line, margin=TIGHT + 2), 2 * CARD + MARGIN)
