"""Changing a person's name and emblem, merging them with another, and removing them."""

from collections.abc import Callable
from functools import partial

from common.core.phrase import Phrase
from common.core.players import NAME_LENGTH
from common.features.players import model
from common.features.players.picker import namesake_name
from common.i18n import _
from common.profile import merging, people
from common.profile.names import number_in
from common.profile.people import Person
from common.screens.dialog import CANCEL, Dialog, Option, ask_first
from common.screens.owner import may_manage
from common.screens.people.emblems import draw_emblems
from common.screens.people.listing import PersonPicker
from common.screens.people.naming import ask_if_same
from common.session.names import short
from common.session.protocol import tidy_name
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.field import TextField
from common.ui.kit import CAPTION, Button, Column, Field, Painted, Part, Row, Rule, Text, draw_sheet
from common.ui.layout import TIGHT, WIDE
from common.ui.scene import Scene, ask_profile

_EMBLEMS = 58  # the height of their row


class EditSheet(Scene):
    overlay = True

    def __init__(self, app: App, person: Person, gone: Callable[[], object]) -> None:
        """`gone` is called after a merge or a removal."""
        super().__init__(app)
        self._gone = gone
        self._person = person
        self._name = TextField(person.name, NAME_LENGTH)
        self._emblem = person.emblem

    def draw(self, canvas: Canvas) -> None:
        choose = partial(setattr, self, "_emblem")
        emblems = Painted(
            lambda canvas, rect: draw_emblems(canvas, rect, 1, self._emblem, choose), tall=_EMBLEMS
        )
        name = self._name_field()
        save = Button("save", _("Save"), self._save, primary=True, default=not name)
        answers = Row(save, Button("back", _("Cancel"), self.back), equal=True)
        body = Column(name, emblems, answers, self._managing(), gap=WIDE)
        draw_sheet(canvas, _("Name and emblem") if name else _("Emblem"), body)

    def _name_field(self) -> Part | None:
        """A guest cannot rename somebody who has a name and has played, since that would take their games."""
        if self._person.name and self._person.last_played and not may_manage(self.app):
            return None
        field = Field(
            "name", _("Name"), self._name, placeholder=_("Your name"), enter=self._save, default=True
        )
        return Column(field, Text(_("A new name keeps all the games and ratings."), CAPTION), gap=TIGHT)

    def _managing(self) -> Part | None:
        person, tip = self._person, _("For one person who is on the list twice")
        buttons = []
        if len(self.app.profile.people.by_id) > 1:
            buttons.append(Button("merge", _("Merge with…"), self._pick_twin, icon="people", tip=tip))
        if person.name or person.last_played:
            buttons.append(Button("remove", _("Remove this player"), self._ask_remove, icon="trash"))
        return (
            Column(Rule(), Row(*buttons, equal=True), gap=WIDE) if buttons and may_manage(self.app) else None
        )

    def _save(self) -> None:
        def store(name: str) -> None:
            if name != person.name:
                self.app.profile.write(people.rename, person.id, name)
            if self._emblem != person.emblem:
                self.app.profile.write(people.set_emblem, person.id, self._emblem)
            self.app.pop()

        person, name = self._person, tidy_name(self._name.value)
        if name != person.name and (not name or number_in(name)):
            self.controls.focus_on("name")
            self.app.notify(_("Type a name first."))
        elif (listed := self.app.profile.people.named(name)) and listed.id != person.id:
            same = partial(self._ask_merge if may_manage(self.app) else self._play_as, listed)
            ask_if_same(self.app, listed, same, partial(store, namesake_name(name, self.app.profile.people)))
        else:
            store(name)

    def _play_as(self, listed: Person) -> None:
        """A guest cannot merge, so the games of the two stay apart."""
        self.app.profile.write(people.choose, listed.id)
        self.app.pop()
        self.app.notify(_("{name} is playing now.", name=short(listed.label)))

    def _pick_twin(self) -> None:
        others = [other for other in self.app.profile.people.listed if other.id != self._person.id]
        title = Phrase("Who else is {name}?", name=short(self._person.label, 12))
        self.app.push(PersonPicker(self.app, title, others, self._ask_merge))

    def _ask_merge(self, other: Person) -> None:
        ask = partial(self._confirm_merge, self._person, other)
        ask_profile(self.app, lambda db: len(merging.games_together(db, self._person.id, other.id)), ask)

    def _confirm_merge(self, person: Person, other: Person, games_together: int) -> None:
        names = short(person.label, 10), short(other.label, 10)
        text = Phrase(
            "If {first} and {second} are one person, their games count together from now on. "
            "This cannot be undone. Which name stays?",
            first=names[0],
            second=names[1],
        )
        if games_together:
            text = Phrase(
                "These two have sat at the same table, so they may be two people. Their games against "
                "each other ({count}) would count as nobody's wins, and for no rating.\n{question}",
                count=games_together,
                question=text,
            )
        options = [
            Option("first", Phrase("Keep {name}", name=names[0]), partial(self._merge, other, person)),
            Option("second", Phrase("Keep {name}", name=names[1]), partial(self._merge, person, other)),
        ]
        dialog = Dialog(self.app, Phrase("Merge these two?"), text, [*options, CANCEL], stress=False)
        dialog.controls.focus_on(CANCEL.id)
        self.app.push(dialog)

    def _merge(self, person: Person, into: Person) -> None:
        self.app.profile.write(merging.merge, person.id, into.id)
        self._leave(_("The two are now one player: {name}", name=short(into.label)))

    def _leave(self, message: str) -> None:
        self.app.pop()
        self._gone()
        self.app.notify(message)

    def _ask_remove(self) -> None:
        def remove() -> None:
            model.remove(self.app.profile, self._person.id)
            self._leave(_("{name} has been removed.", name=short(self._person.label)))

        ask_first(
            self.app,
            Phrase("Remove {name}?", name=short(self._person.label)),
            Phrase(
                "Their name, ratings, standings, daily gardens and puzzles go for good. "
                "Their past games stay without their name, and nobody else's rating changes."
            ),
            Option("remove", Phrase("Remove this player"), remove),
        )
