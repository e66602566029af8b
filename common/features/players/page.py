"""Everybody who has played here: choose who is playing, and add, rename, merge or remove somebody."""

from functools import partial

from pygame import FRect

from common import catalog
from common.core.phrase import Phrase
from common.core.players import NAME_LENGTH
from common.features.players import model
from common.i18n import _, say
from common.profile import merging, people
from common.profile.names import number_in
from common.profile.people import People, Person
from common.profile.ratings import Rating
from common.screens.dialog import CANCEL, Dialog, Option, ask_first
from common.screens.lists import GUTTER
from common.screens.people.emblems import draw_emblems
from common.screens.people.listing import Listing, PersonPicker
from common.screens.people.naming import ask_if_same, emblem_for_newcomer
from common.screens.people.rating import draw_rating
from common.session.names import short
from common.session.protocol import tidy_name
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.field import TextField
from common.ui.layout import BIG_BUTTON, BUTTON, CAPTION, FILL, WIDE, centred, column, columns, inset, row
from common.ui.portraits import portrait
from common.ui.scene import Scene, ask_profile


class PlayersPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listing = Listing([])
        self._opened: Person | None = app.profile.people.current  # whom the card shows
        self._wanted: Person | None = None  # whom to show as soon as the list has them
        self._name = TextField()
        self._renaming: tuple[str, str] | None = None  # the id and name that the field began with
        self.load(self._show_people, people.load)
        self._ask_for_ratings(self._opened.id)

    def _show_people(self, listed: People) -> None:
        self._people, self._playing = listed, listed.current
        self._everybody = [self._playing, *(each for each in listed.listed if each.id != self._playing.id)]
        if self._wanted and listed.get(self._wanted.id):
            self._opened, self._wanted = self._wanted, None
        self._listing.show(self._everybody, listed.get(self._opened.id) if self._opened else None)

    def _ask_for_ratings(self, person_id: str) -> None:
        self._asked_about = person_id
        self.load(self._show_ratings, lambda db: (person_id, model.ratings_of(db, person_id)))

    def _show_ratings(self, answer: tuple[str, dict[str, Rating]]) -> None:
        self._rated_person, self._ratings = answer

    def prepare(self, screen: FRect) -> None:
        self._listing.prepare()
        chosen = self._listing.chosen
        if chosen and (chosen.id, chosen.name) != self._renaming:
            self._renaming = chosen.id, chosen.name
            self._name = TextField(chosen.name, NAME_LENGTH)
        if chosen and chosen.id != self._asked_about:
            self._ask_for_ratings(chosen.id)
        self._opened = chosen

    def draw(self, canvas: Canvas) -> None:
        side, card = row(widgets.page(canvas, _("Players"), self.back), 360, FILL, gap=GUTTER)
        head, names = column(side, BUTTON, FILL, gap=10)
        search, add = row(head, FILL, 96)
        self._listing.draw(canvas, names, self._enter, self._note)
        self._listing.search.draw(canvas, "search", search, _("Find a name, or add one"), self._enter)
        widgets.button(canvas, "add", add, _("Add"), self._add, icon="plus")
        canvas.panel(card)
        if self._opened:
            self._draw_card(canvas, inset(card, 22), self._opened)
        else:
            words = _("Press Add to put {name} on the list.", name=short(self._listing.search.value, 20))
            canvas.text(words, inset(card, 22), theme.LARGE, theme.SOFT, align="centre", wrap=True)

    def _note(self, person: Person) -> str:
        return _("Playing now") if person.id == self._playing.id else ""

    def _draw_card(self, canvas: Canvas, room: FRect, person: Person) -> None:
        head, emblems, games, _space, changes, play = column(
            room, 128, 58, 104, FILL, BUTTON, BIG_BUTTON, gap=WIDE
        )
        face, words = row(head, head.h, FILL, gap=22)
        canvas.image(portrait(person.player, 0), face)
        title, line, note = column(centred(words, height=124), 44, BUTTON, FILL, gap=6)
        canvas.text(person.label, title, theme.TITLE, bold=True, elide=True)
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
        draw_emblems(canvas, emblems, 1, person.emblem, partial(self._set_emblem, person))
        for cell, game in zip(columns(games, len(catalog.GAME_IDS)), catalog.games(), strict=True):
            if self._rated_person == person.id:
                draw_rating(canvas, cell, self._ratings[game.id], say(game.title))
        merge, remove = columns(changes, 2)
        ask_merge = partial(self._pick_twin, person) if len(self._everybody) > 1 else None
        tip = _("For one person who is on the list twice")
        widgets.button(canvas, "merge", merge, _("Merge with…"), ask_merge, icon="people", tip=tip)
        ask_remove = partial(self._ask_remove, person) if person.name or person.last_played else None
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
        self.app.profile.write(people.choose, person.id)
        self.app.pop()

    def _add(self) -> None:
        name = tidy_name(self._listing.search.value)
        if not name or number_in(name):
            self.controls.focus_on("search")
            self.app.notify(_("Type the new player's name first."))
        elif listed := self._people.named(name):
            ask_if_same(self.app, listed, partial(self._open, listed), partial(self._add_new, name))
        else:
            self._add_new(name)

    def _add_new(self, name: str) -> None:
        person = Person.new(name, emblem_for_newcomer(self._people, []))
        self.app.profile.write(people.add, person)
        self._open(person)

    def _open(self, person: Person) -> None:
        self._listing.search.clear()
        self._wanted = person
        self._show_people(self._people)
        self.controls.focus_on("choose")

    def _set_emblem(self, person: Person, emblem: str) -> None:
        self.app.profile.write(people.set_emblem, person.id, emblem)

    def _rename(self, person: Person) -> None:
        def rename() -> None:
            self.app.profile.write(people.rename, person.id, name)
            self._open(person)

        name = tidy_name(self._name.value)
        if (listed := self._people.named(name)) and listed.id != person.id:
            ask_if_same(self.app, listed, partial(self._ask_merge, person, listed), rename)
        elif name and not number_in(name):
            rename()

    def _pick_twin(self, person: Person) -> None:
        others = [other for other in self._everybody if other.id != person.id]
        title = Phrase("Who else is {name}?", name=short(person.label, 12))
        self.app.push(PersonPicker(self.app, title, others, partial(self._ask_merge, person)))

    def _ask_merge(self, person: Person, other: Person) -> None:
        ask = partial(self._confirm_merge, person, other)
        ask_profile(self.app, lambda db: len(merging.games_together(db, person.id, other.id)), ask)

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
            Option("first", Phrase("{name}", name=names[0]), partial(self._merge, other, person)),
            Option("second", Phrase("{name}", name=names[1]), partial(self._merge, person, other)),
        ]
        dialog = Dialog(self.app, Phrase("Merge these two?"), text, [*options, CANCEL])
        dialog.controls.focus_on(CANCEL.id)
        self.app.push(dialog)

    def _merge(self, person: Person, into: Person) -> None:
        self.app.profile.write(merging.merge, person.id, into.id)
        self._open(into)

    def _ask_remove(self, person: Person) -> None:
        ask_first(
            self.app,
            Phrase("Remove {name}?", name=short(person.label)),
            Phrase(
                "Their name, ratings, standings, daily gardens and puzzles go for good. "
                "Their games stay in the history without their name, and nobody else's rating changes."
            ),
            Option("remove", Phrase("Remove"), partial(model.remove, self.app.profile, person.id)),
        )
