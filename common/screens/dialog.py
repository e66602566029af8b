"""A message, a question or a menu over another screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from common.core.phrase import Phrase
from common.i18n import _, say, sentence
from common.saves.files import readable
from common.saves.shared import show_folder
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    MARGIN,
    TIGHT,
    WIDE,
    bottom,
    box,
    column,
    columns,
    inset,
    row,
    rows,
    span,
    top,
)
from common.ui.scene import Scene
from common.ui.widgets import PAPER_MARGIN, Action

if TYPE_CHECKING:  # the menu opens sooner without it
    from common.plugin.guide import Picture

_TITLE = 44
_PICTURE = 372  # the width of a card's


@dataclass(frozen=True)
class Option:
    """Something on offer. Its target is named after its icon; without one, `option:0` and so on."""

    label: Phrase
    action: Action = lambda: None
    icon: str = ""


CANCEL = Option(Phrase("Cancel"))


def draw_options(canvas: Canvas, places: Sequence[FRect], options: Sequence[Option]) -> None:
    """A button in each place. The first has the focus."""
    for index, (place, option) in enumerate(zip(places, options, strict=True)):
        key, label = option.icon or f"option:{index}", say(option.label)
        widgets.button(canvas, key, place, label, option.action, icon=option.icon, primary=not index)


class _Popup(Scene):
    """Taking an option closes it first. Esc only closes it."""

    overlay = True

    def __init__(self, app: App, title: Phrase, options: Sequence[Option]) -> None:
        super().__init__(app)
        self._title = title
        self._options = [Option(each.label, partial(self._take, each), each.icon) for each in options]

    def _take(self, option: Option) -> None:
        self.app.pop()
        option.action()


class Dialog(_Popup):
    """A few words, and the answers in a row. Esc takes the one at `escape`."""

    def __init__(
        self, app: App, title: Phrase, text: Phrase, options: Sequence[Option] = (), *, escape: int = -1
    ) -> None:
        super().__init__(app, title, options or [Option(Phrase("OK"))])
        self._text = text
        self._escape = escape
        click = None if app.pointer.keyboard else app.pointer.last_click
        self._asked_at = click[1] if click else None

    def draw(self, canvas: Canvas) -> None:
        text, size, width, count = sentence(self._text), theme.BODY + 1, 560, len(self._options)
        height = min(canvas.measure(text, size, width=width - 2 * PAPER_MARGIN).y + GAP, 380)
        shift = self._clear_of_the_click(box(canvas.rect.center, width, height + 164))
        room = widgets.sheet_of_paper(canvas, width, height + 164, say(self._title), shift=shift)
        canvas.text(text, top(room, height), size, align="centre", wrap=True)
        answers = box(bottom(room, BUTTON).center, min(room.w, 220 * count), BUTTON)
        draw_options(canvas, columns(answers, count, GAP + TIGHT), self._options)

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
        height, note = span(len(self._options), BUTTON), BUTTON if self._note else 0
        room = widgets.sheet_of_paper(canvas, 380, height + note + 100, say(self._title))
        draw_options(canvas, rows(top(room, height), len(self._options)), self._options)
        if self._note:
            foot = bottom(room, note).move(0, TIGHT)
            canvas.text(say(self._note), foot, theme.SMALL, theme.SOFT, align="centre", wrap=True)


class Card(_Popup):
    """A picture, with a few words and a column of options beside it."""

    def __init__(
        self, app: App, title: Phrase, words: Phrase, picture: "Picture", options: Sequence[Option]
    ) -> None:
        super().__init__(app, title, options)
        self._words = words
        self._picture = picture

    def draw(self, canvas: Canvas) -> None:
        count = len(self._options)
        room = widgets.sheet_of_paper(canvas, 820, max(420, 278 + span(count, BUTTON)))
        picture, side = row(room, _PICTURE, FILL, gap=PAPER_MARGIN)
        title, words, buttons = column(side, _TITLE, FILL, span(count, BUTTON))
        title, corner = row(title, FILL, widgets.ICON_BUTTON)
        widgets.button(canvas, "back", top(corner, corner.w - 2), "", self.back, icon="close", tip=_("Close"))
        self._picture(canvas, picture)
        canvas.text(say(self._title), title, theme.HEADING, bold=True)
        canvas.text(say(self._words), words, theme.BODY + 2, wrap=True, valign="top")
        draw_options(canvas, rows(buttons, count), self._options)


def ask_first(app: App, title: Phrase, text: Phrase, destroy: Option) -> None:
    """Enter and Esc both keep things as they are."""
    dialog = Dialog(app, title, text, [destroy, CANCEL])
    dialog.controls.focus_on("option:1")
    app.push(dialog)


def report_saved(app: App, title: Phrase, path: Path) -> None:
    """Say where a file has been saved, and offer to open its folder."""

    def show() -> None:
        try:
            show_folder(path.parent)
        except OSError:
            app.notify(_("No file manager was found. The folder is {path}", path=readable(path.parent)))

    options = [Option(Phrase("OK")), Option(Phrase("Open the folder"), show)]
    app.push(Dialog(app, title, Phrase("Saved as {path}", path=readable(path)), options, escape=0))
