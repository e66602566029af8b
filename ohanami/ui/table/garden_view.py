"""A close view of all one player's cards as a single garden, for the finale and for pictures."""

import functools
import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pygame import FRect

from common.table.frame import Frame
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import box, square
from common.ui.petals import draw_petals
from common.ui.sprites import ScalableSprite
from ohanami.pieces import Card, colour_of
from ohanami.rules import Position
from ohanami.ui.table import landscape, terrain
from ohanami.ui.table.designs import WHOLE_GARDENS
from ohanami.ui.table.planting import Ground, placing_order, plant
from ohanami.ui.table.scenery import Ornament, draw_ornament, rippling

_WIDTH, _DEPTH, _SIZE, _TREE = 1080, 270, 102, 1.85  # of the ground where the places are chosen
SLOT = "close view"  # its backdrop is kept beside the table's
_SIZE_STEP = 6  # so that few sizes of each picture are kept
_DEEPEST = 1.7  # an upright screen stretches a garden no further, so that its pond stays a pond
_RIPPLES = 3
_CORD = "#5a4038"
_FLIGHT_SECONDS = 19


class Viewport(NamedTuple):
    """The part of the canvas that the gardens keep within. The sky and the lawn go on beyond it."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, area: FRect) -> "Viewport":
        """The top of the sky and the edge of the lawn may lie under what borders the area."""
        return cls(area.x, area.y - 30, area.w, area.h + 40)

    @property
    def horizon(self) -> float:
        return self.y + 0.39 * self.h

    @property
    def far_bank(self) -> tuple[tuple[float, float], float]:
        """The point on which the far bank's picture stands, and its height."""
        return (self.x + self.w / 2, self.horizon), min(0.33 * self.h, 0.24 * self.w)

    @property
    def stretch(self) -> tuple[float, float, float]:
        """How much wider, deeper and larger a garden is here than on the ground where it was laid out."""
        wider = self.w / _WIDTH
        deeper = min(0.485 * self.h / _DEPTH, _DEEPEST * wider)
        return wider, deeper, min(math.sqrt(wider * deeper), wider, 1.1 * deeper)

    def point(self, x: float, y: float) -> tuple[float, float]:
        wider, deeper, _larger = self.stretch
        return self.x + wider * x, self.horizon + 0.05 * self.h + deeper * y


class Arrangement(NamedTuple):
    planted: tuple[Ornament, ...]  # in the order of their cards
    size: float  # of a usual piece
    path: tuple[tuple[float, float, float, float], ...]  # its stepping stones

    @property
    def back_to_front(self) -> list[Ornament]:
        return sorted(self.planted, key=lambda each: each.foot[1])


def featured(area: FRect, position: Position, seat: int) -> Frame:
    viewport = Viewport.around(area)
    arrangement = arrange(viewport, placing_order(position, seat))
    festive = drawing(draw_lanterns, viewport, 1), drawing(draw_swallow_and_petals, viewport)
    items = drawing(draw_garden, arrangement), *ripples(arrangement), *festive
    return Frame(backdrop(viewport), items, slot=SLOT)


def backdrop(viewport: Viewport) -> Drawing:
    return drawing(_paint, viewport)


@functools.lru_cache(maxsize=12)
def arrange(viewport: Viewport, cards: tuple[Card, ...]) -> Arrangement:
    """The cards are in the order in which they were placed. The first of them chooses the design."""
    variety, design = divmod(Random(cards[0] if cards else 0).randrange(120), len(WHOLE_GARDENS))
    ground = Ground(WHOLE_GARDENS[design], _WIDTH, _DEPTH, _SIZE, _TREE, variety)
    larger = viewport.stretch[2]
    planted = tuple(
        each._replace(
            foot=viewport.point(*each.foot), size=_SIZE_STEP * max(1, round(larger * each.size / _SIZE_STEP))
        )
        for each in plant(ground, tuple(map(colour_of, cards)))
    )
    course = [viewport.point(*ground.point(*each)) for each in ground.design.path]
    stones = (
        stone.scale_by(min(1.2, round(0.6 + (stone.centery - viewport.horizon) / viewport.h, 1)))
        for stone in terrain.stepping_stones(course, 30 * larger)
    )
    return Arrangement(planted, larger * _SIZE, tuple((each.x, each.y, each.w, each.h) for each in stones))


def draw_ground(canvas: Canvas, arrangement: Arrangement, shift: float = 0) -> None:
    for stone in arrangement.path:
        terrain.draw_stepping_stone(canvas, FRect(stone).move(shift, 0))
    watered = terrain.with_outflow(arrangement.planted, canvas.rect.bottom)
    terrain.draw_terrain(canvas, watered, arrangement.size, shift=shift)


def draw_garden(canvas: Canvas, arrangement: Arrangement, shift: float = 0) -> None:
    """In full blossom."""
    draw_ground(canvas, arrangement, shift)
    for ornament in arrangement.back_to_front:
        if ornament.is_tree:
            draw_fallen_petals(canvas, ornament, shift)
    for ornament in arrangement.back_to_front:
        draw_ornament(canvas, ornament, "full", shift=shift)


def draw_fallen_petals(canvas: Canvas, tree: Ornament, shift: float = 0) -> None:
    petals = box((tree.foot[0] + shift, tree.foot[1] + 2), 0.9 * tree.size, 0.2 * tree.size)
    canvas.cached_picture("fallen petals", petals, _paint_fallen_petals)


def ripples(arrangement: Arrangement) -> Iterator[Drawing]:
    swimmers = [each for each in arrangement.planted if each.picture in ("koi", "goldkoi")]
    return (rippling(each, number) for number, each in enumerate(swimmers[:_RIPPLES]))


def draw_lanterns(canvas: Canvas, viewport: Viewport, lowered: float) -> None:
    """Paper lanterns for the party, which hang from the boughs."""
    size = _bough_size(viewport) / 6
    for along, drop in ((0.1, 0.5), (0.36, 0.63), (0.62, 0.47), (0.88, 0.36)):
        for x in (along * _bough_size(viewport), canvas.rect.w - along * _bough_size(viewport)):
            y = lowered * (drop * _bough_size(viewport) + size) - size
            canvas.line((x, 0), (x, max(y, 0)), _CORD)
            canvas.image("ohanami/lantern", square((x, y), 1.5 * size))


def draw_swallow_and_petals(canvas: Canvas, viewport: Viewport) -> None:
    canvas.living(drawing(_draw_swallow, viewport))
    draw_petals(canvas, canvas.rect, 10, 17)


def _bough_size(viewport: Viewport) -> float:
    return min(0.5 * viewport.h, 0.25 * viewport.w)


def _paint(canvas: Canvas, viewport: Viewport) -> None:
    random, whole, (foot, height) = Random(1), canvas.rect, viewport.far_bank
    landscape.paint_distance(canvas, foot, height)
    landscape.paint_haze(canvas, viewport.horizon - 0.6 * height, viewport.horizon - 0.05 * height)
    lawn = FRect(0, viewport.horizon, whole.w, whole.h - viewport.horizon)
    landscape.paint_lawn(canvas, lawn, 1.6, random)
    wall = 40 * viewport.stretch[2]
    gate, back = viewport.point(0.5 * _WIDTH, -0.07 * _DEPTH)
    for left, right in ((0, gate - wall), (gate + wall, whole.w)):
        terrain.draw_wall(canvas, FRect(left, back - wall, right - left, wall))
    canvas.image("ohanami/gate", square((gate, back - 1.2 * wall), 3 * wall))
    side = _bough_size(viewport)
    for x, mirror in ((side / 2 - 4, False), (whole.w - side / 2 + 4, True)):
        ScalableSprite.of("common/bough", side, side).draw(
            canvas, square((x, 0.27 * side), side), mirror=mirror
        )


def _paint_fallen_petals(canvas: Canvas) -> None:
    random, rect = Random(2), canvas.rect
    for _petal in range(70):
        reach, turn = 0.46 * math.sqrt(random.random()), random.uniform(0, math.tau)
        centre = (
            rect.centerx + reach * rect.w * math.cos(turn),
            rect.centery + reach * rect.h * math.sin(turn),
        )
        canvas.panel(box(centre, 5, 3), random.choice(("#fbd9e2", "#f6b8cb", "#fff2f4")), None)


def _draw_swallow(canvas: Canvas, viewport: Viewport) -> None:
    """Draw a swallow that crosses the sky now and then."""
    share = 2.4 * (canvas.time / _FLIGHT_SECONDS % 1) - 0.1
    if 0 < share < 1:
        centre = (
            share * (canvas.rect.w + 60) - 30,
            viewport.y + viewport.h * (0.1 + 0.04 * math.sin(7 * share)),
        )
        canvas.image(f"common/swallow-{(1, 2, 3, 2)[int(9 * canvas.time) % 4]}", square(centre, 40))
