"""Entering small numbers: steppers, digit keys and a keypad, with a cursor that runs through them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from common.i18n import _
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Controls, Key, Target
from common.ui.layout import FILL, grid, row, top

K = TypeVar("K", bound=Hashable)

_KEYPAD = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "backspace", "0", "return")
_STEP_BUTTON = theme.TARGET


class Figures(Generic[K]):
    """Edits `values` in place. A field that has no value yet shows, and starts from, its `assumed` one."""

    def __init__(
        self,
        controls: Controls,
        fields: Sequence[K],
        values: dict[K, int],
        digits: int,
        assumed: Callable[[K], int] = lambda field: 0,
    ) -> None:
        self.current: K | None = None
        self._controls = controls
        self._fields = fields
        self._values = values
        self._ceiling: int = 10**digits
        self._assumed = assumed
        self._fresh = True  # the next digit replaces the value
        self._focus: Key = None

    @property
    def half_typed(self) -> K | None:
        """The field whose first digit was just typed. It is too soon to call that number impossible."""
        field = self.current
        return field if field is not None and not self._fresh and self._shown(field) < 10 else None

    def target(self, field: K) -> str:
        return f"figure:{self._fields.index(field)}"

    def select(self, field: K | None) -> None:
        self.current, self._fresh = field, True
        if field is not None:
            self._controls.focus_on(self.target(field))

    def select_first_blank(self, start: int = 0) -> None:
        """Select the first blank field from `start` on, wrapping round; or none if all are filled in."""
        ahead = (*self._fields[start:], *self._fields[:start])
        self.select(next((field for field in ahead if field not in self._values), None))

    def follow_focus(self) -> None:
        """Tab and the arrows take the cursor with them. Call it from the scene's `prepare`."""
        if self._controls.focus != self._focus:
            self._focus = self._controls.focus
            for field in self._fields:
                if self.target(field) == self._focus and field != self.current:
                    self.select(field)

    def key(self, name: str) -> bool:
        field = self.current
        if field is None:
            return False
        if name.isdigit():
            longer = 10 * self._values.get(field, 0) + int(name)
            self._values[field] = int(name) if self._fresh or longer >= self._ceiling else longer
            self._fresh = False
        elif name in ("backspace", "delete") and field in self._values:
            if rest := self._values.pop(field) // 10:
                self._values[field], self._fresh = rest, False
        elif name == "backspace" and field != self._fields[0]:
            self.select(self._fields[self._fields.index(field) - 1])
        elif name in ("return", "space"):
            self._values[field] = self._shown(field)
            self.select_first_blank(self._fields.index(field))
        else:
            return False
        return True

    def draw(
        self, canvas: Canvas, rect: FRect, field: K, label: str, *, steppers: bool = True, wrong: bool
    ) -> None:
        """A field in the middle of `rect`, with room for a button on each side."""
        key, current, blank = self.target(field), field == self.current, field not in self._values
        less, window, more = row(rect, _STEP_BUTTON, FILL, _STEP_BUTTON, gap=3)
        if steppers or wrong:
            border = theme.VERMILION if wrong else theme.INDIGO if current else theme.EDGE
            fill = theme.GLOW if current else theme.WHITE
            canvas.panel(window, fill, border, radius=8, line=2.5 if current or wrong else 1)
        figure = "–" if blank and not current else str(self._shown(field))
        ink = theme.VERMILION if wrong else theme.SOFT if blank else theme.INK
        canvas.text(figure, window.inflate(-6, -4), theme.HEADING, ink, bold=not blank, align="centre")
        canvas.add(
            Target(
                key,
                window if steppers else rect,
                partial(self.select, field),
                default=current,
                radius=0,
                on_key=self.key,
                on_wheel=partial(self._wheel, field) if current else None,
                role="field",
                label=label,
                selected=current,
                value="" if blank and not current else figure,
            )
        )
        for icon, step, place in (("minus", -1, less), ("plus", 1, more)) * steppers:
            press = partial(self._step, field, step)
            name = (
                _("One more: {figure}", figure=label) if step > 0 else _("One less: {figure}", figure=label)
            )
            _finger_button(canvas, f"{key}:{icon}", top(place, place.h - 2), name, press, icon)

    def draw_keypad(self, canvas: Canvas, rect: FRect) -> None:
        for name, place in zip(_KEYPAD, grid(rect, 3, 4, 7), strict=True):
            press = None if self.current is None else partial(self.key, name)
            if name == "return":
                widgets.button(canvas, "pad:return", place, _("Next"), press, primary=True, default=False)
                canvas.targets["pad:return"].focusable = False
            else:
                label, icon = (name, "") if name.isdigit() else (_("Backspace key"), "back")
                _finger_button(canvas, f"pad:{name}", place, label, press, icon)

    def _shown(self, field: K) -> int:
        return self._values.get(field, self._assumed(field))

    def _step(self, field: K, step: int) -> None:
        self.select(field)
        self._values[field] = min(max(self._shown(field) + step, 0), self._ceiling - 1)

    def _wheel(self, field: K, steps: int) -> None:
        self._step(field, -steps)


def _finger_button(
    canvas: Canvas, key: str, rect: FRect, label: str, action: widgets.Action | None, icon: str
) -> None:
    """A button for the pointer only. The keyboard has its own keys for it, so the focus skips it."""
    widgets.button(canvas, key, rect, "" if icon else label, action, icon=icon, size=theme.LARGE, name=label)
    canvas.targets[key].focusable = False
