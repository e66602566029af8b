"""A line of text to type in, with a caret, a selection and the syllable that is being composed."""

import unicodedata
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from common.core.record import clean_name
from common.ui import clipboard, theme
from common.ui.canvas import Canvas
from common.ui.characters import JOINER
from common.ui.controls import Drag, Target
from common.ui.typing import hangul
from common.ui.typing.line import MOVES, Line
from common.ui.widgets import Action

_PADDING = 10
_SELECTION = "#c9d8f0"
_ERASES = {
    "backspace": "left",
    "shift+backspace": "left",
    "delete": "right",
    "ctrl+backspace": "ctrl+left",
    "ctrl+delete": "ctrl+right",
}

Width = Callable[[str], float]


class TextField:
    def __init__(self, text: str = "", limit: int = 40, *, latin: bool = False) -> None:
        """A `latin` field, for a code or an address, takes Hangul as the letters on the same keys."""
        self.latin = latin
        self.composing = ""
        self._limit = limit
        self._line = Line().replaced(text[:limit])
        self._undo: list[Line] = []
        self._redo: list[Line] = []
        self._first = 0  # the first character in view, when the player last acted

    @property
    def text(self) -> str:
        return self._line.text

    @property
    def value(self) -> str:
        """What the player sees in the field, with a syllable that they have not finished."""
        return clean_name(self._shown.text)

    @property
    def editing(self) -> tuple[str, int, int]:
        line = self._shown
        return line.text, line.anchor, line.caret

    def insert(self, text: str) -> None:
        self.composing = ""
        if text := self._accepted(text):
            self._change(self._line.replaced(text))

    def compose(self, text: str) -> None:
        self.composing = self._accepted(text)
        if self.composing:
            self._change(self._line.replaced(""))

    def commit(self) -> None:
        self.insert(self.composing)

    def select_all(self) -> None:
        self._line = self._line.all_selected()

    def clear(self) -> None:
        self.composing = ""
        self._change(Line())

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
        name: str = "",
    ) -> None:
        """A screen reader calls it by `name`, or else by its placeholder."""

        def width(text: str) -> float:
            return canvas.measure(text.replace(" ", "\u00a0"), size).x if text else 0

        focused = canvas.pointing.focus == key
        canvas.panel(rect, theme.WHITE, theme.INDIGO if focused else theme.EDGE, radius=8, line=1 + focused)
        room = rect.inflate(-2 * _PADDING, -4)
        if focused and not self.latin:
            room.w -= theme.TARGET - _PADDING / 2  # for the button that switches to Hangul
        first = self._scrolled(width, room.w) if focused else 0
        if not self._shown.text:
            canvas.text(placeholder, room.move(2, 0), size, theme.SOFT, elide=True)
        if focused:
            self._draw_editing(canvas, room, size, width, first)
        else:
            canvas.text(self._shown.text, room, size, elide=True)
        point = partial(self._point, width, room.x, first)
        extend = partial(point, select=True)
        canvas.add(
            Target(
                key,
                rect,
                enter,
                default=default,
                radius=8,
                drag=Drag(lambda origin: None, extend, lambda: None, extend),
                on_press=point,
                on_double_click=self._select_word,
                on_key=partial(self._key, first),
                typing=self,
                role="field",
                label=name or placeholder,
                value=self.value,
            )
        )

    @property
    def _shown(self) -> Line:
        return self._line.replaced(self.composing) if self.composing else self._line

    def _accepted(self, text: str) -> str:
        """As much of the text as belongs in this field, and fits."""
        text = unicodedata.normalize("NFC", text)
        text = hangul.keys_for(text) if self.latin else text
        spaced = (" " if char.isspace() else char for char in text)
        room = self._limit - len(self.text) + len(self._line.selected)
        return "".join(char for char in spaced if char.isprintable() or char == JOINER)[:room]

    def _change(self, line: Line) -> None:
        if line.text != self.text:
            self._undo.append(self._line)
            self._redo.clear()
        self._line = line

    def _scrolled(self, width: Width, room: float) -> int:
        """The first character in view: the same as before, if that shows the caret and wastes no room."""
        line = self._shown
        first = min(self._first, line.caret)
        while first and width(line.text[first - 1 :]) <= room:
            first -= 1
        while width(line.text[first : line.caret]) > room:
            first += 1
        return first

    def _draw_editing(self, canvas: Canvas, room: FRect, size: float, width: Width, first: int) -> None:
        line = self._shown
        last = len(line.text)
        while width(line.text[first:last]) > room.w:
            last -= 1

        def between(start: int, end: int) -> FRect:
            left, right = (width(line.text[first : min(max(at, first), last)]) for at in (start, end))
            return FRect(room.x + left, room.y + 6, right - left, room.h - 12)

        if line.selected:
            canvas.fill(between(*line.span), _SELECTION)
        canvas.text(line.text[first:last], room, size, elide=True)
        composed = between(line.caret - len(self.composing), line.caret)
        canvas.fill(FRect(composed.topright, (1.5, composed.h)), theme.INDIGO)
        if self.composing:
            canvas.fill(FRect(composed.x, composed.bottom - 1, composed.w, 2), theme.VERMILION)

    def _point(self, width: Width, left: float, first: int, position: Vector2, select: bool = False) -> None:
        self.commit()
        self._first, text = first, self.text
        along = position.x - left + width(text[:first])
        index = min(self._line.stops, key=lambda stop: abs(width(text[:stop]) - along))
        self._line = self._line.at(index, select=select or bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))

    def _select_word(self) -> None:
        self._line = self._line.word_selected()

    def _key(self, first: int, name: str) -> bool:
        self._first = first
        if command := self._command(name):
            self.commit()
            command()
        return bool(command) or name == "space"

    def _command(self, name: str) -> Action | None:
        if (move := name.replace("shift+", "")) in MOVES:
            return lambda: self._change(self._line.moved(move, select=move != name))
        if name in _ERASES:
            return lambda: self._change(self._line.erased(_ERASES[name]))
        commands: dict[tuple[str, ...], Action] = {
            ("ctrl+a",): self.select_all,
            ("ctrl+c", "ctrl+insert"): self._copy,
            ("ctrl+x", "shift+delete"): self._cut,
            ("ctrl+v", "ctrl+shift+v", "shift+insert"): self._paste,
            ("ctrl+u",): self.clear,
            ("ctrl+z",): partial(self._travel, self._undo, self._redo),
            ("ctrl+y", "ctrl+shift+z"): partial(self._travel, self._redo, self._undo),
        }
        return next((command for names, command in commands.items() if name in names), None)

    def _copy(self) -> bool:
        return bool(self._line.selected) and clipboard.copy(self._line.selected)

    def _cut(self) -> None:
        if self._copy():
            self._change(self._line.replaced(""))

    def _paste(self) -> None:
        self.insert(clipboard.paste().strip()[: 8 * self._limit])  # however much the clipboard holds

    def _travel(self, source: list[Line], keep: list[Line]) -> None:
        if source:
            keep.append(self._line)
            self._line = source.pop()
