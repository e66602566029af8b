"""What a lesson draws over the table: its banner, rings round what it speaks of, and an arrow.

`moment` runs from 0 to 1 as a step arrives. Everything then comes to rest, so that nothing redraws while
the learner thinks.
"""

import math

from pygame import FRect

from common.ui import theme, widgets
from common.ui.canvas import Canvas, square
from common.ui.controls import Target

ARRIVAL_SECONDS = 2.4
_BEATS = 3
_ARROW = 38
_WORDS_LEFT = 212
_BUTTON_ROOM = 132


def draw_banner(canvas: Canvas, topic: str, number: int, steps: int) -> FRect:
    """The dark bar, with how far the lesson has come. Returns the room for the instruction."""
    bar = FRect(0, 0, canvas.rect.w, theme.HEADER)
    canvas.fill(bar, theme.INDIGO)
    canvas.fill(FRect(0, bar.bottom - 2, bar.w, 2), theme.GOLD)
    label = FRect(64, 9, _WORDS_LEFT - 84, 24)
    canvas.text(topic, label, theme.BODY, theme.GLOW, bold=True)
    for index, pip in enumerate(widgets.columns(FRect(label.x, 40, label.w - 40, 6), steps, 1.5)):
        canvas.fill(pip, theme.GOLD if index < number else "#6f82a3")
    figure = FRect(label.right - 38, 33, 42, 19)
    canvas.text(f"{number}/{steps}", figure, theme.SMALL - 1, theme.LIGHT, align="right")
    canvas.fill(FRect(_WORDS_LEFT - 11, 10, 1, 38), "#6f82a3")
    return FRect(_WORDS_LEFT, 2, bar.w - _WORDS_LEFT - _BUTTON_ROOM, bar.h - 6)


def draw_words(canvas: Canvas, room: FRect, words: str) -> None:
    canvas.text(words, room, theme.LARGE, theme.WHITE, bold=True, wrap=True)


def draw_ring(canvas: Canvas, target: Target, moment: float) -> None:
    margin = 5 + 2 * round(2 * _beat(moment))
    rect = target.rect.inflate(2 * margin, 2 * margin)
    canvas.panel(rect.inflate(4, 4), None, theme.WHITE, radius=target.radius + margin + 2, line=7)
    canvas.panel(rect, None, theme.VERMILION, radius=target.radius + margin, line=3)


def draw_arrow(canvas: Canvas, rect: FRect, moment: float) -> None:
    """Over the thing to click, or under it where the banner is in the way."""
    below = rect.top - _ARROW < theme.HEADER
    reach = rect.h / 2 + _ARROW / 2 - 6 + 10 * _beat(moment)
    badge = square((rect.centerx, rect.centery + (reach if below else -reach)), _ARROW)
    canvas.shadow(badge, radius=_ARROW, blur=3, drop=2)
    canvas.disc(badge.center, _ARROW, theme.VERMILION, theme.WHITE, line=2.5)
    canvas.icon("up" if below else "down", badge.center, 0.7 * _ARROW, theme.WHITE)


def _beat(moment: float) -> float:
    return abs(math.sin(_BEATS * math.pi * moment))
