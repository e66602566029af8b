"""Pictures and shapes at an exact size in pixels, made on demand and kept while there is room."""

import io
import random
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

import assets
from common.ui import theme
from common.ui.theme import Colour

Pixels = tuple[int, int]


class SurfaceCache:
    """Least recently used out first, once the surfaces together pass `limit` bytes."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = make()
        self._bytes += 4 * surface.width * surface.height
        while self._bytes > self.limit and len(self._surfaces) > 1:
            _key, oldest = self._surfaces.popitem(last=False)
            self._bytes -= 4 * oldest.width * oldest.height
        return surface


def blank(size: Pixels) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def _render(svg: bytes, size: Pixels) -> Surface:
    """Centred in `size`, and in the pixel order that blits fastest."""
    picture = pygame.image.load_sized_svg(io.BytesIO(svg), size)
    surface = blank(size)
    surface.blit(picture, picture.get_rect(center=surface.get_rect().center))
    return surface


def picture(name: str, size: Pixels, tint: Colour | None = None) -> Surface:
    """An SVG under assets/art, such as `garden/koi`. A tint recolours all of it."""
    surface = _render((assets.ROOT / "art" / f"{name}.svg").read_bytes(), size)
    return tinted(surface, tint) if tint else surface


def tinted(surface: Surface, colour: Colour) -> Surface:
    red, green, blue, alpha = pygame.Color(colour)
    surface.fill((0, 0, 0, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    surface.fill((red, green, blue, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return surface


def _paint(attribute: str, colour: Colour | None) -> str:
    if not colour:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255}"'


def rounded(size: Pixels, radius: float, fill: Colour | None, border: Colour | None, line: float) -> Surface:
    """A smooth rounded rectangle; with a radius of half its size, a disc."""
    width, height = size
    inset = line / 2 if border else 0
    radius = max(0, min(radius, width / 2, height / 2) - inset)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{radius}" {_paint("fill", fill)} {_paint("stroke", border)} stroke-width="{line}"/></svg>'
    )
    return _render(svg.encode(), size)


def shadow(shape: Surface, blur: int, strength: str = "55") -> Surface:
    """The soft shadow of a shape, `2 * blur` pixels larger on every side."""
    size = (shape.width + 4 * blur, shape.height + 4 * blur)
    surface = blank(size)
    surface.blit(shape, (2 * blur, 2 * blur))
    # Blurring a small copy looks the same and costs far less.
    shrink = max(1, blur // 2)
    small = pygame.transform.smoothscale(surface, (size[0] // shrink, size[1] // shrink))
    small = tinted(pygame.transform.gaussian_blur(small, max(1, blur // shrink)), theme.INK + strength)
    return pygame.transform.smoothscale(small, size)


def grain() -> Surface:
    """A square of paper that tiles."""
    side = 128
    specks = bytes(level for byte in random.Random(0).randbytes(side * side) for level in (byte % 6,) * 3)
    paper = Surface((side, side), depth=32)
    paper.fill(theme.PAPER)
    paper.blit(pygame.image.frombytes(specks, (side, side), "RGB"), special_flags=pygame.BLEND_RGB_SUB)
    return paper
