"""Choosing who is playing, adding somebody, and finding another player's page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from common.core.phrase import Phrase
from common.core.record import Player
from common.i18n import _
from common.profile import people
from common.profile.names import number_in
from common.profile.people import Person
from common.screens.owner import may_manage
from common.screens.people.listing import PersonPicker
from common.screens.people.naming import ask_if_same, emblem_for_newcomer
from common.session.names import default_name
from common.session.protocol import tidy_name
from common.ui.app import App
from common.ui.kit import Button, Field, Part, Row


class Bird(NamedTuple):
    """A level of bot, which has a page as a person does."""

    id: str

    @property
    def label(self) -> str:
        return default_name(0, self.id)

    @property
    def player(self) -> Player:
        return Player(self.label, self.id)


def within_reach(app: App) -> list[Person]:
    """Whom the user may play as, or edit. On a shared computer a guest has only their own party."""
    listed = app.profile.people
    return listed.listed if may_manage(app) else listed.offered


class PlayerPicker(PersonPicker[Person | Bird]):
    def __init__(
        self,
        app: App,
        levels: Sequence[str],
        play_as: Callable[[Person], object],
        look_at: Callable[[Person | Bird], object],
    ) -> None:
        """`levels` are those of the bots to list. `look_at` is also given whoever is added."""
        playing = app.profile.people.current
        others = [each for each in within_reach(app) if each != playing]
        super().__init__(
            app,
            Phrase("Who is playing?"),
            [playing, *others, *map(Bird, levels)],
            lambda each: play_as(each) if isinstance(each, Person) else look_at(each),
        )
        self._playing = playing
        self._look_at = look_at

    def search_line(self) -> Part:
        words = _("Find a name, or add one")
        field = Field("search", words, self.search, placeholder=words, enter=self._enter)
        return Row(field.growing(), Button("add", _("Add"), self._add, icon="plus"))

    def buttons(self) -> Part:
        chosen = self.chosen
        play = self.take if isinstance(chosen, Person) else None
        return Row(
            Button("choose", _("Choose"), play, primary=True, default=False),
            Button("look", _("See their page"), partial(self._show, chosen) if chosen else None),
            Button("back", _("Cancel"), self.back),
            equal=True,
        )

    def note(self, listed: Person | Bird) -> str:
        if isinstance(listed, Bird):
            return _("Bot")
        return _("Playing now") if listed == self._playing else ""

    def _enter(self) -> None:
        if self.chosen:
            self.take()
        else:
            self._add()

    def _show(self, listed: Person | Bird) -> None:
        self.app.pop()
        self._look_at(listed)

    def _add(self) -> None:
        name = tidy_name(self.search.value)
        if not name or number_in(name):
            self.controls.focus_on("search")
            self.app.notify(_("Type the new player's name first."))
        elif listed := self.app.profile.people.named(name):
            ask_if_same(self.app, listed, partial(self._show, listed), partial(self._add_new, name))
        else:
            self._add_new(name)

    def _add_new(self, name: str) -> None:
        person = Person.new(name, emblem_for_newcomer(self.app.profile.people, []))
        self.app.profile.write(people.add, person)
        self._show(person)
