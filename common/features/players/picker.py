"""Choosing who is playing, adding somebody, and finding another player's page."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from common.core.phrase import Phrase
from common.core.players import distinct_name
from common.core.record import Player
from common.i18n import _
from common.profile import people
from common.profile.names import number_in
from common.profile.people import People, Person
from common.screens.owner import may_manage
from common.screens.people.listing import PersonPicker
from common.screens.people.naming import ask_if_same, emblem_for_newcomer
from common.session.names import default_name, short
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


def namesake_name(name: str, listed: People) -> str:
    """For somebody else whose name is taken. Beside "Kim 2" that is "Kim 3", and not "Kim 2 2"."""
    stem = re.sub(r" \d$", "", name)
    return distinct_name(stem, [stem, *(each.name for each in listed.listed)])


class PlayerPicker(PersonPicker[Person]):
    def __init__(
        self, app: App, play_as: Callable[[Person], object], look_at: Callable[[Person], object]
    ) -> None:
        """Whoever is added is playing from then on, and is given to `look_at`."""
        playing = app.profile.people.current
        others = [each for each in within_reach(app) if each != playing]
        super().__init__(app, Phrase("Who is playing?"), [playing, *others], play_as)
        self._playing = playing
        self._look_at = look_at

    def search_line(self) -> Part:
        words = _("Find a name, or add one")
        field = Field("search", words, self.search, placeholder=words, enter=self._enter)
        return Row(field.growing(), Button("add", _("Add"), self._add, icon="plus"))

    def buttons(self) -> Part:
        chosen = self.chosen
        play = self.take if chosen else None
        return Row(
            Button("choose", _("Choose"), play, primary=True, default=False),
            Button("look", _("See their page"), partial(self._show, chosen) if chosen else None),
            Button("back", _("Cancel"), self.back),
            equal=True,
        )

    def note(self, listed: Person) -> str:
        return _("Playing now") if listed == self._playing else ""

    def nobody_found(self) -> str:
        if may_manage(self.app):
            return super().nobody_found()
        return _("Only your party is listed. Press Add, even if you have played here before.")

    def _enter(self) -> None:
        if self.chosen:
            self.take()
        else:
            self._add()

    def _show(self, listed: Person) -> None:
        self.app.pop()
        self._look_at(listed)

    def _add(self) -> None:
        name = tidy_name(self.search.value)
        if not name or number_in(name):
            self.controls.focus_on("search")
            self.app.notify(_("Type the new player's name first."))
        elif listed := self.app.profile.people.named(name):
            other = partial(self._add_new, namesake_name(name, self.app.profile.people))
            ask_if_same(self.app, listed, partial(self._welcome, listed), other)
        else:
            self._add_new(name)

    def _add_new(self, name: str) -> None:
        person = Person.new(name, emblem_for_newcomer(self.app.profile.people, []))
        self.app.profile.write(people.add, person)
        self._welcome(person)

    def _welcome(self, person: Person) -> None:
        self.app.profile.write(people.choose, person.id)
        self._show(person)
        self.app.notify(_("{name} is playing now.", name=short(person.label)))
