"""Pictures and shapes at an exact size in pixels, made on demand and kept while there is room."""

import functools
import io
import math
import random
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Surface
from pygame.typing import ColorLike

import assets
from common.ui import theme
from common.ui.theme import Colour

Pixels = tuple[int, int]

PROOFS = assets.ROOT / "art" / "proofs"

_decoding: dict[str, Future[Surface]] = {}


class OutOfTime(Exception):
    """A rationed cache has been asked for one more picture."""


class SurfaceCache:
    """Least recently used out first, once the surfaces together pass `limit` bytes."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self._latest: dict[Hashable, Hashable] = {}
        self._ration = math.inf  # seconds

    @contextmanager
    def rationed(self, seconds: float) -> Iterator[None]:
        """Once it has spent so long on new pictures, being asked for another raises OutOfTime."""
        self._ration = seconds
        try:
            yield
        finally:
            self._ration = math.inf

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        if (ration := self._ration) <= 0:
            raise OutOfTime
        start = time.perf_counter()
        surface = self._surfaces[key] = make()
        self._ration = ration - (time.perf_counter() - start)
        self._bytes += 4 * surface.width * surface.height
        while self._bytes > self.limit and len(self._surfaces) > 1:
            _key, oldest = self._surfaces.popitem(last=False)
            self._bytes -= 4 * oldest.width * oldest.height
        return surface

    def latest(self, slot: Hashable, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """As `get`, for something large: the slot's previous surface goes at once, and crowds nothing out."""
        if (previous := self._latest.get(slot, key)) != key and previous in self._surfaces:
            gone = self._surfaces.pop(previous)
            self._bytes -= 4 * gone.width * gone.height
        self._latest[slot] = key
        return self.get(key, make)


def blank(size: Pixels) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def _render(svg: bytes, size: Pixels) -> Surface:
    """Centred in `size`, and in the pixel order that blits fastest."""
    picture = pygame.image.load_sized_svg(io.BytesIO(svg), size)
    surface = blank(size)
    surface.blit(picture, picture.get_rect(center=surface.get_rect().center))
    return surface


def picture(name: str, size: Pixels, tint: Colour | None = None) -> Surface:
    """An SVG under assets/art, such as `garden/koi`, or two as `lower+upper`. A tint recolours all of it."""
    lower, _plus, upper = name.partition("+")
    surface = _from_proof(lower, size) or from_svg(lower, size)
    if upper:
        surface.blit(from_svg(upper, size))
    return tinted(surface, tint) if tint else surface


def from_svg(name: str, size: Pixels) -> Surface:
    return _render((assets.ROOT / "art" / f"{name}.svg").read_bytes(), size)


@functools.cache
def proofs() -> dict[str, Path]:
    """Ready-made copies of the busiest scenes, by picture. Each is `FOLDER.NAME.WIDTH.jpg`."""
    return {"/".join(path.name.split(".")[:2]): path for path in PROOFS.iterdir()}


def decode_proofs_ahead() -> None:
    """On other threads, while the window opens and the games load."""
    threads = ThreadPoolExecutor()
    _decoding.update({name: threads.submit(_decoded, path) for name, path in proofs().items()})
    threads.shutdown(wait=False)


def _decoded(path: Path) -> Surface:
    return pygame.image.load(io.BytesIO(path.read_bytes()), "jpg")


def _from_proof(name: str, size: Pixels) -> Surface | None:
    """Shrinking a proof takes a fifth of the time of drawing its SVG. It is never enlarged."""
    path = proofs().get(name)
    if not path or size[0] > int(path.name.split(".")[2]):
        return None
    proof = (_decoding.pop(name).result() if name in _decoding else _decoded(path)).convert(32)
    return pygame.transform.smoothscale(proof, proof.get_rect().fit((0, 0), size).size)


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
    radius = min(radius, *(side / 2 for side in size))
    width, height = _corners_only(size, max(radius, line))
    inset = line / 2 if border else 0
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{max(0, radius - inset)}" {_paint("fill", fill)} {_paint("stroke", border)} '
        f'stroke-width="{line}"/></svg>'
    )
    return _stretched(_render(svg.encode(), (width, height)), size)


def shadow(size: Pixels, radius: float, blur: int) -> Surface:
    """The soft shadow of a rounded rectangle, `2 * blur` pixels larger on every side."""
    width, height = _corners_only(size, radius + 2 * blur)
    padded = (width + 4 * blur, height + 4 * blur)
    # A small copy blurs to the same look for far less.
    shrink = max(1, blur // 2)
    small = blank((padded[0] // shrink, padded[1] // shrink))
    shape = rounded((max(1, width // shrink), max(1, height // shrink)), radius / shrink, theme.INK, None, 0)
    small.blit(shape, shape.get_rect(center=small.get_rect().center))
    small = tinted(pygame.transform.gaussian_blur(small, max(1, blur // shrink)), theme.INK + "55")
    return _stretched(pygame.transform.smoothscale(small, padded), (size[0] + 4 * blur, size[1] + 4 * blur))


def _corners_only(size: Pixels, corner: float) -> Pixels:
    """The least size that holds a shape's corners: drawing that and stretching it is much the quicker."""
    least = 2 * math.ceil(corner) + 5
    return min(size[0], least), min(size[1], least)


def _stretched(shape: Surface, size: Pixels) -> Surface:
    """Enlarged by repeating its middle column and row."""
    if shape.size == size:
        return shape

    def spans(small: int, large: int) -> list[tuple[int, int, int, int]]:
        """The start and length of three parts, in the shape and then in the result."""
        half, rest = small // 2, small - small // 2 - 1
        return [(0, half, 0, half), (half, 1, half, large - small + 1), (half + 1, rest, large - rest, rest)]

    result = blank(size)
    for x, width, to_x, to_width in spans(shape.width, size[0]):
        for y, height, to_y, to_height in spans(shape.height, size[1]):
            if width and height:
                room = result.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(shape.subsurface(x, y, width, height), room.size, room)
    return result


def gradient(size: Pixels, *colours: ColorLike) -> Surface:
    """A picture that passes through the colours from top to bottom."""
    stops = blank((1, len(colours)))
    for y, colour in enumerate(colours):
        stops.set_at((0, y), colour)
    return pygame.transform.smoothscale(stops, size)


def grain() -> Surface:
    """A square of paper that tiles."""
    side = 128
    specks = random.Random(0).randbytes(side * side).translate(bytes(byte % 6 for byte in range(256)))
    shades = pygame.image.frombytes(specks, (side, side), "P")
    shades.set_palette([(level,) * 3 for level in range(256)])
    paper = Surface((side, side), depth=32)
    paper.fill(theme.PAPER)
    paper.blit(shades, special_flags=pygame.BLEND_RGB_SUB)
    return paper
