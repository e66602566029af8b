"""Asking whether somebody is one of the listed people of their name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from common.core.phrase import Phrase
from common.i18n import _, say, sentence
from common.profile import people
from common.profile.people import Person
from common.screens.dialog import CANCEL, Dialog, Option, buttons
from common.session.names import short
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import CAPTION, LABEL, Column, Image, Part, Row, Text, draw_sheet
from common.ui.layout import WIDE
from common.ui.portraits import portrait

_MOST_SHOWN = 5


class NamesakeQuestion(Dialog):
    """Each is shown with their emblem and their last game. Enter never picks one of several."""

    def __init__(
        self,
        app: App,
        namesakes: Sequence[Person],
        same: Callable[[Person], object],
        other: Callable[[], object],
        *,
        text: Phrase | None = None,
        may_cancel: bool = True,
    ) -> None:
        self._shown = shown = namesakes[:_MOST_SHOWN]
        options = [
            Option(f"same:{index}" if index else "same", Phrase("The same person"), partial(same, each))
            for index, each in enumerate(shown)
        ]
        options += [Option("other", Phrase("Somebody else"), other), *([CANCEL] if may_cancel else [])]
        title = Phrase("The same {name}?", name=short(shown[0].name, 14))
        if len(shown) > 1:
            title = Phrase("One of these players?")
        if len(namesakes) > len(shown):
            text = text or Phrase("More players have this name. To find one, type it with their number.")
        super().__init__(app, title, text or Phrase("This name is already on the list of players."), options)
        self.controls.focus_on(options[-1].id if len(shown) > 1 or not may_cancel else "same")
        self.load(self._show_visits, lambda db: {each.id: people.last_game(db, each.id) for each in shown})

    def _show_visits(self, visits: Mapping[str, datetime | None]) -> None:
        self._visits = visits

    def draw(self, canvas: Canvas) -> None:
        answers, count = buttons(self._options), len(self._shown)
        if count > 1:
            answers[0] = replace(answers[0], primary=False)
        body = Column(
            Text(sentence(self._text), align="centre"),
            Column(*map(self._line, self._shown, answers)),
            Row(*answers[count:], equal=True),
            gap=WIDE,
        )
        draw_sheet(canvas, say(self._title), body)

    def _line(self, person: Person, answer: Part) -> Part:
        ended = self._visits[person.id]
        visit = _("Last played {date}", date=f"{ended.astimezone():%Y-%m-%d}") if ended else _("No games yet")
        words = Column(Text(person.name, LABEL, lines=1), Text(visit, CAPTION, lines=1), gap=0)
        return Row(Image(portrait(person.player, 0), 44), words.growing(), answer, align="middle")
