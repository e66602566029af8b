"""What a screen says, and whether it can be read.

Drawing changes no state, so the screen is simply drawn once more, on a canvas that takes notes.
"""

import sys
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from unittest import mock

import pygame

from common.features.lessons import marks
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.reading.outline import outline

# The functions whose text lies over other text on purpose.
FLOATING = {"_bubble", "draw_points", "draw_markers", ("_draw_lead", "number_badge")}


@dataclass(frozen=True)
class Written:
    text: str
    rect: pygame.FRect
    colour: str
    clipped: bool


class RecordingCanvas(Canvas):
    def __init__(self, like):
        super().__init__(like.surface.copy(), size=like.least_size, cache=like.cache)
        self.text_scale, self.time = like.text_scale, like.time
        self.written = []

    def cached_panel(self, rect, draw):
        draw(self)

    def text(self, string, rect, size=theme.BODY, colour=theme.INK, **options):
        used = super().text(string, rect, size, colour, **options)
        caller, outer = sys._getframe(1).f_code.co_name, sys._getframe(2).f_code.co_name
        if string and caller not in FLOATING and (outer, caller) not in FLOATING:
            cut = self._fit(
                string, rect.size, size, options.get("bold", False), options.get("wrap", False)
            ).cut
            self.written.append(Written(string, used, colour, cut and not options.get("elide")))
        return used


def record(app):
    canvas, dim_all_but = RecordingCanvas(app.canvas), marks.dim_all_but

    def dim(canvas, rings, share):
        """What lies in a lesson's shade is no more for reading than what lies under a dialog."""
        dim_all_but(canvas, rings, share)
        canvas.written = [w for w in canvas.written if any(ring.rect.contains(w.rect) for ring in rings)]

    with mock.patch.object(marks, "dim_all_but", dim):
        app.paint(canvas)
    return canvas


def faults(app):
    """Clipped, overlapping or faint text, and targets too small, off the screen or without a name."""
    canvas, found = record(app), []
    for written in canvas.written:
        if written.clipped or not canvas.rect.contains(written.rect):
            found.append(f"clipped: {written.text!r}")
        if (ratio := _contrast(canvas, written)) < 4.5:
            found.append(f"contrast {ratio:.1f}: {written.text!r}")
    for first, second in combinations(canvas.written, 2):
        if first.rect.inflate(-1, -3).colliderect(second.rect.inflate(-1, -3)):
            found.append(f"overlap: {first.text!r} and {second.text!r}")
    for target in canvas.targets.values():
        small = min(target.rect.size) < theme.TARGET - 0.01
        usable = (target.action or target.on_click) and target.rect
        if usable and (small or not canvas.rect.collidepoint(target.rect.center)):
            found.append(f"target: {target.key} {target.rect}")
    return found + unnamed(heard(app, canvas))


def heard(app, canvas):
    """The screen as a screen reader would meet it."""
    return outline(canvas, app.scene.controls.focus, app.scene.describe, title=app.scene.title)


def unnamed(shown):
    return [f"no name: {each.key}" for each in shown.elements if not each.name.strip()]


def namesakes(shown):
    """Buttons that only their place on the screen tells apart."""
    buttons = Counter(each.name for each in shown.elements if each.role == "button" and each.focusable)
    return [f"one name for several: {name}" for name, count in buttons.items() if count > 1]


def _contrast(canvas, written):
    """Against the median of pixels along the top and bottom of the text's box."""
    rect = canvas.pixels(written.rect).clip(canvas.surface.get_rect())
    if not rect:
        return 0
    points = [(rect.x + (rect.w - 1) * i // 6, y) for i in range(7) for y in (rect.top, rect.bottom - 1)]
    ground = sorted(_luminance(canvas.surface.get_at(point)) for point in points)[len(points) // 2]
    darker, lighter = sorted((ground, _luminance(pygame.Color(written.colour))))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour.normalized[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def alike(first, second):
    """Whether two surfaces look the same. Where it is clipped, pygame rounds an edge by one level."""
    same = pygame.mask.from_threshold(first, "black", (3, 3, 3, 255), second)
    return same.count() == first.width * first.height
