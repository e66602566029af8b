"""The list of everybody, with each one's games and last visit, by which namesakes can be told apart."""

from functools import partial

from pygame import FRect

from common.core.players import NAME_LENGTH, as_read
from common.features.players import model
from common.features.players.model import Visits
from common.features.players.page import Asked, PlayerPage
from common.features.players.picker import within_reach
from common.i18n import _, ngettext
from common.profile.people import Person
from common.screens import lists
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.field import TextField
from common.ui.kit import CAPTION, LABEL, Clickable, Column, Field, Image, Part, Row, Text, draw_page
from common.ui.portraits import portrait
from common.ui.scene import Scene
from common.ui.scroll import Scroll

_WIDTH, _EMBLEM = 720, 34


class EverybodyPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._search = TextField(limit=NAME_LENGTH)
        self._sought, self._scroll = "", Scroll()
        self._found: list[Person] = []
        self._visits: dict[str, Visits] = {}
        self.load(partial(setattr, self, "_visits"), model.visits)

    def prepare(self, screen: FRect) -> None:
        if (sought := as_read(self._search.value)) != self._sought:
            self._sought, self._scroll = sought, Scroll()
        known = [each for each in within_reach(self.app) if each.name or each.last_played]
        self._found = [each for each in known if not sought or sought in as_read(each.label)]

    def draw(self, canvas: Canvas) -> None:
        found, words = self._found, _("Find a name")
        first = partial(self._open, found[0]) if found else None
        search = Field("search", words, self._search, placeholder=words, enter=first)
        rows = (
            lists.Scrolling("person", self._scroll, len(found), self._line)
            if found
            else lists.nothing(
                _("Nobody here has that name.") if self._sought else _("Nobody has played yet.")
            )
        )
        draw_page(canvas, _("Everybody who has played"), self.back, Column(search, rows).growing(), _WIDTH)

    def _line(self, index: int) -> Part:
        person = self._found[index]
        games, last = self._visits.get(person.id, Visits(0, None))
        note = ngettext("{count} game", "{count} games", games)
        if last:
            note += " · " + _("Last played {date}", date=f"{last.astimezone():%Y-%m-%d %H:%M}")
        face = Row(
            Image(portrait(person.player, 0), _EMBLEM),
            Text(person.label, LABEL, lines=1).growing(),
            Text(note, CAPTION, lines=1),
            align="middle",
        )
        return Clickable(f"person:{index}", f"{person.label}, {note}", partial(self._open, person), face)

    def _open(self, person: Person) -> None:
        self.app.push(PlayerPage(self.app, Asked(person.id), from_list=True))
