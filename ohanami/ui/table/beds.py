"""A garden at the table: a bed that is ready for planting, and what its cards have grown in it."""

import functools
import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from common.table.frame import ScreenPose
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import box, inset
from ohanami.pieces import Colour
from ohanami.ui.table import terrain
from ohanami.ui.table.designs import BROAD_BEDS, NARROW_BEDS
from ohanami.ui.table.planting import Ground, plant
from ohanami.ui.table.scenery import FOOT, Bloom, Ornament, draw_ornament

GLOW = "#ffe27a"
_MOSS, _RIM, _TUFT = "#cfe1a0", "#6c9350", "#a9c47e"
_SOIL, _FURROW, _CANE, _CORD = "#e3d3a4", "#cbb782", "#c9a55c", "#6b4a31"
_CORNER = 22  # at the most
_SPACING = 6  # between the points of an outline
_LARGEST, _TREE = 78, 1.45  # a usual piece's size at the most, and a cherry tree's to it
_NARROW = 0.56  # a bed's width to its height
_VEIL = _MOSS + "b0"


class Bed(NamedTuple):
    rect: tuple[float, float, float, float]
    ground: Ground
    origin: tuple[float, float]  # of the ground

    @classmethod
    def of(cls, rect: FRect, between: FRect, variety: int) -> "Bed":
        """The ornaments keep `between` the cards at its ends."""
        designs = NARROW_BEDS if between.w < _NARROW * between.h else BROAD_BEDS
        size = min(0.33 * math.sqrt(between.w * between.h), 0.56 * between.w, _LARGEST)
        crowns, front = (FOOT - 0.2) * _TREE * size, 0.2 * size
        width, depth = between.w - 6, between.h - crowns - front
        ground = Ground(designs[variety // 2 % 2], width, depth, size, _TREE, variety)
        return cls((rect.x, rect.y, rect.w, rect.h), ground, (between.x + 3, between.y + crowns))


@functools.lru_cache(maxsize=64)
def ornaments(bed: Bed, colours: tuple[Colour, ...]) -> tuple[Ornament, ...]:
    x, y = bed.origin
    return tuple(
        each._replace(foot=(x + each.foot[0], y + each.foot[1])) for each in plant(bed.ground, colours)
    )


def draw_garden(
    canvas: Canvas,
    at: ScreenPose,
    bed: Bed,
    colours: tuple[Colour, ...],
    bloom: Bloom,
    counted: Colour | None,
) -> None:
    """The piece's size is one more than the number of cards, so a new card's ornament grows as it changes."""
    grown = min(at.size - 1, len(colours))
    planted, size = ornaments(bed, colours), bed.ground.size
    whole, share = planted[: int(grown)], grown % 1
    draw_bed(canvas, bed, empty=not colours)
    terrain.draw_terrain(canvas, tuple(each for each in whole if each.colour != counted), size)
    if share:
        terrain.draw_terrain(canvas, planted[: len(whole) + 1], size, alpha=share)
    for ornament in sorted(planted[: math.ceil(grown)], key=lambda each: each.foot[1]):
        if ornament.colour != counted:
            draw_ornament(canvas, ornament, bloom, zoom=1 if ornament in whole else share)
    if counted:  # the rest lies under a veil, so that nothing hides a card that scores
        rect = inset(FRect(bed.rect), 1)
        canvas.panel(rect, _VEIL, None, radius=corner_of(rect))
        own = tuple(each for each in whole if each.colour == counted)
        terrain.draw_terrain(canvas, own, size)
        for ornament in sorted(own, key=lambda each: each.foot[1]):
            draw_ornament(canvas, ornament, bloom)


def draw_bed(canvas: Canvas, bed: Bed, *, empty: bool) -> None:
    canvas.cached_picture(bed, FRect(bed.rect), partial(_paint_bed, bed=bed))
    if empty:
        ground = FRect(bed.origin, (bed.ground.width, bed.ground.depth))
        width = min(0.76 * ground.w, 0.66 * ground.h, 96)
        canvas.cached_picture(
            "seed bed", box(ground.move(0, 10).center, width, 1.25 * width), _paint_seed_bed
        )


def draw_glow(canvas: Canvas, rect: FRect) -> None:
    """Round a bed that the aimed card fits."""
    canvas.cached_picture("glow", rect, partial(_paint_shape, fill=GLOW, rim=theme.WHITE, line=2))


def corner_of(rect: FRect) -> float:
    return min(0.42 * rect.w, 0.48 * rect.h, _CORNER)


def _outline(rect: FRect, waves: float) -> Iterator[Vector2]:
    """A rounded rect whose edge wanders inwards, by up to `waves`."""
    corner = corner_of(rect)
    core = inset(rect, corner)
    ends = [Vector2(each) for each in (core.bottomright, core.bottomleft, core.topleft, core.topright)]
    for quarter, (start, end) in enumerate(zip(ends, ends[1:] + ends[:1], strict=True)):
        length = int(start.distance_to(end) / _SPACING)
        spine = [(start, 90 * quarter + turn) for turn in range(0, 91, 6)]
        spine += [(start.lerp(end, step / length), 90 * quarter + 90) for step in range(1, length)]
        for centre, angle in spine:
            outward = Vector2(1, 0).rotate(angle)
            x, y = centre + corner * outward
            wander = 0.5 + 0.3 * math.sin(y / 11 + x / 17) + 0.2 * math.sin(y / 5.3 - x / 7)
            yield centre + (corner - waves * wander) * outward


def _paint_shape(
    canvas: Canvas, *, fill: theme.Colour, rim: theme.Colour, line: float, waves: float = 0
) -> None:
    canvas.surface.fill(rim + "00")
    canvas.polygon(_outline(inset(canvas.rect, 1), waves), rim)
    canvas.polygon(_outline(inset(canvas.rect, 1 + line), waves), fill)


def _paint_bed(canvas: Canvas, bed: Bed) -> None:
    """Moss, with a wall at the back and a path of stepping stones."""
    _paint_shape(canvas, fill=_MOSS, rim=_RIM, line=1.4, waves=2.5)
    rect, ground, origin = canvas.rect, bed.ground, Vector2(bed.origin) - bed.rect[:2]
    for number in range(int(rect.w * rect.h / 900)):
        x, y = 9 + (rect.w - 18) * (0.755 * number % 1), 14 + (rect.h - 24) * (0.57 * number % 1)
        for lean in (-2.5, 0, 2.5):
            canvas.line((x + lean / 3, y), (x + lean, y - 4), _TUFT, 0.7)
    wall = FRect(2, origin.y - 0.62 * ground.size, rect.w - 4, 0.5 * ground.size)
    terrain.draw_wall(canvas, wall)
    course = [(x + origin.x, y + origin.y) for x, y in (ground.point(*each) for each in ground.design.path)]
    for stone in terrain.stepping_stones(course, 0.27 * ground.size):
        if stone.top > wall.bottom:
            terrain.draw_stepping_stone(canvas, stone)


def _paint_seed_bed(canvas: Canvas) -> None:
    """Fresh furrows in a frame of canes, of the shape of a card."""
    soil = inset(canvas.rect, 4)
    canvas.panel(soil, _SOIL, None, radius=2)
    for number in range(1, rows := round(soil.h / 7)):
        canvas.panel(box((soil.centerx, soil.y + number * soil.h / rows), soil.w - 10, 1.6), _FURROW, None)
    for centre in (soil.midleft, soil.midright):
        canvas.panel(box(centre, 4, canvas.rect.h), _CANE, _CORD, line=0.6)
    for centre in (soil.midtop, soil.midbottom):
        canvas.panel(box(centre, canvas.rect.w, 4), _CANE, _CORD, line=0.6)
    canvas.disc(soil.center, min(30, 0.66 * soil.w), theme.LIGHT, _RIM)
    canvas.icon("plus", soil.center, min(18, 0.44 * soil.w), theme.MOSS)
