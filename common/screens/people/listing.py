"""People to choose from, under a field that finds one."""

from collections.abc import Callable, Sequence

from pygame import FRect

from common.core.phrase import Phrase
from common.core.players import NAME_LENGTH, as_read
from common.i18n import _, say
from common.profile.people import Person
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.field import TextField
from common.ui.kit import Button, Column, Field, Painted, Row, draw_sheet
from common.ui.layout import FILL, GAP, TIGHT, inset, row, square
from common.ui.portraits import portrait
from common.ui.scene import Scene
from common.ui.widgets import Action

_ROW = 48


_PICKER, _PICKER_LIST = 480, 340  # its width, and its list's height


class Listing:
    def __init__(self, people: Sequence[Person]) -> None:
        self.search = TextField(limit=NAME_LENGTH)
        self._chooser = Chooser("people", _ROW)
        self._sought = ""
        self.show(people)

    @property
    def chosen(self) -> Person | None:
        return self._found[self._chooser.index] if self._found else None

    def show(self, people: Sequence[Person], chosen: Person | None = None) -> None:
        """List those of these people whom the search finds, with one of them chosen."""
        self._people, self._sought = people, self.search.value
        sought = as_read(self._sought)
        self._found = [person for person in people if not sought or sought in as_read(person.label)]
        ids = [person.id for person in self._found]
        if chosen and chosen.id in ids:
            self._chooser.choose(ids.index(chosen.id))
        else:
            self._chooser.reset()

    def prepare(self) -> None:
        if self._sought != self.search.value:
            self.show(self._people)

    def draw(
        self, canvas: Canvas, rect: FRect, enter: Action, note: Callable[[Person], str] = lambda person: ""
    ) -> None:
        """All but the field, which its screen places."""
        for index, line in self._chooser.rows(canvas, rect, len(self._found), enter):
            person = self._found[index]
            emblem, name, aside = row(inset(line, GAP, TIGHT), 38, FILL, 110 if note(person) else 0, gap=10)
            canvas.image(portrait(person.player, 0), square(emblem.center, emblem.w))
            canvas.text(person.label, name, theme.BODY, bold=True, elide=True)
            canvas.text(note(person), aside, theme.SMALL, theme.SOFT, align="right")
        if not self._found:
            canvas.text(_("Nobody here has that name."), rect, colour=theme.SOFT, align="centre")


class PersonPicker(Scene):
    overlay = True

    def __init__(
        self, app: App, title: Phrase, people: Sequence[Person], pick: Callable[[Person], object]
    ) -> None:
        super().__init__(app)
        self._title = title
        self._listing = Listing(people)
        self._pick = pick

    def prepare(self, screen: FRect) -> None:
        self._listing.prepare()

    def draw(self, canvas: Canvas) -> None:
        take, find = self._take if self._listing.chosen else None, _("Find a name")
        body = Column(
            Field("search", find, self._listing.search, placeholder=find, enter=self._take),
            Painted(lambda canvas, rect: self._listing.draw(canvas, rect, self._take), tall=_PICKER_LIST),
            Row(
                Button("choose", _("Choose"), take, primary=True, default=False),
                Button("back", _("Cancel"), self.back),
                equal=True,
            ),
        )
        draw_sheet(canvas, say(self._title), body, _PICKER)

    def _take(self) -> None:
        if person := self._listing.chosen:
            self.app.pop()
            self._pick(person)
