"""A list too long for its box. It moves by whole rows, so none is ever half hidden."""

from pygame import FRect, Vector2

from common.i18n import _
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Drag, Target
from common.ui.layout import FILL, row, top


class Scroll:
    def __init__(self, first: int = 0) -> None:
        self.first = first  # anything past the end means the end
        self._grip = 0.0  # how far down a drag of the rows began

    def rows(
        self, canvas: Canvas, key: str, rect: FRect, count: int, height: float
    ) -> list[tuple[int, FRect]]:
        """Draw the bar, and return the index and place of each row in view."""
        shown = max(1, int(rect.h // height))
        last = max(0, count - shown)
        first = min(self.first, last)
        if last:
            rect = self._bar(canvas, key, rect, first, shown, last)
        return [
            (index, top(rect, height).move(0, (index - first) * height))
            for index in range(first, min(count, first + shown))
        ]

    def _bar(self, canvas: Canvas, key: str, rect: FRect, first: int, shown: int, last: int) -> FRect:
        listing, bar = row(rect, FILL, theme.TARGET, gap=0)
        length = max(theme.TARGET, bar.h * shown / (shown + last))
        steps = {"up": -1, "down": 1, "page up": -shown, "page down": shown, "home": -last, "end": last}

        def move(by: int) -> bool:
            before = min(self.first, last)
            self.first = min(last, max(0, before + by))
            return self.first != before

        def slide(position: Vector2) -> None:
            self.first = min(last, max(0, round((position.y - bar.y - length / 2) / (bar.h - length) * last)))

        def grip(position: Vector2) -> None:
            self._grip = position.y

        def pull(position: Vector2) -> None:
            self.first = min(last, max(0, first + round((self._grip - position.y) * shown / rect.h)))

        canvas.panel(bar.inflate(-24, 0), theme.DEEP, None, radius=4)
        thumb = FRect(bar.x + 11, bar.y + (bar.h - length) * first / last, 10, length)
        canvas.panel(thumb, theme.SOFT, None, radius=5)
        pan = Drag(grip, pull, lambda: None, pull)
        canvas.add(Target(f"{key}:rows", rect, pan=pan, on_wheel=lambda by: move(2 * by)))
        canvas.add(
            Target(
                key,
                bar,
                on_click=slide,
                drag=Drag(slide, slide, lambda: None, slide),
                on_key=lambda name: move(steps.get(name, 0)),
                role="scrollbar",
                label=_("Scroll bar"),
                value=str(first),
                highest=last,
            )
        )
        return listing
