"""Pictures that are shown at many sizes, as under a moving camera: painted once, and then only scaled."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from common.ui import art
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing


@dataclass(frozen=True)
class ScalableSprite:
    """A picture that `paint` draws once at this size in units, the largest that it should be shown at."""

    paint: Drawing
    width: float
    height: float

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Worked out once, because a moving camera asks for hundreds of sprites in a frame."""
        return hash((self.paint, self.width, self.height))

    @classmethod
    def of(cls, name: str, width: float, height: float) -> "ScalableSprite":
        return cls(drawing(_paint_picture, name), width, height)

    def draw(
        self, canvas: Canvas, rect: FRect, *, moving: bool = False, alpha: float = 1, mirror: bool = False
    ) -> None:
        """Draw it stretched to the rect. While `moving`, it is scaled roughly and that size is not cached."""
        if alpha <= 0 or not rect.colliderect(canvas.rect):
            return
        if moving:
            self._draw_roughly(canvas, rect, alpha, mirror)
            return
        canvas.put(self._smooth(canvas, canvas.pixel_size(rect.size), mirror), rect.center, alpha)

    def draw_at(
        self, canvas: Canvas, centres: Sequence[Point], side: float, *, moving: bool = False, alpha: float = 1
    ) -> None:
        """Draw a square one at many points, much more quickly than one by one."""
        size = canvas.pixel_size((side, side))
        rough = pygame.transform.scale(self._master(canvas, False).get_parent(), size) if moving else None
        canvas.put_all(rough or self._smooth(canvas, size, False), centres, alpha)

    def prepare(self, canvas: Canvas) -> None:
        """Paint it ahead of its first showing."""
        self._master(canvas, False)

    def _smooth(self, canvas: Canvas, size: art.Pixels, mirror: bool) -> Surface:
        return canvas.cache.get(
            (self, mirror, size),
            lambda: pygame.transform.smoothscale(self._master(canvas, mirror).get_parent(), size),
        )

    def _draw_roughly(self, canvas: Canvas, rect: FRect, alpha: float, mirror: bool) -> None:
        part = self._master(canvas, mirror)
        (x, y), (width, height), whole = part.get_offset(), part.size, part.get_parent()
        across, down = rect.w / whole.width, rect.h / whole.height
        canvas.stretch(part, (rect.x + x * across, rect.y + y * down, width * across, height * down), alpha)

    def _master(self, canvas: Canvas, mirror: bool) -> Surface:
        """The painted part, as a subsurface of the whole picture."""

        def make() -> Surface:
            if mirror:
                whole = pygame.transform.flip(self._master(canvas, False).get_parent(), True, False)
            else:
                size = self.width, self.height
                whole = art.blank(canvas.pixel_size(size))
                self.paint(Canvas(whole, size=size, cache=canvas.cache))
            return whole.subsurface(whole.get_bounding_rect() or whole.get_rect())

        # A small picture within the window shares the cache, and must not leave its painting to a large one.
        return canvas.cache.get((self, mirror, round(2 * math.log2(canvas.scale))), make)


def _paint_picture(canvas: Canvas, name: str) -> None:
    canvas.surface.blit(art.picture(name, canvas.surface.size))
