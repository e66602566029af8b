"""People to choose from, under a field that finds one."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from pygame import FRect

from common.core.phrase import Phrase
from common.core.players import NAME_LENGTH, as_read
from common.core.record import Player
from common.i18n import _, say
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.field import TextField
from common.ui.kit import CAPTION, LABEL, Button, Column, Field, Image, Painted, Part, Row, Text, draw_sheet
from common.ui.layout import GAP, inset
from common.ui.portraits import portrait
from common.ui.scene import Scene

_ROW, _EMBLEM = 48, 38
_PICKER, _LIST = 480, 340  # its width, and its list's height


class Listed(Protocol):
    """A person, or a bot."""

    @property
    def label(self) -> str: ...

    @property
    def player(self) -> Player: ...


T = TypeVar("T", bound=Listed)


class PersonPicker(Scene, Generic[T]):
    overlay = True

    def __init__(self, app: App, title: Phrase, people: Sequence[T], pick: Callable[[T], object]) -> None:
        super().__init__(app)
        self.search = TextField(limit=NAME_LENGTH)
        self._title = title
        self._people = self._found = people
        self._pick = pick
        self._chooser = Chooser("people", _ROW)
        self._sought = ""

    @property
    def chosen(self) -> T | None:
        return self._found[self._chooser.index] if self._found else None

    def prepare(self, screen: FRect) -> None:
        if (sought := as_read(self.search.value)) != self._sought:
            self._sought, self._found = (
                sought,
                [each for each in self._people if sought in as_read(each.label)],
            )
            self._chooser.reset()

    def draw(self, canvas: Canvas) -> None:
        body = Column(self.search_line(), Painted(self._draw_list, tall=_LIST), self.buttons())
        draw_sheet(canvas, say(self._title), body, _PICKER)

    def search_line(self) -> Part:
        return Field("search", _("Find a name"), self.search, placeholder=_("Find a name"), enter=self.take)

    def buttons(self) -> Part:
        choose = Button(
            "choose", _("Choose"), self.take if self.chosen else None, primary=True, default=False
        )
        return Row(choose, Button("back", _("Cancel"), self.back), equal=True)

    def note(self, listed: T) -> str:
        """What stands after a name."""
        return ""

    def nobody_found(self) -> str:
        return _("Nobody here has that name.")

    def take(self) -> None:
        if chosen := self.chosen:
            self.app.pop()
            self._pick(chosen)

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        found = self._found
        lines = self._chooser.rows(
            canvas,
            rect,
            len(found),
            self.take,
            label=say(self._title),
            row_label=lambda index: found[index].label,
        )
        for index, line in lines:
            each = found[index]
            name, note = Text(each.label, LABEL, lines=1), Text(self.note(each), CAPTION, lines=1)
            face = Image(portrait(each.player, 0), _EMBLEM)
            Row(face, name.growing(), note, align="middle").draw(canvas, inset(line, GAP, 0))
        if not found:
            Text(self.nobody_found(), colour=theme.SOFT, align="centre").draw(canvas, rect)
