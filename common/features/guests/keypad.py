"""Asking for the owner's PIN, and choosing a new one."""

import itertools
from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.core.phrase import Phrase
from common.i18n import _, say
from common.saves import pin
from common.saves.files import cause, readable
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import NARROW_SHEET, Button, Column, Painted, Row, Sized, Text, draw_sheet
from common.ui.layout import BUTTON, GAP, WIDE, centred, columns
from common.ui.scene import Scene
from common.ui.widgets import Action

_DOT = 20
_TRIES = 5  # wrong ones, at which it says what to do


def ask_for_pin(app: App, then: Action) -> None:
    """Go on once the PIN has been entered, or at once if there is none."""
    wrong_tries = itertools.count(1)

    def check(entered: str) -> Phrase | None:
        if not pin.matches(entered):
            if next(wrong_tries) < _TRIES:
                return Phrase("That is not the PIN.")
            return Phrase("Forgotten it? The owner can delete the file {path}", path=readable(pin.path()))
        app.pop()
        then()
        return None

    if pin.is_set():
        app.push(Keypad(app, Phrase("Owner's PIN"), Phrase("Enter its four digits."), check))
    else:
        then()


def choose_pin(app: App, then: Action) -> None:
    """Ask for a new PIN twice, keep it, and go on."""
    title = Phrase("Choose a PIN")

    def first(chosen: str) -> None:
        app.replace(Keypad(app, title, Phrase("Enter the same four digits again."), partial(second, chosen)))

    def second(chosen: str, again: str) -> None:
        if again == chosen:
            pin.keep(chosen)
            app.pop()
            then()
        else:
            app.replace(Keypad(app, title, Phrase("The two were different. Choose four digits."), first))

    words = Phrase("Four digits. The PIN guards these screens, and not the files on this computer.")
    app.push(Keypad(app, title, words, first))


class Keypad(Scene):
    """It hands each whole PIN to `entered`, which closes it or answers with a complaint."""

    overlay = True

    def __init__(
        self, app: App, title: Phrase, words: Phrase, entered: Callable[[str], Phrase | None]
    ) -> None:
        super().__init__(app)
        self._title, self._words, self._entered = title, words, entered
        self._digits = ""
        self._complaint: Phrase | None = None

    def key(self, name: str) -> bool:
        if name.isdigit():
            self._press(name)
        elif name == "backspace":
            self._erase()
        return name.isdigit() or name == "backspace"

    def draw(self, canvas: Canvas) -> None:
        keys = [Button(f"digit:{n}", n, partial(self._press, n), big=True) for n in "1234567890"]
        keys.insert(9, Button("back", _("Cancel"), self.back))
        keys.append(Button("erase", _("Erase"), self._erase, icon="backspace", icon_only=True))
        colour = theme.VERMILION if self._complaint else None
        words = Text(say(self._complaint or self._words), colour=colour, align="centre")
        body = Column(
            Sized(words, tall=canvas.measure("\n\n").y),  # whatever it says, the keys stay where they are
            Painted(self._draw_dots, tall=BUTTON),
            Column(*(Row(*keys[start : start + 3], equal=True) for start in range(0, len(keys), 3))),
            gap=GAP,
        )
        # It takes the focus, so that an Enter from habit presses no key.
        canvas.add(Target("digits", FRect(), lambda: None, default=True, radius=0, label=say(self._title)))
        draw_sheet(canvas, say(self._title), body, NARROW_SHEET)

    def _draw_dots(self, canvas: Canvas, rect: FRect) -> None:
        for index, place in enumerate(columns(centred(rect, pin.DIGITS * (_DOT + WIDE)), pin.DIGITS, 0)):
            fill = theme.INDIGO if index < len(self._digits) else None
            canvas.disc(place.center, _DOT, fill, theme.INDIGO, line=2)

    def _press(self, digit: str) -> None:
        self._digits, self._complaint = self._digits + digit, None
        if len(self._digits) == pin.DIGITS:
            whole, self._digits = self._digits, ""
            try:
                self._complaint = self._entered(whole)
            except OSError as error:
                self._complaint = Phrase("The PIN's file cannot be used: {cause}.", cause=cause(error))

    def _erase(self) -> None:
        self._digits = self._digits[:-1]
