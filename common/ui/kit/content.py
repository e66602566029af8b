"""The parts that only show something: text, pictures and lines."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from common.ui import theme
from common.ui.canvas import Align, Canvas
from common.ui.kit.layout import Part
from common.ui.kit.styles import BODY, Style
from common.ui.layout import centred, square


@dataclass(eq=False, repr=False)
class Text(Part):
    """Words that wrap. With `lines` they may take no more than so many, and are cut short if they must be."""

    words: str
    style: Style = BODY
    _: KW_ONLY
    colour: theme.Colour | None = None
    align: Align = "left"
    lines: int | None = None

    def width(self, canvas: Canvas) -> float:
        return canvas.measure(self.words, self.style.size, bold=self.style.bold).x if self.words else 0

    def height(self, canvas: Canvas, width: float) -> float:
        size, bold, _colour = self.style
        needed = canvas.measure(self.words, size, bold=bold, width=max(width, size)).y
        return min(needed, canvas.measure("\n" * (self.lines - 1), size).y) if self.lines else needed

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        size, bold, colour = self.style
        may_be_cut = self.lines is not None
        canvas.text(
            self.words,
            rect,
            size,
            self.colour or colour,
            bold=bold,
            align=self.align,
            wrap=self.lines != 1,
            elide=may_be_cut,
        )


@dataclass(eq=False, repr=False)
class Image(Part):
    """A square picture from the art."""

    name: str
    side: float

    def width(self, canvas: Canvas) -> float:
        return self.side

    def height(self, canvas: Canvas, width: float) -> float:
        return min(self.side, width)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.image(self.name, square(rect.center, min(self.side, *rect.size)))


@dataclass(eq=False, repr=False)
class Icon(Part):
    name: str
    colour: theme.Colour = theme.INK
    side: float = 20

    def width(self, canvas: Canvas) -> float:
        return self.side

    def height(self, canvas: Canvas, width: float) -> float:
        return self.side

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.icon(self.name, rect.center, self.side, self.colour)


@dataclass(eq=False, repr=False)
class Painted(Part):
    """Whatever a function draws, such as a chart or a scrolling list.

    It needs `tall`, or with a `shape` that share of its width. Let it grow to give it the spare room.
    """

    paint: Callable[[Canvas, FRect], object]
    _: KW_ONLY
    wide: float = 0
    tall: float = 0
    shape: float = 0
    grow: float = 0

    def width(self, canvas: Canvas) -> float:
        return self.wide

    def height(self, canvas: Canvas, width: float) -> float:
        return max(self.tall, self.shape * width)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self.paint(canvas, rect)


@dataclass(eq=False, repr=False)
class Rule(Part):
    """A thin line across a column."""

    colour: theme.Colour = theme.DEEP

    def width(self, canvas: Canvas) -> float:
        return 0

    def height(self, canvas: Canvas, width: float) -> float:
        return 1

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.fill(centred(rect, height=1), self.colour)
