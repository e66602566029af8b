"""What was drawn in a frame, in order, so that a small part of it can be drawn again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Rect, Surface


class Stroke(NamedTuple):
    rect: Rect  # the pixels that it may touch
    paint: Callable[..., object]  # given the surface, and then the arguments
    arguments: tuple[object, ...]


class DisplayList:
    """Most strokes stay as they are between two frames. A living part is asked for its own again."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._runs: list[list[Stroke]] = [[]]  # still ones and living ones by turns
        self._living: list[Callable[[], object]] = []
        self._held_back: list[Stroke] | None = None
        self._whole = True

    def add(self, rect: Rect, paint: Callable[..., object], *arguments: object) -> None:
        if self._held_back is None:
            paint(self._surface, *arguments)
            self._runs[-1].append(Stroke(rect, paint, arguments))
        else:
            self._held_back.append(Stroke(rect, paint, arguments))

    def blit_in_passing(self, image: Surface, corner: tuple[int, int]) -> None:
        """For a frame that the next will soon replace. Keeping no stroke is quicker, but ends `refresh`."""
        if self._held_back is None:
            self._surface.blit(image, corner)
            self._whole = False
        else:
            self.add(Rect(corner, image.size), Surface.blit, image, corner)

    def add_living(self, draw: Callable[[], object]) -> None:
        if self._held_back is not None:
            draw()
            return
        self._living.append(draw)
        self._runs.append([])
        draw()
        self._runs.append([])

    @contextmanager
    def dry_run(self) -> Iterator[list[Stroke]]:
        """Collect strokes without painting them."""
        strokes = self._held_back = []
        try:
            yield strokes
        finally:
            self._held_back = None

    def repaint(self, surface: Surface) -> None:
        """Paint the frame again, on another surface of its size."""
        for run in self._runs:
            for stroke in run:
                stroke.paint(surface, *stroke.arguments)

    def refresh(self) -> bool:
        """Paint again wherever a living part has changed. True if any has."""
        dirty: list[Rect] = []
        for index, draw in enumerate(self._living if self._whole else ()):
            with self.dry_run() as strokes:
                draw()
            if (before := self._runs[2 * index + 1]) != strokes:
                first, *others = (stroke.rect for stroke in before + strokes)
                dirty.append(first.unionall(others))
                self._runs[2 * index + 1] = strokes
        everything = [stroke for run in self._runs for stroke in run] if dirty else []
        rects = [stroke.rect for stroke in everything]
        for area in dirty:
            self._surface.set_clip(area)
            for index in area.collidelistall(rects):
                everything[index].paint(self._surface, *everything[index].arguments)
        self._surface.set_clip(None)
        return bool(dirty)
