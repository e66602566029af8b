"""The first three, on stone steps."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from common.features.standings.model import Place
from common.i18n import ngettext
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.layout import bottom, box, column, inset, left, square, top
from common.ui.portraits import draw_portrait

MEDALS = {1: theme.GOLD, 2: "#cfd3d6", 3: "#d9a27a"}  # by rank
_STEP = 146  # its width
_ACROSS = (0, -_STEP, _STEP)  # of each step, from the middle
_HEIGHTS = {1: 172, 2: 138, 3: 114}  # by rank, so that those who are level stand level
_FACES = {1: 112, 2: 92, 3: 84}
_COURSE = 20
_PLANTS = (("iris", -216, 70), ("azalea", 214, 64))  # before it: from the middle, and their sizes
_STONE, _SHADE, _TOP = "#ddd5c2", "#b9ae96", "#f0eadb"


def draw_emblem(canvas: Canvas, rect: FRect, place: Place) -> None:
    draw_portrait(canvas, rect, place.person.player, 0)


def draw_medal(canvas: Canvas, rect: FRect, rank: int, size: float) -> None:
    canvas.disc(rect.center, rect.w, MEDALS[rank], theme.LIGHT, line=2)
    canvas.text(str(rank), inset(rect, 2), size, bold=True, align="centre")


def draw_podium(canvas: Canvas, foot: Vector2, places: Sequence[Place]) -> None:
    """A step stays empty for each of the three that is missing."""
    canvas.shadow(box(foot, 3 * _STEP + 28, 20), blur=6, alpha=0.6)
    for index in (2, 1, 0):
        place = places[index] if index < len(places) else None
        rank = place.rank if place else index + 1
        step = box(foot + Vector2(_ACROSS[index], -_HEIGHTS[rank] / 2), _STEP, _HEIGHTS[rank])
        canvas.panel(step, _STONE, _SHADE, radius=4, line=1.5)
        _draw_joints(canvas, step)
        canvas.panel(top(step, 14).inflate(8, 0), _TOP, _SHADE, radius=5, line=1.5)
        medal, words = column(inset(step, 8, 0).move(0, 20), 38, 30, gap=0)
        draw_medal(canvas, square(medal.center, 36), rank, theme.LARGE)
        if place:
            wins = ngettext("{count} win", "{count} wins", place.wins)
            canvas.text(wins, words, theme.LARGE, bold=True, align="centre")
            _draw_person(canvas, step, place)
    canvas.panel(box(foot, 3 * _STEP + 24, 14), _SHADE, None, radius=5)
    for name, across, size in _PLANTS:
        canvas.image(f"common/ornament-{name}", square(foot + Vector2(across, 26 - size / 2), size))


def _draw_joints(canvas: Canvas, step: FRect) -> None:
    """Courses of stone, from the ground up to the words."""
    for course in range(int((step.h - 90) // _COURSE)):
        stones = bottom(inset(step, 1.5, 0), _COURSE).move(0, -6 - course * _COURSE)
        widgets.rule(canvas, stones, _SHADE)
        for share in (0.25, 0.75) if course % 2 else (0.5,):
            canvas.fill(left(stones, 1).move(share * stones.w, 0), _SHADE)


def _draw_person(canvas: Canvas, step: FRect, place: Place) -> None:
    size = _FACES[place.rank]
    face = square((step.centerx, step.y - 26 - size / 2), size)
    if place.rank == 1:
        canvas.disc(face.center, size + 40, theme.GLOW, alpha=0.55)
    canvas.disc(face.center, size + 14, MEDALS[place.rank])
    draw_emblem(canvas, face, place)
    if place.rank == 1 and place.wins:
        canvas.image("common/laurel", square(inset(face, 6).topright, 46))
    plate = box((step.centerx, step.y - 16), _STEP - 10, 32)
    widgets.raised_panel(canvas, plate, radius=16)
    canvas.text(place.person.label, inset(plate, 10, 1), theme.LARGE, bold=True, align="centre", elide=True)
