"""What every part of the kit can do, and the parts that arrange others."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import GAP, WIDE, centred, inset, top


class Part(ABC):
    """Parts are neither compared nor printed, and leaving those methods out makes the launch quicker."""

    grow: float = 0  # its share of the room that a row or a column has to spare

    @abstractmethod
    def width(self, canvas: Canvas) -> float:
        """The width that it would like. Given less, it wraps or shrinks."""

    @abstractmethod
    def height(self, canvas: Canvas, width: float) -> float:
        """The height that it needs at this width."""

    @abstractmethod
    def draw(self, canvas: Canvas, rect: FRect) -> None: ...

    def growing(self, share: float = 1) -> "Part":
        """This part, taking a share of the spare room."""
        return Sized(self, grow=share)


@dataclass(eq=False, repr=False)
class Space(Part):
    """Nothing, taking whatever room is spare."""

    grow: float = 1

    def width(self, canvas: Canvas) -> float:
        return 0

    def height(self, canvas: Canvas, width: float) -> float:
        return 0

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """There is nothing to draw."""


@dataclass(eq=False, repr=False)
class Sized(Part):
    """A part with another size than its own. A width is for regular text, and grows with larger text."""

    part: Part
    wide: float | None = None
    tall: float = 0  # the least height
    grow: float = 0

    def width(self, canvas: Canvas) -> float:
        return self.part.width(canvas) if self.wide is None else self.wide * canvas.text_scale

    def height(self, canvas: Canvas, width: float) -> float:
        return max(self.tall, self.part.height(canvas, width))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self.part.draw(canvas, rect)


class Unspoken(Sized):
    """A picture or a legend, whose text would mean nothing from a screen reader."""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        with canvas.read("never"):
            super().draw(canvas, rect)


class ReadOnRequest(Sized):
    """Text that a screen reader reads only when it is asked for the whole screen."""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        with canvas.read("on request"):
            super().draw(canvas, rect)


class Column(Part):
    """Parts one below another, from the top, each as wide as the column. None stands for no part."""

    def __init__(self, *parts: Part | None, gap: float = GAP) -> None:
        self._parts = [part for part in parts if part]
        self._gap = gap

    def width(self, canvas: Canvas) -> float:
        return max((part.width(canvas) for part in self._parts), default=0)

    def height(self, canvas: Canvas, width: float) -> float:
        return sum(part.height(canvas, width) for part in self._parts) + _gaps(self._parts, self._gap)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        for part, place in zip(self._parts, self.places(canvas, rect), strict=True):
            part.draw(canvas, place)

    def places(self, canvas: Canvas, rect: FRect) -> list[FRect]:
        heights = [part.height(canvas, rect.w) for part in self._parts]
        spare = max(rect.h - sum(heights) - _gaps(self._parts, self._gap), 0)
        places, y = [], rect.y
        for height, share in zip(heights, _shares(self._parts, spare), strict=True):
            places.append(FRect(rect.x, y, rect.w, height + share))
            y += height + share + self._gap
        return places


class Row(Part):
    """Parts side by side, from the left. Those that grow share the width that the others leave.

    With `equal` all have one width. `align` says where a part stands that is lower than the row.
    """

    def __init__(
        self,
        *parts: Part | None,
        gap: float = GAP,
        equal: bool = False,
        align: Literal["fill", "middle", "top"] = "fill",
    ) -> None:
        self._parts = [part.growing() if equal else part for part in parts if part]
        self._gap = gap
        self._equal = equal
        self._align = align

    def width(self, canvas: Canvas) -> float:
        widths = [part.width(canvas) for part in self._parts]
        together = max(widths, default=0) * len(widths) if self._equal else sum(widths)
        return together + _gaps(self._parts, self._gap)

    def height(self, canvas: Canvas, width: float) -> float:
        pairs = zip(self._parts, self._widths(canvas, width), strict=True)
        return max((part.height(canvas, own) for part, own in pairs), default=0)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        x = rect.x
        for part, width in zip(self._parts, self._widths(canvas, rect.w), strict=True):
            place = FRect(x, rect.y, width, rect.h)
            if self._align != "fill":
                height = part.height(canvas, width)
                place = centred(place, height=height) if self._align == "middle" else top(place, height)
            part.draw(canvas, place)
            x += width + self._gap

    def _widths(self, canvas: Canvas, width: float) -> list[float]:
        room = max(width - _gaps(self._parts, self._gap), 0)
        own = [0 if part.grow else part.width(canvas) for part in self._parts]
        if sum(own) > room:
            return [each * room / sum(own) for each in own]
        return [each + share for each, share in zip(own, _shares(self._parts, room - sum(own)), strict=True)]


def in_the_middle(part: Part, wide: float | None = None) -> Part:
    """A part that does not stretch across its column, such as a sheet's only button."""
    return Row(Space(), Sized(part, wide), Space(), gap=0)


@dataclass(eq=False, repr=False)
class Panel(Part):
    """A part on a rounded ground, with a margin."""

    part: Part
    fill: theme.Colour | None = theme.LIGHT
    border: theme.Colour | None = theme.EDGE
    margin: float = WIDE

    def width(self, canvas: Canvas) -> float:
        return self.part.width(canvas) + 2 * self.margin

    def height(self, canvas: Canvas, width: float) -> float:
        return self.part.height(canvas, width - 2 * self.margin) + 2 * self.margin

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, self.fill, self.border)
        self.part.draw(canvas, inset(rect, self.margin))


def _gaps(parts: Sequence[Part], gap: float) -> float:
    return gap * max(len(parts) - 1, 0)


def _shares(parts: Sequence[Part], spare: float) -> list[float]:
    total = sum(part.grow for part in parts)
    return [spare * part.grow / total if total else 0 for part in parts]
