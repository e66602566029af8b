"""The birds of a ladder, seated along a path of stones that winds up the lawn."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from common.core.ladder import Ladder, Rung
from common.core.players import BOT_NAMES
from common.core.record import Player
from common.i18n import _, say
from common.profile.people import Person
from common.profile.ratings import Rating
from common.screens.lawn import draw_cushion
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import LABEL, Text
from common.ui.layout import TIGHT, box, inset, square
from common.ui.portraits import draw_portrait, portrait

_ROWS = 3
_FACE = 70
_PLATE = (116, 30)
_STONE = 40  # from one to the next
_FLOWERS = (("azalea", 0.0, 0.5, 84), ("lantern", 0.03, -0.04, 70), ("iris", 1.0, 0.02, 62))  # place, size


def places(lawn: FRect, count: int) -> list[Vector2]:
    """Where each rung's cushion lies. The nearest row is the widest, and is the first to take one more."""
    found = []
    for number in range(_ROWS):
        across = math.ceil((count - number) / _ROWS)
        width = lawn.w * (1, 0.76, 0.7)[number]
        y = lawn.bottom - lawn.h * number / (_ROWS - 1)
        shares = [(index / (across - 1) if across > 1 else 0.5) - 0.5 for index in range(across)]
        middle = lawn.centerx + lawn.w * (0, 0.05, -0.02)[number]
        found += [Vector2(middle + (-1) ** number * share * width, y) for share in shares]
    return found


def paint_path(canvas: Canvas, lawn: FRect, feet: Sequence[Vector2]) -> None:
    for name, across, down, size in _FLOWERS:
        centre = Vector2(lawn.x - 22 + across * (lawn.w + 44), lawn.y + down * lawn.h)
        canvas.image(f"common/ornament-{name}", square(centre, size))
    number = 0
    for start, end in pairwise(feet):
        turning = start.y != end.y
        bend = Vector2(math.copysign(96, start.x - lawn.centerx), 0) if turning else Vector2(0, 9)
        stones = round((start.distance_to(end) + 1.6 * abs(bend.x)) / _STONE)
        for index in range(1, stones):
            number, share = number + 1, index / stones
            centre = start.lerp(end, share) + bend * math.sin(math.pi * share)
            canvas.image(f"common/stone-{number % 3 + 1}", box(centre, 34, 22))


def draw_birds(
    canvas: Canvas,
    feet: Sequence[Vector2],
    ladder: Ladder,
    person: Person,
    rating: Rating,
    chosen: Rung,
    choose: Callable[[Rung], object],
) -> None:
    """From the far row to the near one, so that the nearer covers the farther."""
    suggested = rating.next_opponent(ladder)
    for number, (rung, foot) in reversed(list(enumerate(zip(ladder, feet, strict=True), start=1))):
        key = f"rung:{rung.level}"
        lit = rung == chosen or canvas.pointing.hover == key
        face = square(foot - (0, 34 + 3 * lit), _FACE)
        draw_cushion(canvas, foot, theme.GOLD if rating.beat(rung) else theme.INDIGO, scale=0.68)
        if lit:
            canvas.disc(face.center, face.w + 18, theme.GLOW, theme.GOLD, line=2)
        draw_portrait(canvas, face, Player("", rung.level), 0)
        widgets.number_badge(canvas, (face.x + 5, face.y + 9), number, 24)
        if rating.beat(rung):
            canvas.image("common/laurel", square((face.right - 2, face.bottom - 14), 36))
        plate = box(foot + Vector2(0, 31), *_PLATE)
        widgets.raised_panel(canvas, plate, theme.GLOW if lit else theme.LIGHT)
        Text(say(BOT_NAMES[rung.level]), LABEL, align="centre", lines=1).draw(canvas, inset(plate, TIGHT, 0))
        if rung == suggested:
            _draw_challenger(canvas, face, person)
        canvas.add(
            Target(
                key,
                face.union(plate),
                partial(choose, rung),
                radius=14,
                role="radio",
                label=say(BOT_NAMES[rung.level]),
                selected=rung == chosen,
            )
        )


def _draw_challenger(canvas: Canvas, face: FRect, person: Person) -> None:
    words = _("Suits you")
    tag = FRect(face.right - 12, face.y - 4, canvas.measure(words, theme.SMALL, bold=True).x + 42, 30)
    canvas.panel(tag, theme.VERMILION, theme.LIGHT, radius=15, line=2)
    canvas.image(portrait(person.player, 0), square((tag.x + 15, tag.centery), 24))
    canvas.text(words, FRect(tag.x + 30, tag.y, tag.w - 36, tag.h), theme.SMALL, theme.WHITE, bold=True)
