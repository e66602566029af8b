"""Fitting text into a box: wrapping it, shrinking it a little, and only then cutting it."""

import functools
import io
from dataclasses import dataclass

import pygame
from pygame import Surface

import assets
from common.ui import art
from common.ui.theme import Colour

LEADING = 1.3


@dataclass(frozen=True)
class Fit:
    lines: tuple[str, ...]
    size: int  # in pixels
    cut: bool = False


@functools.cache
def _font_file(bold: bool) -> bytes:
    return (assets.ROOT / "fonts" / f"Pretendard-{'Bold' if bold else 'Regular'}.otf").read_bytes()


@functools.lru_cache(maxsize=24)
def font(size: int, bold: bool) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(io.BytesIO(_font_file(bold)), max(size, 1))


@functools.lru_cache(maxsize=2048)
def width_of(text: str, size: int, bold: bool) -> int:
    return font(size, bold).size(text)[0]


@functools.lru_cache(maxsize=1024)
def fit(text: str, box: art.Pixels, largest: int, smallest: int, bold: bool, wrap: bool) -> Fit:
    width, height = box
    for size in range(largest, min(smallest, largest) - 1, -1):
        lines = _wrapped(text, width, size, bold) if wrap else [text]
        room = int((height - size) / (size * LEADING) + 1) if height >= size else 0
        if len(lines) <= room and all(width_of(line, size, bold) <= width for line in lines):
            return Fit(tuple(lines), size)
    *kept, last = lines[: max(room, 1)]
    last = last[: _longest_start(last, width - width_of("…", size, bold), size, bold)]
    return Fit((*kept, last.rstrip() + "…"), size, cut=True)


def render(fitted: Fit, bold: bool, colour: Colour, align: float) -> Surface:
    """`align` is 0 for left, 0.5 for centred and 1 for right."""
    face, step = font(fitted.size, bold), round(fitted.size * LEADING)
    width = max(width_of(line, fitted.size, bold) for line in fitted.lines)
    surface = art.blank((max(width, 1), face.get_height() + step * (len(fitted.lines) - 1)))
    for number, line in enumerate(fitted.lines):
        if width_of(line, fitted.size, bold):  # the font refuses text of no width
            image = face.render(line, True, colour)
            surface.blit(image, (round((width - image.width) * align), number * step))
    return surface


def _wrapped(text: str, width: int, size: int, bold: bool) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", size, bold) <= width:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width_of(line, size, bold) > width:  # a path, say
                split = max(1, _longest_start(line, width, size, bold))
                lines.append(line[:split])
                line = line[split:]
        lines.append(line)
    return lines


def _longest_start(text: str, width: int, size: int, bold: bool) -> int:
    measure = font(size, bold).size
    return next((end for end in range(len(text)) if measure(text[: end + 1])[0] > width), len(text))
