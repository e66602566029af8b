"""The ways of painting on a surface that pygame lacks, for the strokes of a display list."""

from functools import cache

import pygame
from pygame import Surface

from common.ui.art import Pixels, blank
from common.ui.display_list import Bounds, Stroke
from common.ui.theme import Colour

Points = tuple[tuple[float, float], ...]
_INSET = 0.9  # pixels


def bounds_of(points: Points, margin: int) -> Bounds:
    xs, ys = zip(*points, strict=True)
    left, top = int(min(xs)) - margin - 3, int(min(ys)) - margin - 3
    return left, top, int(max(xs)) + margin + 4 - left, int(max(ys)) + margin + 4 - top


def smooth_polygon(surface: Surface, colour: Colour, points: Points) -> None:
    """Filling rounds each row outwards, so the fill is narrowed to keep it inside the smooth outline."""
    corners = list(zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True))
    clockwise = sum(x * (after[1] - before[1]) for before, (x, _y), after in corners) > 0
    inside = [
        (x + 0.5 + (-_INSET if (after[1] > before[1]) == clockwise else _INSET), y + 0.5)
        for before, (x, y), after in corners
    ]
    pygame.draw.polygon(surface, colour, inside)
    pygame.draw.aalines(surface, colour, True, points)
    pygame.draw.aalines(surface, colour, True, [(x - 0.5, y - 0.5) for x, y in inside])


def blit_all(surface: Surface, image: Surface, corners: tuple[Pixels, ...], alpha: int) -> None:
    image.set_alpha(alpha)
    surface.fblits([(image, corner) for corner in corners])
    image.set_alpha(255 if image.get_masks()[3] else None)


def enlarged(surface: Surface, small: Surface, strokes: tuple[Stroke, ...]) -> None:
    for _bounds, paint, arguments in strokes:
        paint(small, *arguments)
    if surface.get_clip() == surface.get_rect():
        pygame.transform.scale(small, surface.size, surface)
    else:  # scaling heeds no clip
        surface.blit(pygame.transform.scale(small, surface.size))


def stretched_blit(surface: Surface, image: Surface, bounds: Bounds, alpha: int) -> None:
    width, height = size = bounds[2:]
    room = _scratch(1 << width.bit_length(), 1 << height.bit_length()).subsurface((0, 0), size)
    pygame.transform.scale(image, size, room)
    room.set_alpha(alpha)
    surface.blit(room, bounds)


@cache
def _scratch(width: int, height: int) -> Surface:
    """Used again and again, since getting new memory takes longer than scaling a picture."""
    return blank((width, height))
