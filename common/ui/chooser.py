"""A scrolling list in which one row is chosen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.ui import layout, theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import GAP
from common.ui.scroll import Scroll
from common.ui.widgets import Action

_CORNER = 7


class Chooser:
    """A list with one row chosen. It is one stop for the keyboard, and the arrows move the choice."""

    def __init__(self, key: str, row_height: float) -> None:
        """The height is for regular text, and grows with larger text."""
        self.index = 0
        self._key = key
        self._height = row_height
        self._scroll = Scroll()

    def reset(self) -> None:
        self.index = self._scroll.first = 0

    @property
    def first(self) -> int:
        """The index of the top row in view."""
        return self._scroll.first

    def choose(self, index: int) -> None:
        """Choose a row, and if it is another one scroll to it."""
        if index != self.index:
            self.index = self._scroll.first = index

    def keep_within(self, count: int) -> None:
        """After the list has shrunk."""
        self.index = max(0, min(self.index, count - 1))

    def rows(
        self,
        canvas: Canvas,
        rect: FRect,
        count: int,
        enter: Action | None = None,
        *,
        label: str,
        row_label: Callable[[int], str],
    ) -> list[tuple[int, FRect]]:
        """Draw the frame, and return the rows in view. `enter` is for Enter, or a click on the chosen row."""
        room = layout.inset(rect, GAP)
        shown = int(room.h // (self._height * canvas.text_scale))
        canvas.panel(rect)
        on_key = partial(self._key_pressed, count, shown)
        canvas.add(
            Target(
                self._key,
                rect,
                enter,
                default=True,
                on_key=on_key,
                contains=_nowhere,
                role="list",
                label=label,
            )
        )
        lines = self._scroll.rows(canvas, f"{self._key}:bar", room, count, room.h / shown - 1e-3)
        for index, line in lines:
            key, chosen = f"{self._key}:{index}", index == self.index
            if chosen or canvas.pointing.hover == key:
                fill, border = (theme.GLOW, theme.GOLD) if chosen else (theme.PAPER, None)
                canvas.panel(layout.inset(line, 0, 1), fill, border, radius=_CORNER)
            elif index + 1 not in (self.index, lines[-1][0] + 1):
                canvas.fill(layout.bottom(layout.inset(line, GAP, 0), 1), theme.DEEP)
            action = enter if chosen else partial(setattr, self, "index", index)
            canvas.add(
                Target(
                    key, line, action, focusable=False, role="item", label=row_label(index), selected=chosen
                )
            )
        return lines

    def _key_pressed(self, count: int, shown: int, name: str) -> bool:
        steps = {"up": -1, "down": 1, "page up": -shown, "page down": shown, "home": -count, "end": count}
        before, self.index = self.index, max(0, min(self.index + steps.get(name, 0), count - 1))
        if self.index != before:
            self._scroll.first = min(max(self._scroll.first, self.index - shown + 1), self.index)
        return self.index != before


def _nowhere(point: object) -> bool:
    return False
