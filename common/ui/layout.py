"""Dividing a rect into the places of things. Every function returns new rects and changes none.

heading, body, buttons = column(inset(card, MARGIN), LINE, FILL, BUTTON)
back, _space, start = row(buttons, 120, FILL, 200)
"""

from dataclasses import dataclass

from pygame import FRect
from pygame.typing import Point

# Spaces, from between the parts of one control to around a panel's content.
TIGHT, GAP, WIDE, MARGIN = 4, 8, 16, 24
# Heights of a small caption, a line of text, a button, and a page's main button.
CAPTION, LINE, BUTTON, BIG_BUTTON = 22, 30, 42, 52


@dataclass(frozen=True)
class Flex:
    """A share, by weight, of the room that the fixed sizes leave."""

    weight: float = 1


FILL = Flex()
Size = float | Flex


def box(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def square(centre: Point, side: float) -> FRect:
    return box(centre, side, side)


def inset(rect: FRect, x: float, y: float | None = None) -> FRect:
    """What is inside a margin: `x` at each side, and `y`, or the same, above and below."""
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def centred(rect: FRect, width: float | None = None, height: float | None = None) -> FRect:
    """The middle of a rect: no larger than the sizes given, nor than the rect."""
    return box(rect.center, min(width or rect.w, rect.w), min(height or rect.h, rect.h))


def fit(rect: FRect, shape: float) -> FRect:
    """The largest rect in the middle of this one whose height is `shape` times its width."""
    return centred(rect, rect.h / shape, rect.w * shape)


def top(rect: FRect, height: float) -> FRect:
    return FRect(rect.x, rect.y, rect.w, height)


def bottom(rect: FRect, height: float) -> FRect:
    return FRect(rect.x, rect.bottom - height, rect.w, height)


def left(rect: FRect, width: float) -> FRect:
    return FRect(rect.x, rect.y, width, rect.h)


def right(rect: FRect, width: float) -> FRect:
    return FRect(rect.right - width, rect.y, width, rect.h)


def row(rect: FRect, *widths: Size, gap: float = GAP) -> list[FRect]:
    """Places side by side, from the left."""
    return [FRect(x, rect.y, width, rect.h) for x, width in _spans(rect.x, rect.w, widths, gap)]


def column(rect: FRect, *heights: Size, gap: float = GAP) -> list[FRect]:
    """Places one below another, from the top."""
    return [FRect(rect.x, y, rect.w, height) for y, height in _spans(rect.y, rect.h, heights, gap)]


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    """Equal places side by side."""
    return row(rect, *[FILL] * count, gap=gap)


def rows(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    """Equal places one below another."""
    return column(rect, *[FILL] * count, gap=gap)


def grid(rect: FRect, across: int, down: int, gap: float = GAP) -> list[FRect]:
    """Equal places, in reading order."""
    return [cell for line in rows(rect, down, gap) for cell in columns(line, across, gap)]


def span(count: int, size: float, gap: float = GAP) -> float:
    """The room that so many things of one size need, with the gaps between them."""
    return count * size + max(count - 1, 0) * gap


def _spans(start: float, length: float, sizes: tuple[Size, ...], gap: float) -> list[tuple[float, float]]:
    weights = sum(size.weight for size in sizes if isinstance(size, Flex))
    fixed = sum(size for size in sizes if not isinstance(size, Flex))
    spare = max(0, length - fixed - gap * (len(sizes) - 1))
    spans = []
    for size in sizes:
        extent = spare * size.weight / weights if isinstance(size, Flex) else size
        spans.append((start, extent))
        start += extent + gap
    return spans
