"""A message, a question or a menu over another screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from common.core.phrase import Phrase
from common.i18n import _, say, sentence
from common.saves.files import readable
from common.saves.shared import show_folder
from common.screens.owner import may_manage
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    HEADING,
    LONE_BUTTON,
    NARROW_SHEET,
    WIDE_SHEET,
    Button,
    Column,
    Painted,
    Part,
    Row,
    Space,
    Text,
    Unspoken,
    draw_sheet,
    in_the_middle,
    sheet_rect,
)
from common.ui.layout import (
    BUTTON,
    GAP,
    MARGIN,
    TIGHT,
    WIDE,
    bottom,
    inset,
)
from common.ui.scene import Scene
from common.ui.widgets import Action

if TYPE_CHECKING:  # the menu opens sooner without it
    from common.plugin.guide import Picture

_PICTURE = 372  # the width of a card's
_MOST_LINES = 16


@dataclass(frozen=True)
class Option:
    """Something on offer in a dialog or a menu."""

    id: str
    label: Phrase
    action: Action = lambda: None
    icon: str = ""


CANCEL = Option("cancel", Phrase("Cancel"))


def buttons(options: Sequence[Option], *, stress: bool = True) -> list[Button]:
    """A button for each option. With `stress`, the first stands out and has the focus."""
    return [
        Button(
            option.id,
            say(option.label),
            option.action,
            icon=option.icon,
            primary=stress and not index,
        )
        for index, option in enumerate(options)
    ]


class _Popup(Scene):
    """Taking an option closes it first. Esc only closes it."""

    overlay = True

    def __init__(self, app: App, title: Phrase, options: Sequence[Option]) -> None:
        super().__init__(app)
        self._title = title
        self._options = [replace(each, action=partial(self._take, each)) for each in options]

    def _take(self, option: Option) -> None:
        self.app.pop()
        option.action()


class Dialog(_Popup):
    """A few words, and the answers in a row. Esc takes the one at `escape`."""

    def __init__(
        self,
        app: App,
        title: Phrase,
        text: Phrase,
        options: Sequence[Option] = (),
        *,
        escape: int = -1,
        stress: bool = True,
    ) -> None:
        super().__init__(app, title, options or [Option("ok", Phrase("OK"))])
        self._text = text
        self._escape, self._stress = escape, stress
        click = None if app.pointer.keyboard else app.pointer.last_click
        self._asked_at = click[1] if click else None

    def draw(self, canvas: Canvas) -> None:
        answers: Part = Row(*buttons(self._options, stress=self._stress), gap=GAP + TIGHT, equal=True)
        if len(self._options) == 1:
            answers = in_the_middle(answers, LONE_BUTTON)
        title, words = say(self._title), Text(sentence(self._text), align="centre", lines=_MOST_LINES)
        body = Column(words, answers, gap=MARGIN)
        draw_sheet(canvas, title, body, shift=self._clear_of_the_click(sheet_rect(canvas, title, body)))

    def back(self) -> None:
        self._options[self._escape].action()

    def _clear_of_the_click(self, sheet: FRect) -> float:
        """How far down to move the sheet, so that a second click, however slow, cannot answer it."""
        answers = bottom(inset(sheet, 0, MARGIN), BUTTON).inflate(0, 2 * WIDE)
        if self._asked_at is None or not answers.collidepoint(self._asked_at):
            return 0
        return min(self._asked_at.y - answers.top, self._asked_at.y - answers.bottom, key=abs)


class Actions(_Popup):
    """A column of things to do, such as the pause menu."""

    def __init__(
        self, app: App, title: Phrase, options: Sequence[Option], note: Phrase | None = None
    ) -> None:
        super().__init__(app, title, options)
        self._note = note

    def draw(self, canvas: Canvas) -> None:
        note = Text(say(self._note), CAPTION, align="centre") if self._note else None
        draw_sheet(
            canvas, say(self._title), Column(Column(*buttons(self._options)), note, gap=WIDE), NARROW_SHEET
        )


class OneOf(_Popup):
    """A column of equal answers, such as people. None is stressed, and Enter cancels."""

    def __init__(self, app: App, title: Phrase, options: Sequence[Option]) -> None:
        super().__init__(app, title, [*options, CANCEL])

    def draw(self, canvas: Canvas) -> None:
        *answers, cancel = (replace(button, primary=False) for button in buttons(self._options))
        body = Column(Column(*answers), replace(cancel, default=True), gap=WIDE)
        draw_sheet(canvas, say(self._title), body, NARROW_SHEET)


class Card(_Popup):
    """A picture, with a few words and a column of options beside it."""

    def __init__(
        self, app: App, title: Phrase, words: Phrase, picture: "Picture", options: Sequence[Option]
    ) -> None:
        super().__init__(app, title, options)
        self._words = words
        self._picture = picture

    def draw(self, canvas: Canvas) -> None:
        close = Button("back", _("Close"), self.back, icon="close", icon_only=True)
        heading = Row(Text(say(self._title), HEADING).growing(), close, align="top")
        side = Column(heading, Text(say(self._words)), Space(), Column(*buttons(self._options)))
        body = Row(Unspoken(Painted(self._picture, wide=_PICTURE, shape=1)), side.growing(), gap=MARGIN)
        draw_sheet(canvas, "", body, WIDE_SHEET)


def ask_first(app: App, title: Phrase, text: Phrase, destroy: Option) -> None:
    """Enter and Esc both keep things as they are."""
    dialog = Dialog(app, title, text, [destroy, CANCEL])
    dialog.controls.focus_on(CANCEL.id)
    app.push(dialog)


def report_saved(app: App, title: Phrase, path: Path) -> None:
    """Say where a file has been saved, and offer to open its folder."""

    def show() -> None:
        try:
            show_folder(path.parent)
        except OSError:
            app.notify(_("No file manager was found. The folder is {path}", path=readable(path.parent)))

    options = [Option("ok", Phrase("OK"))]
    if may_manage(app):  # a guest is not led out to the files
        options.append(Option("folder", Phrase("Open the folder"), show))
    app.push(Dialog(app, title, Phrase("Saved as {path}", path=readable(path)), options, escape=0))
