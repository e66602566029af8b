"""One player's gardens seen from within: every card's scenery, on both sides of a path to the mountain."""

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
from common.ui.sprites import Sprite
from ohanami.rules import Garden
from ohanami.scoring import count_colours
from ohanami.ui.table import grounds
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


class Stand(NamedTuple):
    ornament: Ornament
    foot: tuple[float, float]
    size: float


class Site(NamedTuple):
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
        """Its foot and its height."""
        return (self.x + self.w / 2, self.horizon), 0.42 * self.h

    def y_at(self, depth: float) -> float:
        return self.horizon + depth * (0.57 * self.h - 14)

    def path(self, y: float) -> tuple[float, float]:
        depth = max(0, (y - self.y_at(_PATH_START)) / (0.6 * self.h))
        sway = 0.055 * self.w * math.sin(6.4 * depth**0.75) * min(1, 0.3 + depth)
        return self.x + self.w / 2 + sway, self.w * (0.006 + 0.1 * depth**1.2)


_MODEL = Site(0, 0, 1080, 500)  # where the places are chosen


def featured(area: FRect, gardens: tuple[Garden, ...]) -> Frame:
    site = Site(*area)
    pieces = (drawing(draw_stand, stand, "full") for stand in arrange(site, gardens))
    garden = with_ripples(arrange(site, gardens), pieces)
    festive = drawing(draw_lanterns, site, 1), drawing(draw_life, site)
    return Frame(backdrop(site), (drawing(draw_path, site, 0), *garden, *festive))


def backdrop(site: Site) -> Drawing:
    return drawing(_paint, site)


@functools.lru_cache(maxsize=8)
def arrange(site: Site, gardens: tuple[Garden, ...]) -> tuple[Stand, ...]:
    """From back to front, and alike in a site of any shape."""
    wider, deeper = site.w / _MODEL.w, (site.y_at(1) - site.horizon) / (_MODEL.y_at(1) - _MODEL.horizon)
    larger = min(math.sqrt(wider * deeper), wider, 1.1 * deeper)
    return tuple(
        Stand(
            ornament,
            (site.x + wider * x, site.horizon + deeper * (y - _MODEL.horizon)),
            _stepped(larger * size),
        )
        for ornament, (x, y), size in _choose_places(_MODEL, gardens)
    )


@functools.lru_cache(maxsize=8)
def _choose_places(site: Site, gardens: tuple[Garden, ...]) -> tuple[Stand, ...]:
    """Each piece takes the freest of some random places, the same ones every time."""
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
    size = min(1.22 * math.sqrt(site.w * 0.57 * site.h / bulk), 0.3 * site.h, LARGEST / 1.15)
    stands: dict[int, Stand] = {}
    for index, ornament in 2 * list(enumerate(ornaments)):  # the second time, among all the others
        depths = _FIRST_TREE if ornament.is_tree and not index else _DEPTHS[ornament.colour]
        tries = [stands.pop(index)] if index in stands else []
        tries += [
            _somewhere(site, ornament, size, random.uniform(*depths), random.random())
            for _try in range(_TRIES)
        ]
        stands[index] = max(tries, key=lambda stand: _freedom(site, stand, stands.values()))
    return tuple(sorted(stands.values(), key=lambda stand: stand.foot[1]))


def with_ripples(stands: tuple[Stand, ...], pieces: Iterator[Drawing]) -> Iterator[Drawing]:
    """The nearest ponds live."""
    ponds = [stand for stand in stands if stand.ornament.colour == "blue"][-_RIPPLES:]
    for stand, piece in zip(stands, pieces, strict=True):
        yield piece
        if stand in ponds:
            yield rippling(stand.foot, stand.size, ponds.index(stand))


def draw_stand(canvas: Canvas, stand: Stand, bloom: Bloom, zoom: float = 1, shift: float = 0) -> None:
    foot = stand.foot[0] + shift, stand.foot[1]
    if not standing(foot, stand.size).colliderect(canvas.rect):
        return
    if stand.ornament.is_tree and bloom == "full":
        carpet = box((foot[0], foot[1] - 2), 0.9 * stand.size, 0.2 * stand.size)
        canvas.sprite("fallen petals", carpet, _paint_carpet)
    sprite_of(stand.ornament, bloom).draw(
        canvas, standing(foot, zoom * stand.size), moving=zoom not in (1, BUD)
    )


def draw_path(canvas: Canvas, site: Site, shift: float) -> None:
    """It is no part of the backdrop, so that it can move along with the gardens."""
    start = site.y_at(_PATH_START)
    rect = FRect(site.x + 0.3 * site.w, start, 0.4 * site.w, canvas.rect.h - start)

    def course(y: float) -> tuple[float, float]:
        middle, width = site.path(y + rect.y)
        return middle - rect.x, width

    def paint(layer: Canvas) -> None:
        layer.surface.fill(grounds.KERB + "00")
        grounds.paint_ribbon(layer, course, 0, rect.h, grounds.KERB, 5)
        grounds.paint_ribbon(layer, course, 0, rect.h, grounds.GRAVEL)
        y, side = 24.0, 1
        while y < rect.h:
            middle, width = course(y)
            grounds.paint_stepping_stone(
                layer, box((middle + 0.09 * side * width, y), 0.42 * width, 0.15 * width)
            )
            y, side = y + 4 + 0.22 * width, -side

    canvas.sprite(("path", site), rect.move(shift, 0), paint)


def draw_lanterns(canvas: Canvas, site: Site, lowered: float) -> None:
    """Paper lanterns for the party, which hang from the boughs."""
    size = _bough(site) / 6
    for along, drop in ((0.1, 0.5), (0.36, 0.63), (0.62, 0.47), (0.88, 0.36)):
        for x in (along * _bough(site), canvas.rect.w - along * _bough(site)):
            y = lowered * (drop * _bough(site) + size) - size
            canvas.line((x, 0), (x, max(y, 0)), _CORD)
            canvas.image("ohanami/lantern", square((x, y), 1.5 * size))


def draw_life(canvas: Canvas, site: Site) -> None:
    canvas.living(drawing(_draw_swallow, site))
    draw_petals(canvas, canvas.rect, 10, 17)


def _somewhere(site: Site, ornament: Ornament, size: float, depth: float, across: float) -> Stand:
    size *= (0.72 + 0.43 * depth) * (TREE * 1.1 if ornament.is_tree else 1)
    return Stand(ornament, (site.x + 0.45 * size + across * (site.w - 0.9 * size), site.y_at(depth)), size)


def _stepped(size: float) -> float:
    return min(_SIZE_STEP * max(1, round(size / _SIZE_STEP)), TREE * LARGEST)


def _freedom(site: Site, stand: Stand, others: Iterable[Stand]) -> float:
    """How clear of the path and of the others a piece would stand. Beyond enough, the middle is better."""
    (x, y), size = stand.foot, stand.size
    middle, width = site.path(y)
    clear = min(1, abs(x - middle) / (width / 2 + 0.5 * size)) ** 2
    if stand.ornament.is_tree:  # nor should it hide the mountain
        clear = min(clear, abs(x - site.x - site.w / 2) / (0.62 * size))
    for other, (other_x, other_y), other_size in others:
        front, crown = (size, stand.ornament.is_tree) if y > other_y else (other_size, other.is_tree)
        if crown and other.is_tree != stand.ornament.is_tree:  # it would hide anything lower altogether
            front *= 1.5
        apart = math.hypot((x - other_x) / (0.42 * (size + other_size)), (y - other_y) / (0.72 * front))
        clear = min(clear, apart)
    return clear - 0.12 * abs(x - middle) / site.w


def _bough(site: Site) -> float:
    return min(0.5 * site.h, 0.25 * site.w)


def _paint(canvas: Canvas, site: Site) -> None:
    random, whole, (foot, height) = Random(1), canvas.rect, site.far_bank
    grounds.paint_distance(canvas, foot, height)
    grounds.paint_haze(canvas, site.horizon - 0.6 * height, site.horizon - 0.05 * height)
    lawn = FRect(0, site.horizon, whole.w, whole.h - site.horizon)
    grounds.paint_lawn(canvas, lawn, 1.6, random)
    side = _bough(site)
    for x, mirror in ((side / 2 - 4, False), (whole.w - side / 2 + 4, True)):
        Sprite.of("common/bough", side, side).draw(canvas, square((x, 0.27 * side), side), mirror=mirror)


def _paint_carpet(canvas: Canvas) -> None:
    random, rect = Random(2), canvas.rect
    for _petal in range(70):
        reach, turn = 0.46 * math.sqrt(random.random()), random.uniform(0, math.tau)
        centre = (
            rect.centerx + reach * rect.w * math.cos(turn),
            rect.centery + reach * rect.h * math.sin(turn),
        )
        canvas.panel(box(centre, 5, 3), random.choice(("#fbd9e2", "#f6b8cb", "#fff2f4")), None)


def _draw_swallow(canvas: Canvas, site: Site) -> None:
    """It crosses the sky now and then."""
    share = 2.4 * (canvas.time / _FLIGHT_SECONDS % 1) - 0.1
    if 0 < share < 1:
        centre = share * (canvas.rect.w + 60) - 30, site.y + site.h * (0.1 + 0.04 * math.sin(7 * share))
        canvas.image(f"common/swallow-{(1, 2, 3, 2)[int(9 * canvas.time) % 4]}", square(centre, 40))
