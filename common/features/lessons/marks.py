"""What a lesson draws over the table: its banner, rings round what it speaks of, and an arrow.

`moment` runs from 0 to 1 as a step arrives. Everything then comes to rest, so that nothing redraws while
the learner thinks.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from common.ui import art, theme
from common.ui.canvas import Canvas
from common.ui.controls import Key
from common.ui.layout import columns, square

ARRIVAL_SECONDS = 2.4
TOOLS_RIGHT = 98  # of the banner's own two buttons
_BEATS = 3
_ARROW = 38
_TALL = 124  # more than any single piece
_ARROW_SHAPE = ((0.5, 1), (0.04, 0.48), (0.3, 0.48), (0.3, 0), (0.7, 0), (0.7, 0.48), (0.96, 0.48))
_DIM = (196, 191, 187)
_MIST = "#6f82a3"
_WORDS_LEFT = 252
_BUTTON_ROOM = 128


@dataclass(frozen=True)
class Ring:
    rect: FRect
    radius: float


def ring_round(canvas: Canvas, keys: Sequence[Key]) -> Ring:
    """One ring round targets that the table has just drawn."""
    targets = [canvas.targets[key] for key in keys]
    rect = targets[0].rect.unionall([target.rect for target in targets])
    return Ring(rect.inflate(6, 6), max(target.radius for target in targets) + 3)


def draw_banner(canvas: Canvas, topic: str, number: int, steps: int) -> FRect:
    """The dark bar, with how far the lesson has come. Returns the room for the instruction."""
    bar = FRect(0, 0, canvas.rect.w, theme.HEADER)
    canvas.fill(bar, theme.INDIGO)
    canvas.fill(FRect(0, bar.bottom - 2, bar.w, 2), theme.GOLD)
    label = FRect(TOOLS_RIGHT + 12, 9, _WORDS_LEFT - TOOLS_RIGHT - 32, 24)
    canvas.text(topic, label, theme.BODY, theme.GLOW, bold=True)
    for index, pip in enumerate(columns(FRect(label.x, 40, label.w - 40, 6), steps, 1.5)):
        canvas.fill(pip, theme.GOLD if index < number else _MIST)
    figure = FRect(label.right - 38, 33, 40, 19)
    canvas.text(f"{number}/{steps}", figure, theme.SMALL - 1, theme.LIGHT, align="right")
    canvas.fill(FRect(_WORDS_LEFT - 11, 10, 1, 38), _MIST)
    return FRect(_WORDS_LEFT, 2, bar.w - _WORDS_LEFT - _BUTTON_ROOM, bar.h - 6)


def draw_words(canvas: Canvas, room: FRect, words: str) -> None:
    canvas.text(words, room, theme.LARGE, theme.WHITE, bold=True, wrap=True)


def draw_rings(canvas: Canvas, rings: Sequence[Ring], alpha: float) -> None:
    for colour, grow, line in ((theme.WHITE, 4, 6), (theme.VERMILION, 1, 3)):
        for ring in rings:
            rect = ring.rect.inflate(grow, grow)
            canvas.panel(rect, None, colour, radius=ring.radius + grow / 2, line=line, alpha=alpha)


def dim_all_but(canvas: Canvas, rings: Sequence[Ring], share: float) -> None:
    """Darken all but the inside of the rings, which are easy to miss on a full table."""
    holes = tuple((tuple(canvas.pixels(ring.rect)), round(ring.radius * canvas.scale)) for ring in rings)

    def make() -> Surface:
        shade = Surface(canvas.surface.size, depth=32)
        shade.fill(pygame.Color(theme.WHITE).lerp(_DIM, share))
        for rect, corner in holes:
            pygame.draw.rect(shade, theme.WHITE, rect, border_radius=corner)
        return shade

    canvas.multiply(canvas.cache.latest("spotlight", ("spotlight", canvas.surface.size, holes, share), make))


def draw_arrow(canvas: Canvas, rect: FRect, moment: float) -> None:
    """Over the thing to click, or on whichever other side it hides less text.

    Something tall is pointed at from the side, since its two ends may mean different things. A button of
    the banner has words all round it, so it gets a beating ring instead.
    """
    if rect.bottom <= theme.HEADER:
        grow = 4 + 8 * _beat(moment)
        canvas.panel(rect.inflate(grow, grow + 2).move(0, 1), None, theme.GLOW, radius=8 + grow / 2, line=3)
        return

    def place(angle: int, lift: float = 0) -> FRect:
        extent = rect.w if angle % 180 else rect.h
        overlap = min(14, extent / 2 - 16)  # short of a button's label
        reach = pygame.Vector2(0, overlap - lift - (extent + _ARROW) / 2).rotate(angle)
        return square(rect.center + reach, _ARROW)

    def hidden(angle: int) -> tuple[bool, int]:
        room = place(angle)
        astray = room.top <= theme.HEADER or not canvas.rect.contains(room)
        return astray, round(sum(math.prod(room.clip(label).size) for label in canvas.labels))

    angle = min((270, 90) if rect.h > max(_TALL, rect.w) else (0, 180, 270, 90), key=hidden)
    canvas.cached_picture("arrow", place(angle, 12 * _beat(moment)), _paint_arrow, angle=angle)


def _paint_arrow(canvas: Canvas) -> None:
    """Painted large and shrunk, which smooths its edges."""
    large = art.blank((4 * canvas.surface.width, 4 * canvas.surface.height))
    large.fill(theme.WHITE + "00")
    rim = round(0.09 * large.width)
    corners = [pygame.Vector2(corner) * (large.width - 2 * rim) + (rim, rim) for corner in _ARROW_SHAPE]
    for turn in range(0, 360, 20):
        pygame.draw.polygon(
            large, theme.WHITE, [each + pygame.Vector2(rim, 0).rotate(turn) for each in corners]
        )
    pygame.draw.polygon(large, theme.INDIGO, corners)
    pygame.transform.smoothscale(large, canvas.surface.size, canvas.surface)


def _beat(moment: float) -> float:
    return abs(math.sin(_BEATS * math.pi * moment))
