"""The parts that the player can use. Each has an id, and a label by which a screen reader can name it."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from pygame import FRect

from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Key, Role
from common.ui.field import TextField
from common.ui.kit.layout import Part
from common.ui.layout import BIG_BUTTON, BUTTON, GAP, TIGHT, WIDE, centred, inset
from common.ui.widgets import Action

T = TypeVar("T")

_ICON = 27  # the room that an icon takes before a label
_FIELD_WIDTH, _SLIDER_WIDTH = 200, 220


@dataclass(eq=False, repr=False)
class Button(Part):
    """Without an action it is disabled. With `icon_only` its label shows as a tip."""

    id: Key
    label: str
    action: Action | None
    _: KW_ONLY
    icon: str = ""
    icon_only: bool = False
    primary: bool = False
    big: bool = False
    selected: bool = False
    default: bool | None = None  # whether it has the focus at first; a primary button does
    tip: str = ""
    subject: str = ""  # read aloud before the label, where several buttons bear the same one

    def width(self, canvas: Canvas) -> float:
        if self.icon_only:
            return BUTTON
        return canvas.measure(self.label, self._size, bold=True).x + (_ICON if self.icon else 0) + 2 * WIDE

    def height(self, canvas: Canvas, width: float) -> float:
        usual = BIG_BUTTON if self.big else BUTTON
        return usual if self.icon else max(usual, _label_height(canvas, self.label, self._size, width))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        widgets.button(
            canvas,
            self.id,
            rect,
            "" if self.icon_only else self.label,
            self.action,
            icon=self.icon,
            primary=self.primary,
            selected=self.selected,
            default=self.default,
            tip=self.tip or (self.label if self.icon_only else ""),
            size=self._size,
            name=f"{self.subject}: {self.label}" if self.subject else "",
        )

    @property
    def _size(self) -> float:
        return theme.LARGE if self.big else theme.BODY


@dataclass(eq=False, repr=False)
class Clickable(Part):
    """A button whose face is another part, such as a portrait beside two lines of text."""

    id: Key
    label: str
    action: Action | None
    face: Part
    _: KW_ONLY
    primary: bool = False
    selected: bool = False
    default: bool = False
    tip: str = ""
    margin: float = GAP
    role: Role = "button"

    def width(self, canvas: Canvas) -> float:
        return self.face.width(canvas) + 2 * self.margin

    def height(self, canvas: Canvas, width: float) -> float:
        return max(BUTTON, self.face.height(canvas, width - 2 * self.margin) + 2 * self.margin)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        widgets.button(
            canvas,
            self.id,
            rect,
            "",
            self.action,
            primary=self.primary,
            selected=self.selected,
            default=self.default,
            tip=self.tip,
            name=self.label,
            role=self.role,
        )
        self.face.draw(canvas, inset(rect, self.margin))


@dataclass(eq=False, repr=False)
class Choice(Part, Generic[T]):
    """One of a few options, side by side. Their ids are `id:option`."""

    id: str
    label: str
    options: Mapping[T, str]
    value: T
    choose: Callable[[T], object] | None
    tips: Mapping[T, str] | None = None

    def width(self, canvas: Canvas) -> float:
        widest = max(canvas.measure(words, bold=True).x for words in self.options.values())
        return len(self.options) * (widest + 2 * WIDE + TIGHT)

    def height(self, canvas: Canvas, width: float) -> float:
        each = width / len(self.options) - TIGHT
        return max(
            BUTTON, *(_label_height(canvas, words, theme.BODY, each) for words in self.options.values())
        )

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        widgets.choice(
            canvas, self.id, rect, self.options, self.value, self.choose, self.tips, name=self.label
        )


@dataclass(eq=False, repr=False)
class Slider(Part):
    """A multiple of `step` from 0 to `last`."""

    id: str
    label: str
    value: int
    last: int
    change: Callable[[int], object]
    step: int = 1

    def width(self, canvas: Canvas) -> float:
        return _SLIDER_WIDTH

    def height(self, canvas: Canvas, width: float) -> float:
        return BUTTON

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        widgets.slider(
            canvas, self.id, rect, self.value, self.last, self.change, name=self.label, step=self.step
        )


@dataclass(eq=False, repr=False)
class Field(Part):
    """A line to type in. `enter` is what the Enter key does there."""

    id: str
    label: str
    field: TextField
    _: KW_ONLY
    placeholder: str = ""
    enter: Action | None = None
    default: bool = False
    size: float = theme.BODY

    def width(self, canvas: Canvas) -> float:
        return _FIELD_WIDTH * canvas.text_scale

    def height(self, canvas: Canvas, width: float) -> float:
        return max(BUTTON, canvas.measure("", self.size).y + 2 * GAP)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        place = centred(rect, height=self.height(canvas, rect.w))
        self.field.draw(
            canvas,
            self.id,
            place,
            self.placeholder,
            self.enter,
            default=self.default,
            size=self.size,
            name=self.label,
        )


def _label_height(canvas: Canvas, words: str, size: float, width: float) -> float:
    """The height of a button in which these words have to wrap."""
    return canvas.measure(words, size, bold=True, width=max(width - WIDE, size)).y + GAP
