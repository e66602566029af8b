"""Something to draw, as a value. Equal drawings give equal pixels, which is what lets them be cached."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

import msgspec

from common.ui.canvas import Canvas

Arguments = ParamSpec("Arguments")


class Drawing(msgspec.Struct, frozen=True):
    paint: Callable[..., object]
    arguments: tuple[object, ...]
    options: tuple[tuple[str, object], ...] = ()

    def __call__(self, canvas: Canvas) -> None:
        self.paint(canvas, *self.arguments, **dict(self.options))


def drawing(
    paint: Callable[Concatenate[Canvas, Arguments], object],
    *arguments: Arguments.args,
    **options: Arguments.kwargs,
) -> Drawing:
    """`paint` is a plain function, so it can depend on nothing but these values and the language."""
    return Drawing(paint, arguments, tuple(options.items()))
