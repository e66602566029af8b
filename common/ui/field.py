"""A line of text to type in, with the syllable that an input method is composing."""

import pygame
from pygame import FRect

from common.core.record import clean_name
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.widgets import Action


def copy_to_clipboard(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


class TextField:
    def __init__(self, text: str = "", limit: int = 40) -> None:
        self.text = text[:limit]
        self._limit = limit
        self._caret = len(self.text)
        self._composing = ""

    @property
    def value(self) -> str:
        """What the player sees in the field, with a syllable that they have not finished."""
        return clean_name(self._before_caret() + self.text[self._caret :])

    def insert(self, text: str) -> None:
        text = "".join(filter(str.isprintable, text))[: self._limit - len(self.text)]
        self.text = self.text[: self._caret] + text + self.text[self._caret :]
        self._caret += len(text)
        self._composing = ""

    def compose(self, text: str) -> None:
        self._composing = text

    def commit(self) -> None:
        self.insert(self._composing)

    def draw(
        self,
        canvas: Canvas,
        key: str,
        rect: FRect,
        placeholder: str = "",
        enter: Action | None = None,
        *,
        default: bool = False,
        size: float = theme.BODY,
    ) -> None:
        focused = canvas.pointing.focus == key
        canvas.panel(rect, theme.WHITE, theme.INDIGO if focused else theme.EDGE, radius=8, line=1 + focused)
        room = rect.inflate(-20, -4)
        canvas.add(Target(key, rect, enter, default=default, radius=8, on_key=self._edit, typing=self))
        if not self.text and not self._composing:
            canvas.text(placeholder, room.move(2, 0), size, theme.SOFT, elide=True)
        if not focused:
            canvas.text(self._before_caret() + self.text[self._caret :], room, size, elide=True)
            return

        def width(text: str) -> float:
            return canvas.measure(text.replace(" ", "\u00a0"), size).x if text else 0

        before, after = self._before_caret(), self.text[self._caret :]
        while width(before) > room.w:  # scroll, so that the caret stays in view
            before = before[1:]
        while after and width(before + after) > room.w:
            after = after[:-1]
        canvas.text(before + after, room, size, elide=True)
        caret = room.x + width(before)
        canvas.fill(FRect(caret, rect.y + 8, 1.5, rect.h - 16), theme.INDIGO)
        if self._composing:
            composed = width(self._composing)
            canvas.fill(FRect(caret - composed, rect.bottom - 9, composed, 2), theme.VERMILION)

    def _before_caret(self) -> str:
        return self.text[: self._caret] + self._composing

    def _edit(self, name: str) -> bool:
        if self._composing:
            return name not in ("tab", "shift+tab")  # the input method has the keys
        match name:
            case "backspace" if self._caret:
                self._caret -= 1
                return self._edit("delete")
            case "delete":
                self.text = self.text[: self._caret] + self.text[self._caret + 1 :]
            case "left" if self._caret:
                self._caret -= 1
            case "right" if self._caret < len(self.text):
                self._caret += 1
            case "home" | "end":
                self._caret = 0 if name == "home" else len(self.text)
            case "ctrl+v":
                self.insert(pygame.scrap.get_text().strip())
            case "ctrl+backspace" | "ctrl+u":
                self.text, self._caret = "", 0
            case _:
                return name == "space"
        return True
