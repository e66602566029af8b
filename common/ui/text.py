"""Fitting text into a box: wrapping it, shrinking it a little, and only then cutting it."""

import functools
from dataclasses import dataclass

import pygame
from pygame import Surface

from common.ui import art, fonts
from common.ui.theme import Colour

LEADING = 1.3


@dataclass(frozen=True)
class Fit:
    lines: tuple[str, ...]
    size: int  # in pixels
    cut: bool = False


@functools.lru_cache(maxsize=2048)
def width_of(text: str, size: int, bold: bool) -> int:
    return _width(text, size, bold)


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
    face, step = fonts.font(fitted.size, bold), round(fitted.size * LEADING)
    width = max(width_of(line, fitted.size, bold) for line in fitted.lines)
    surface = art.blank((max(width, 1), face.get_height() + step * (len(fitted.lines) - 1)))
    for number, line in enumerate(fitted.lines):
        x = round((width - width_of(line, fitted.size, bold)) * align)
        for run, path in fonts.runs(line):
            own, zoom = _face(fitted.size, bold, path)
            if own.size(run)[0]:  # a font refuses text of no width
                image = own.render(run, True, colour)
                image = image if zoom == 1 else pygame.transform.smoothscale_by(image, zoom)
                surface.blit(image, (x, number * step + face.get_ascent() - round(own.get_ascent() * zoom)))
                x += image.width
    return surface


def _face(size: int, bold: bool, path: str) -> tuple[pygame.Font, float]:
    """A font, and how much to scale what it draws: colour emoji come in one size only."""
    face = fonts.font(size, bold, path)
    return face, 1.1 * size / face.get_height() if path and face.get_height() > 2 * size else 1


def _width(text: str, size: int, bold: bool) -> int:
    faces = ((run, *_face(size, bold, path)) for run, path in fonts.runs(text))
    return sum(int(face.size(run)[0] * zoom) for run, face, zoom in faces)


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
                split = _last_break(line[: max(1, _longest_start(line, width, size, bold))])
                lines.append(line[:split])
                line = line[split:]
        lines.append(line)
    return lines


def _last_break(start: str) -> int:
    """Where to break a word of which only `start` fits: after a folder, or else within a name's parts."""
    for separators in ("/\\", "-_"):
        if (found := max(map(start.rfind, separators))) > 0:
            return found + 1
    return len(start)


def _longest_start(text: str, width: int, size: int, bold: bool) -> int:
    return next((end for end in range(len(text)) if _width(text[: end + 1], size, bold) > width), len(text))
