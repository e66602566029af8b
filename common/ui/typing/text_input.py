"""What reaches the focused field: from the system's input method, our own composer, or keys on the screen.

Input methods disagree about order. fcitx5 passes on the key that ends a syllable, and commits the syllable
afterwards; macOS reports even the keys that it has used; Windows commits before it passes on Esc, and may
commit after the focus has moved.
"""

import sys
from collections.abc import Callable

import pygame

from common.i18n import _
from common.saves.settings import Settings
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Controls, Target, Typing
from common.ui.layout import inset, right
from common.ui.typing import hangul, screen_keyboard

_PATIENCE = 0.15  # seconds that an input method gets to commit a syllable


class TextInput:
    def __init__(
        self, press_key: Callable[[str], object], settings: Settings, save_settings: Callable[[], object]
    ) -> None:
        """`press_key` acts as a key of that name would."""
        self.field: Typing | None = None
        self.keyboard_shown = False
        self._press_key = press_key
        self._settings = settings
        self._save_settings = save_settings
        self._shift = False  # of the keys on the screen
        self._entered = False  # their Enter was the last thing tapped
        self._system_works = False  # its input method has been seen to compose
        self._left_to_system = False  # it has composed since the player last asked for ours
        self._preedit = ""  # what that input method is composing
        self._waiting: list[tuple[str, bool]] = []  # what overtook the syllable, and whether it is text
        self._unwanted = ""  # text that is on its way, and has been dealt with
        self._just_committed = False
        self._patience = 0.0

    @property
    def hangul(self) -> bool:
        """Whether our own composer is on: as the player left it in this language, and at first in Korean."""
        language = self._settings.language
        chosen = self._settings.hangul_typing.get(language, language == "ko")
        return chosen and (self.keyboard_shown or not self._left_to_system)

    def follow(self, controls: Controls) -> bool:
        """Go with the focus. True if that needs drawing.

        The input method is on only in a text field; elsewhere it would swallow the shortcuts.
        """
        field = controls.focused.typing if controls.focused else None
        entered, self._entered = self._entered, False
        if field is self.field:
            if entered:  # there is no next field, and the keys may be covering the answer
                self.hide_keyboard()
            return entered
        self.finish()
        if self.field:
            self.field.commit()
        if bool(field) != bool(self.field):
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()
        self.field = field
        if not field:
            self.keyboard_shown = False
        elif not controls.pressed:
            field.select_all()
        return True

    def finish(self) -> None:
        """Keep the input method's syllable as it stands, and have it start afresh."""
        if self.field and self._preedit:
            self.field.commit()
            self._expect(self._preedit)
            self._preedit = ""
            pygame.key.stop_text_input()
            pygame.key.start_text_input()

    def step(self, seconds: float) -> bool:
        """True if that changed the text."""
        self._patience -= seconds
        if self._patience > 0:
            return False
        self._just_committed = False
        # No commit has come, so the input method used those keys itself.
        typed, self._waiting, self._unwanted = [text for text, is_text in self._waiting if is_text], [], ""
        if typed:
            self.finish()
            self._type("".join(typed))
        return bool(typed)

    def editing(self, text: str) -> None:
        """The input method shows what it is composing."""
        if not self.field or not (text or self._preedit):
            return
        if not self._preedit:
            self.field.commit()
            self._system_works, self._left_to_system, self._unwanted = True, True, ""
        self._preedit = text
        self.field.compose(text)

    def text(self, text: str, *, caps_lock: bool = False) -> None:
        """Text from the system: a key's character, or what its input method has finished."""
        from_a_key = len(text) == 1 and text.isascii()
        if text == self._unwanted:
            self._unwanted = ""
        elif from_a_key and (self._preedit or self._waiting):
            self._wait(text, is_text=True)
        elif self.field and (self._preedit or self._waiting):
            self.field.compose("")
            self._type(text)
            self._preedit, waiting, self._waiting = "", self._waiting, []
            self._just_committed, self._patience = not waiting, _PATIENCE
            for what, is_text in waiting:
                (self._type if is_text else self._press_key)(what)
        else:
            self._type(text.swapcase() if caps_lock and from_a_key and self._composes else text)

    def key(self, name: str) -> bool:
        """True if the key was for composing, and must do nothing else."""
        field = self.field
        if not field:
            return False
        if name == "escape" and (field.composing or self._preedit):
            field.compose("")
            self.finish()
        elif name == "escape" and self._just_committed:
            self._just_committed = False
            self._press_key("backspace")
        elif self._preedit and name not in ("tab", "shift+tab"):
            if not name.endswith("backspace"):
                self._wait(name, is_text=False)
        elif name == "backspace" and field.composing:
            field.compose(hangul.erase(field.composing))
        elif self._switches(name) and not field.latin:
            self._switch()
            self._expect(" " if name == "shift+space" else "")
        else:
            if name == "return":
                field.commit()
            return False
        return True

    def show_keyboard(self) -> None:
        if not self.keyboard_shown:
            self.keyboard_shown, self._shift = True, False

    def hide_keyboard(self) -> None:
        self.keyboard_shown = False

    def draw(self, canvas: Canvas) -> None:
        """Over the scene: the focused field's Hangul button, and the keys."""
        focused = canvas.targets.get(canvas.pointing.focus)
        if not focused or not focused.typing:
            return
        if not focused.typing.latin:
            self._draw_switch(canvas, right(focused.rect, theme.TARGET).move(-2, 0))
        if self.keyboard_shown:
            rect = screen_keyboard.place(canvas.rect, focused.rect)
            mode = None if focused.typing.latin else self.hangul
            screen_keyboard.draw(canvas, rect, self._tap, hangul=mode, shift=self._shift)

    def _draw_switch(self, canvas: Canvas, rect: pygame.FRect) -> None:
        face = inset(rect, 3, (rect.h - 26) / 2)
        fill, ink = (theme.INDIGO, theme.WHITE) if self.hangul else (theme.PAPER, theme.INK)
        canvas.panel(face, fill, None, radius=6)
        canvas.text("한", face, theme.BODY, ink, bold=self.hangul, align="centre")
        tip = _("Stop typing Hangul") if self.hangul else _("Type Hangul")
        keys = "" if self._system_works or canvas.pointing.touch else " (Shift+Space)"
        canvas.add(
            Target("hangul", rect, self._switch, tip + keys, focusable=False, label=tip, selected=self.hangul)
        )

    @property
    def _composes(self) -> bool:
        return self.hangul and self.field is not None and not self.field.latin

    def _switches(self, name: str) -> bool:
        """Windows and macOS always have their own use for the 한/영 key, and pass it on all the same."""
        ours = ("shift+space", "hangul") if sys.platform == "linux" else ("shift+space",)
        return name in ours and not self._system_works

    def _switch(self) -> None:
        self._settings.hangul_typing[self._settings.language] = not self.hangul
        if not self.keyboard_shown:
            self._left_to_system = False
        self._save_settings()
        if self.field:
            self.field.commit()

    def _wait(self, what: str, *, is_text: bool) -> None:
        self._waiting.append((what, is_text))
        self._patience = _PATIENCE

    def _expect(self, text: str) -> None:
        self._unwanted, self._patience = text, _PATIENCE

    def _type(self, text: str) -> None:
        field, self._just_committed = self.field, False
        if not field:
            return
        if self._composes and (jamo := hangul.jamo_on(text)):
            syllables = hangul.add(field.composing, jamo)
            field.insert(syllables[:-1])
            field.compose(syllables[-1])
        else:
            field.commit()
            field.insert(text)

    def _tap(self, name: str) -> None:
        self._shift = name == "shift" and not self._shift
        self._entered = name == "return"
        if name == "hangul":
            self._switch()
        elif name == "hide":
            self.hide_keyboard()
        elif name == "space" or len(name) == 1:
            self._type(" " if name == "space" else name)
        elif name != "shift":
            self._press_key(name)
