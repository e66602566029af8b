"""Pictures that are shown at many sizes, as under a moving camera: painted once, and then only scaled."""

import math
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from common.ui import art
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing


@dataclass(frozen=True)
class Sprite:
    """`paint` fills a clear canvas of this size in units, which is the largest that it should be shown at."""

    paint: Drawing
    width: float
    height: float

    @classmethod
    def of(cls, name: str, width: float, height: float) -> "Sprite":
        return cls(drawing(_paint_picture, name), width, height)

    def draw(
        self, canvas: Canvas, rect: FRect, *, moving: bool = False, alpha: float = 1, mirror: bool = False
    ) -> None:
        """Stretched to the rect. One that is `moving` is scaled roughly, and its size is not remembered."""
        if alpha <= 0 or not rect.colliderect(canvas.rect):
            return
        size, master = canvas.pixel_size(rect.size), self._master(canvas, mirror)
        if moving:
            image = pygame.transform.scale(master, size)
        else:
            image = canvas.cache.get((self, mirror, size), lambda: pygame.transform.smoothscale(master, size))
        canvas.put(image, rect.center, alpha)

    def prepare(self, canvas: Canvas) -> None:
        """Paint it ahead of its first showing."""
        self._master(canvas, False)

    def _master(self, canvas: Canvas, mirror: bool) -> Surface:
        def make() -> Surface:
            if mirror:
                return pygame.transform.flip(self._master(canvas, False), True, False)
            size = self.width, self.height
            layer = Canvas(art.blank(canvas.pixel_size(size)), size=size, cache=canvas.cache)
            self.paint(layer)
            return layer.surface

        # A small picture within the window shares the cache, and must not leave its painting to a large one.
        return canvas.cache.get((self, mirror, round(2 * math.log2(canvas.scale))), make)


def _paint_picture(canvas: Canvas, name: str) -> None:
    canvas.surface.blit(art.picture(name, canvas.surface.size))
