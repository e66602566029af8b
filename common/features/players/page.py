"""Everybody who has played here: choose who is playing, and add, rename, merge or remove somebody."""

from collections import Counter
from functools import partial

from pygame import FRect

from common import catalog
from common.core.phrase import Phrase
from common.core.players import EMBLEMS, NAME_LENGTH
from common.core.record import Player
from common.features.history.lists import GUTTER
from common.features.players.chart import draw_rating
from common.features.players.rated import RatedPage
from common.i18n import _, say
from common.screens.dialog import CANCEL, Dialog, Option, ask_first
from common.screens.people.emblems import draw_emblems
from common.screens.people.listing import Listing, PersonPicker
from common.session.names import short
from common.session.protocol import tidy_name
from common.storage import people
from common.storage.people import People, Person
from common.storage.ratings import Ratings
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.field import TextField
from common.ui.layout import BIG_BUTTON, BUTTON, CAPTION, FILL, WIDE, centred, column, columns, inset, row
from common.ui.portraits import portrait


class PlayersPage(RatedPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listing = Listing([])
        self._everybody: list[Person] = []
        self._playing = people.current(app.settings, self.people)
        self._opened: Person | None = None  # whom the card shows
        self._name = TextField()
        self._renaming: tuple[str, str] | None = None  # the id and name that the field began with

    def read_people(self) -> People:
        return people.adopt(self.records.entries)

    def refresh(self, ratings: Ratings) -> None:
        self._playing = people.current(self.app.settings, self.people)
        others = [person for person in self.people.listed if person.id != self._playing.id]
        self._everybody = [self._playing, *others]
        self._listing.show(self._everybody, self._opened)

    def prepare(self, screen: FRect) -> None:
        super().prepare(screen)
        self._listing.prepare()
        chosen = self._listing.chosen
        if chosen and (chosen.id, chosen.name) != self._renaming:
            self._renaming = chosen.id, chosen.name
            self._name = TextField("" if chosen.unnamed else chosen.name, NAME_LENGTH)
        self._opened = chosen

    def draw(self, canvas: Canvas) -> None:
        if not (ratings := self.ratings):
            self.draw_waiting(canvas, _("Players"))
            return
        side, card = row(widgets.page(canvas, _("Players"), self.back), 360, FILL, gap=GUTTER)
        head, names = column(side, BUTTON, FILL, gap=10)
        search, add = row(head, FILL, 96)
        self._listing.draw(canvas, names, self._enter, self._note)
        self._listing.search.draw(canvas, "search", search, _("Find a name, or add one"), self._enter)
        widgets.button(canvas, "add", add, _("Add"), self._add, icon="plus")
        canvas.panel(card)
        if self._opened:
            self._draw_card(canvas, inset(card, 22), self._opened, ratings)
        else:
            words = _("Press Add to put {name} on the list.", name=short(self._listing.search.value, 20))
            canvas.text(words, inset(card, 22), theme.LARGE, theme.SOFT, align="centre", wrap=True)

    def _note(self, person: Person) -> str:
        return _("Playing now") if person.id == self._playing.id else ""

    def _draw_card(self, canvas: Canvas, room: FRect, person: Person, ratings: Ratings) -> None:
        head, emblems, games, _space, changes, play = column(
            room, 128, 58, 104, FILL, BUTTON, BIG_BUTTON, gap=WIDE
        )
        face, words = row(head, head.h, FILL, gap=22)
        canvas.image(portrait(person.player, 0), face)
        title, line, note = column(centred(words, height=124), 44, BUTTON, FILL, gap=6)
        canvas.text(person.label, title, theme.HEADING + 2, bold=True, elide=True)
        name, button = row(line, FILL, 130)
        rename = partial(self._rename, person) if self._name.value not in ("", person.name) else None
        self._name.draw(canvas, "name", name, _("Your name"), rename)
        widgets.button(canvas, "rename", button, _("Rename"), rename, icon="pencil")
        canvas.text(
            _("A new name keeps all the games and ratings."),
            centred(note, height=CAPTION),
            theme.SMALL,
            theme.SOFT,
        )
        draw_emblems(canvas, emblems, 1, person.emblem or EMBLEMS[0], partial(self._set_emblem, person))
        for cell, game in zip(columns(games, len(catalog.GAME_IDS)), catalog.games(), strict=True):
            draw_rating(canvas, cell, ratings.of(person, game.id), say(game.title))
        merge, remove = columns(changes, 2)
        ask_merge = partial(self._pick_twin, person) if len(self._everybody) > 1 else None
        tip = _("For one person who is on the list twice")
        widgets.button(canvas, "merge", merge, _("Merge with…"), ask_merge, icon="people", tip=tip)
        ask_remove = partial(self._ask_remove, person) if person in self.people.listed else None
        widgets.button(canvas, "remove", remove, _("Remove"), ask_remove, icon="trash")
        label, choose = _("Play as {name}", name=short(person.label, 20)), partial(self._play_as, person)
        widgets.button(
            canvas, "choose", play, label, choose, icon="check", primary=True, default=False, size=theme.LARGE
        )

    def _enter(self) -> None:
        if chosen := self._listing.chosen:
            self._play_as(chosen)
        else:
            self._add()

    def _play_as(self, person: Person) -> None:
        people.make_current(self.app.settings, person)
        self.app.settings_changed()
        self.app.pop()

    def _add(self) -> None:
        if not (name := tidy_name(self._listing.search.value)):
            self.controls.focus_on("search")
            self.app.notify(_("Type the new player's name first."))
            return
        worn = Counter(person.emblem or EMBLEMS[0] for person in self._everybody)
        self._opened = self.people.named(name)
        people.seat([Player(name, emblem=self._opened.emblem or min(EMBLEMS, key=worn.__getitem__))])
        self.look_up()
        self.controls.focus_on("choose")

    def _set_emblem(self, person: Person, emblem: str) -> None:
        people.set_emblem(person, emblem)
        self.look_up()

    def _rename(self, person: Person) -> None:
        name = tidy_name(self._name.value)
        bearer = self.people.named(name)
        if bearer.id != person.id and bearer in self._everybody:
            self._ask_merge(person, bearer)
        elif name:
            people.rename(person, name)
            self._follow(person, name)

    def _pick_twin(self, person: Person) -> None:
        others = [other for other in self._everybody if other.id != person.id]
        title = Phrase("Who else is {name}?", name=short(person.label, 12))
        self.app.push(PersonPicker(self.app, title, others, partial(self._ask_merge, person)))

    def _ask_merge(self, person: Person, other: Person) -> None:
        names = short(person.label, 10), short(other.label, 10)
        text = Phrase(
            "If {first} and {second} are one person, their games count together from now on. "
            "This cannot be undone. Which name stays?",
            first=names[0],
            second=names[1],
        )
        options = [
            Option(Phrase("{name}", name=names[0]), partial(self._merge, other, person)),
            Option(Phrase("{name}", name=names[1]), partial(self._merge, person, other)),
        ]
        dialog = Dialog(self.app, Phrase("Merge these two?"), text, [*options, CANCEL])
        dialog.controls.focus_on("option:2")
        self.app.push(dialog)

    def _merge(self, person: Person, into: Person) -> None:
        people.merge(person, into)
        self._opened = into
        self._follow(person, into.label)

    def _ask_remove(self, person: Person) -> None:
        ask_first(
            self.app,
            Phrase("Remove {name}?", name=short(person.label)),
            Phrase(
                "Their ratings, standings, daily gardens and puzzles go for good. "
                "Their games stay in the history."
            ),
            Option(Phrase("Remove"), partial(self._remove, person)),
        )

    def _remove(self, person: Person) -> None:
        people.remove(person)
        self._follow(person, "")

    def _follow(self, person: Person, name: str) -> None:
        """The names that the next table begins with change as the person's has."""
        settings = self.app.settings
        names = settings.names or [self._playing.label] * (person.id == self._playing.id)
        changed = (name if self.people.named(each).id == person.id else each for each in names)
        settings.names = list(dict.fromkeys(filter(None, changed)))
        self.app.settings_changed()
        self.look_up()
