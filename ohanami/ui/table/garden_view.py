"""A close view of one player's gardens, for the finale and for pictures: each card's scenery by a path."""

import functools
import math
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from pygame import FRect

from common.table.frame import Frame
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import box, square
from common.ui.petals import draw_petals
from common.ui.sprites import ScalableSprite
from ohanami.rules import Garden
from ohanami.scoring import count_colours
from ohanami.ui.table import landscape
from ohanami.ui.table.cards import SCENE_COUNT
from ohanami.ui.table.scenery import LARGEST, TREE, Bloom, Ornament, rippling, sprite_of, standing

BUD = 0.8  # a tree's size before it opens
_DEPTHS = {"pink": (0.08, 0.68), "green": (0.15, 1), "grey": (0.25, 1), "blue": (0.35, 1)}  # 0 is farthest
_FIRST_TREE = (0.45, 0.7)  # even a single one has pride of place
_TRIES = 20  # places tried for each piece
_SIZE_STEP = 12  # so that few sizes of each picture are kept
_RIPPLES = 4
_PATH_START = -0.08
_CORD = "#5a4038"
_FLIGHT_SECONDS = 19


class PlacedOrnament(NamedTuple):
    ornament: Ornament
    foot: tuple[float, float]
    size: float


class Viewport(NamedTuple):
    """The part of the canvas that the gardens keep within. The sky and the lawn go on beyond it."""

    x: float
    y: float
    w: float
    h: float

    @property
    def horizon(self) -> float:
        return self.y + 0.43 * self.h

    @property
    def far_bank(self) -> tuple[tuple[float, float], float]:
        """The point on which the far bank's picture stands, and its height."""
        return (self.x + self.w / 2, self.horizon), 0.42 * self.h

    def y_at(self, depth: float) -> float:
        return self.horizon + depth * (0.57 * self.h - 14)

    def path(self, y: float) -> tuple[float, float]:
        depth = max(0, (y - self.y_at(_PATH_START)) / (0.6 * self.h))
        sway = 0.055 * self.w * math.sin(6.4 * depth**0.75) * min(1, 0.3 + depth)
        return self.x + self.w / 2 + sway, self.w * (0.006 + 0.1 * depth**1.2)


_REFERENCE = Viewport(0, 0, 1080, 500)  # where the places are chosen


def featured(area: FRect, gardens: tuple[Garden, ...]) -> Frame:
    viewport = Viewport(*area)
    pieces = (drawing(draw_ornament, placed, "full") for placed in arrange(viewport, gardens))
    garden = with_ripples(arrange(viewport, gardens), pieces)
    festive = drawing(draw_lanterns, viewport, 1), drawing(draw_swallow_and_petals, viewport)
    return Frame(backdrop(viewport), (drawing(draw_path, viewport, 0), *garden, *festive), slot="featured")


def backdrop(viewport: Viewport) -> Drawing:
    return drawing(_paint, viewport)


@functools.lru_cache(maxsize=8)
def arrange(viewport: Viewport, gardens: tuple[Garden, ...]) -> tuple[PlacedOrnament, ...]:
    """Place an ornament for each card, listed back to front. The arrangement stretches to any viewport."""
    wider, deeper = (
        viewport.w / _REFERENCE.w,
        (viewport.y_at(1) - viewport.horizon) / (_REFERENCE.y_at(1) - _REFERENCE.horizon),
    )
    larger = min(math.sqrt(wider * deeper), wider, 1.1 * deeper)
    return tuple(
        PlacedOrnament(
            ornament,
            (viewport.x + wider * x, viewport.horizon + deeper * (y - _REFERENCE.horizon)),
            _rounded_size(larger * size),
        )
        for ornament, (x, y), size in _choose_places(_REFERENCE, gardens)
    )


@functools.lru_cache(maxsize=8)
def _choose_places(viewport: Viewport, gardens: tuple[Garden, ...]) -> tuple[PlacedOrnament, ...]:
    """Give each ornament the clearest of some random places. The same gardens get the same places."""
    seed = sum(map(sum, gardens))
    random, ornaments = (
        Random(seed),
        [
            Ornament(colour, (seed + number) % SCENE_COUNT + 1)
            for colour, count in reversed(count_colours(gardens).items())
            for number in range(count)
        ],
    )
    bulk = max(14, sum(1.7 if each.is_tree else 1 for each in ornaments))
    size = min(1.22 * math.sqrt(viewport.w * 0.57 * viewport.h / bulk), 0.3 * viewport.h, LARGEST / 1.15)
    arrangement: dict[int, PlacedOrnament] = {}
    for index, ornament in 2 * list(enumerate(ornaments)):  # the second time, among all the others
        depths = _FIRST_TREE if ornament.is_tree and not index else _DEPTHS[ornament.colour]
        tries = [arrangement.pop(index)] if index in arrangement else []
        tries += [
            _place_at(viewport, ornament, size, random.uniform(*depths), random.random())
            for _try in range(_TRIES)
        ]
        arrangement[index] = max(tries, key=lambda placed: _clearance(viewport, placed, arrangement.values()))
    return tuple(sorted(arrangement.values(), key=lambda placed: placed.foot[1]))


def with_ripples(arrangement: tuple[PlacedOrnament, ...], pieces: Iterator[Drawing]) -> Iterator[Drawing]:
    """Yield each ornament's drawing, followed by moving ripples if it is one of the nearest ponds."""
    ponds = [placed for placed in arrangement if placed.ornament.colour == "blue"][-_RIPPLES:]
    for placed, piece in zip(arrangement, pieces, strict=True):
        yield piece
        if placed in ponds:
            yield rippling(placed.foot, placed.size, ponds.index(placed))


def draw_ornament(
    canvas: Canvas, placed: PlacedOrnament, bloom: Bloom, zoom: float = 1, shift: float = 0
) -> None:
    foot = placed.foot[0] + shift, placed.foot[1]
    if not standing(foot, placed.size).colliderect(canvas.rect):
        return
    if placed.ornament.is_tree and bloom == "full":
        petals = box((foot[0], foot[1] - 2), 0.9 * placed.size, 0.2 * placed.size)
        canvas.cached_picture("fallen petals", petals, _paint_fallen_petals)
    sprite_of(placed.ornament, bloom).draw(
        canvas, standing(foot, zoom * placed.size), moving=zoom not in (1, BUD)
    )


def draw_path(canvas: Canvas, viewport: Viewport, shift: float) -> None:
    """Draw the path. It is not in the backdrop, because it slides sideways with the gardens."""
    start = viewport.y_at(_PATH_START)
    rect = FRect(viewport.x + 0.3 * viewport.w, start, 0.4 * viewport.w, canvas.rect.h - start)

    def course(y: float) -> tuple[float, float]:
        middle, width = viewport.path(y + rect.y)
        return middle - rect.x, width

    def paint(layer: Canvas) -> None:
        layer.surface.fill(landscape.KERB + "00")
        landscape.paint_ribbon(layer, course, 0, rect.h, landscape.KERB, 5)
        landscape.paint_ribbon(layer, course, 0, rect.h, landscape.GRAVEL)
        y, side = 24.0, 1
        while y < rect.h:
            middle, width = course(y)
            landscape.paint_stepping_stone(
                layer, box((middle + 0.09 * side * width, y), 0.42 * width, 0.15 * width)
            )
            y, side = y + 4 + 0.22 * width, -side

    canvas.cached_picture(("path", viewport), rect.move(shift, 0), paint)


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


def _place_at(
    viewport: Viewport, ornament: Ornament, size: float, depth: float, across: float
) -> PlacedOrnament:
    size *= (0.72 + 0.43 * depth) * (TREE * 1.1 if ornament.is_tree else 1)
    return PlacedOrnament(
        ornament, (viewport.x + 0.45 * size + across * (viewport.w - 0.9 * size), viewport.y_at(depth)), size
    )


def _rounded_size(size: float) -> float:
    return min(_SIZE_STEP * max(1, round(size / _SIZE_STEP)), TREE * LARGEST)


def _clearance(viewport: Viewport, placed: PlacedOrnament, others: Iterable[PlacedOrnament]) -> float:
    """Score a place by its distance from the path and the other ornaments, then by how central it is."""
    (x, y), size = placed.foot, placed.size
    middle, width = viewport.path(y)
    clear = min(1, abs(x - middle) / (width / 2 + 0.5 * size)) ** 2
    if placed.ornament.is_tree:  # nor should it hide the mountain
        clear = min(clear, abs(x - viewport.x - viewport.w / 2) / (0.62 * size))
    for other, (other_x, other_y), other_size in others:
        front, crown = (size, placed.ornament.is_tree) if y > other_y else (other_size, other.is_tree)
        if crown and other.is_tree != placed.ornament.is_tree:  # it would hide anything lower altogether
            front *= 1.5
        apart = math.hypot((x - other_x) / (0.42 * (size + other_size)), (y - other_y) / (0.72 * front))
        clear = min(clear, apart)
    return clear - 0.12 * abs(x - middle) / viewport.w


def _bough_size(viewport: Viewport) -> float:
    return min(0.5 * viewport.h, 0.25 * viewport.w)


def _paint(canvas: Canvas, viewport: Viewport) -> None:
    random, whole, (foot, height) = Random(1), canvas.rect, viewport.far_bank
    landscape.paint_distance(canvas, foot, height)
    landscape.paint_haze(canvas, viewport.horizon - 0.6 * height, viewport.horizon - 0.05 * height)
    lawn = FRect(0, viewport.horizon, whole.w, whole.h - viewport.horizon)
    landscape.paint_lawn(canvas, lawn, 1.6, random)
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
