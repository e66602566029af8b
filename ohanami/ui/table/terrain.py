"""Paints the ground under a garden's ornaments: one pond, one court of raked gravel, moss and a path."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random

import pygame
from pygame import FRect, Vector2

from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import box
from common.ui.sprites import ScalableSprite
from ohanami.pieces import Colour
from ohanami.ui.table.planting import distance, rounded
from ohanami.ui.table.scenery import Ornament

Outline = list[Vector2]

_MOSS = ("#98bb70", "#86ae64")  # at its edge, and within
_BANK, _SHORE, _FOAM = "#7d7a55", "#2b5675", "#e2f3f5"
_WATER = ("#86c4df", "#6db4d8", "#59a3d0", "#4b94c8")  # from the shallows to the deep
_GRAVEL, _FURROW, _KERB = "#f6f2e4", "#c4bca3", "#8d8872"
_STEPPING_STONES = [ScalableSprite.of(f"common/stone-{number}", 44, 44) for number in (1, 2, 3)]
_PLASTER, _UNDER_EAVES, _POST, _FOOTING = "#f7efdc", "#ddd2ba", "#9a7852", "#aaa793"
_TILES, _TILE_RIBS, _RIDGE = "#6c7a8e", "#96a2b2", "#4d5a70"
_OUTFLOW = "outflow"  # it has no picture, and only shapes the water
_CELLS = 17  # to a usual piece's size, in the grid on which shapes are joined
_PATCHES = {"blue": (1.42, 0.72), "green": (1.3, 0.48), "grey": (1.42, 0.68)}


def draw_terrain(
    canvas: Canvas, ornaments: tuple[Ornament, ...], size: float, *, alpha: float = 1, shift: float = 0
) -> None:
    """`size` is that of a usual piece. Each part is painted again only when its own ornaments change."""
    for rect, paint in _layers(ornaments, size):
        canvas.cached_picture(paint, rect.move(shift, 0), paint, alpha=alpha)


@functools.lru_cache(maxsize=64)
def _layers(ornaments: tuple[Ornament, ...], size: float) -> tuple[tuple[FRect, Drawing], ...]:
    def coloured(colour: Colour) -> list[Ornament]:
        return [each for each in ornaments if each.colour == colour]

    def layer(
        paint: Callable[[Canvas, Sequence[Ornament], float], None], group: Sequence[Ornament]
    ) -> tuple[FRect, Drawing]:
        rect = _bounds(group, size)
        local = tuple(each._replace(foot=(each.foot[0] - rect.x, each.foot[1] - rect.y)) for each in group)
        return rect, drawing(paint, local, size)

    moss = [layer(_paint_moss, group) for group in _groups(coloured("green"))]
    courts = ((_paint_gravel, coloured("grey")), (_paint_pond, coloured("blue")))
    return (*moss, *(layer(paint, group) for paint, group in courts if group))


def with_outflow(ornaments: tuple[Ornament, ...], edge: float) -> tuple[Ornament, ...]:
    """With the end of the stream that runs under the bridge, which lies beyond the lawn's near `edge`."""
    bridges = (each for each in ornaments if each.picture == "bridge")
    ends = (
        each._replace(picture=_OUTFLOW, foot=(each.foot[0], max(edge, each.foot[1]) + 0.2 * each.size))
        for each in bridges
    )
    return (*ornaments, *ends)


def stepping_stones(course: Sequence[tuple[float, float]], size: float) -> Iterator[FRect]:
    """Along a line through the points, with its corners rounded."""
    points = rounded(course)
    last, number = points[0], 0
    for point in points:
        if math.hypot(point.x - last.x, 1.6 * (point.y - last.y)) >= 1.2 * size:
            last, number = point, number + 1
            width = size * (1, 0.82, 0.92)[number % 3]
            yield box(point + (0.1 * size * (-1) ** number, 0), round(width), round(0.5 * width))


def draw_stepping_stone(canvas: Canvas, rect: FRect) -> None:
    _STEPPING_STONES[round(rect.y) % 3].draw(canvas, rect.scale_by(1.1, 1.2))


def draw_wall(canvas: Canvas, rect: FRect) -> None:
    """Plaster between posts, on a stone footing and under a tiled roof."""
    unit = rect.h / 10
    canvas.fill(FRect(rect.x, rect.y + 2 * unit, rect.w, 8 * unit), _PLASTER)
    canvas.fill(FRect(rect.x, rect.y + 3 * unit, rect.w, 1.1 * unit), _UNDER_EAVES)
    bays = max(1, round(rect.w / (15 * unit)))
    for bay in range(bays + 1):
        x = rect.x + bay * (rect.w - 0.7 * unit) / bays
        canvas.fill(FRect(x, rect.y + 3 * unit, 0.7 * unit, 6 * unit), _POST)
    canvas.fill(FRect(rect.x, rect.bottom - 1.5 * unit, rect.w, 1.5 * unit), _FOOTING)
    canvas.fill(FRect(rect.x, rect.y + 0.5 * unit, rect.w, 2.6 * unit), _TILES)
    tiles = round(rect.w / (1.5 * unit))
    for tile in range(tiles):
        x = rect.x + (tile + 0.5) * rect.w / tiles
        canvas.panel(box((x, rect.y + 2.1 * unit), 0.6 * unit, 2.5 * unit), _TILE_RIBS, None, radius=unit)
    canvas.fill(FRect(rect.x, rect.y, rect.w, 0.9 * unit), _RIDGE)


def outlines(ornaments: Sequence[Ornament], size: float, shrink: float = 0) -> list[Outline]:
    """The smooth edges of the ground that these ornaments share, drawn in by `shrink` on every side."""
    bounds, cell = _bounds(ornaments, size), size / _CELLS
    grid = pygame.Surface((bounds.w / cell + 2, bounds.h / cell + 2), depth=8)
    grid.set_colorkey(0)
    for patch in _patches(ornaments):
        x, y, width, height = patch.inflate(-2 * shrink, -1.2 * shrink).move(-bounds.x, -bounds.y)
        if min(width, height) > cell:
            pygame.draw.ellipse(grid, 1, [round(each / cell) for each in (x, y, width, height)])
    edges = []
    for part in pygame.mask.from_surface(grid).connected_components(12):
        edge = [(Vector2(point) + (0.5, 0.5)) * cell + bounds.topleft for point in part.outline(2)]
        for _pass in range(3):
            edge = [(edge[index - 2] + edge[index - 1] + point) / 3 for index, point in enumerate(edge)]
        edges.append([point + _wander(point / size) * (0.05 * size) for point in edge])
    return edges


def _wander(point: Vector2) -> Vector2:
    """Keeps an edge from running straight."""
    return Vector2(math.sin(8 * point.y + 2 * point.x), 0.7 * math.sin(5 * point.x + 2 * point.y))


def _patch(ornament: Ornament) -> FRect:
    colour, picture, (x, y), size = ornament
    if picture == "bridge":
        return box((x, y - 0.1 * size), 0.46 * size, 0.24 * size)
    if picture == _OUTFLOW:  # as wide as the stream's bends
        return box((x, y), 1.1 * size, 0.24 * size)
    if picture == "fall":
        return box((x, y - 0.02 * size), 1.05 * size, 0.4 * size)
    wide, deep = _PATCHES[colour]
    return box((x, y - (0.04 if colour == "green" else 0.13) * size), wide * size, deep * size)


def _patches(ornaments: Sequence[Ornament]) -> Iterator[FRect]:
    """Ovals: one for each ornament, and for water and gravel rows of them that lead to its neighbours."""
    for index, ornament in enumerate(ornaments):
        if ornament.picture == _OUTFLOW:
            yield from _stream(next(each for each in ornaments if each.picture == "bridge"), ornament.foot[1])
            continue
        yield (patch := _patch(ornament))
        if not index or ornament.colour == "green":
            continue
        nearest = min(ornaments[:index], key=lambda other: distance(ornament, other))
        for earlier in ornaments[:index]:
            bridged = "bridge" in (ornament.picture, earlier.picture)
            close = distance(ornament, earlier) < 0.9 * (ornament.size + earlier.size)
            if earlier is nearest or (close and not bridged):
                other = _patch(earlier)
                width, height = (
                    0.92 * min(patch.w, other.w),
                    0.92 * min(patch.h, other.h),
                )
                steps = max(6, math.ceil(3 * abs(patch.centery - other.centery) / height))
                for step in range(1, steps):
                    yield box(Vector2(patch.center).lerp(other.center, step / steps), width, height)


def _stream(bridge: Ornament, end: float) -> Iterator[FRect]:
    """Ovals that wind from the bridge towards the viewer, and widen on the way."""
    first, size = _patch(bridge), bridge.size
    for step in range(math.ceil((end - first.centery) / (0.04 * size))):
        along = 0.04 * step
        bend = 0.2 * min(1, 2.5 * along) * math.sin(5 * along)
        centre = first.centerx + bend * size, first.centery + along * size
        yield box(centre, first.w + 0.16 * size * min(1, along), first.h)


def _bounds(ornaments: Sequence[Ornament], size: float) -> FRect:
    first, *others = map(_patch, ornaments)
    return first.unionall(others).inflate(0.4 * size, 0.4 * size)


def _groups(ornaments: Sequence[Ornament]) -> list[tuple[Ornament, ...]]:
    """Those whose ground touches."""
    groups: list[tuple[Ornament, ...]] = []
    for ornament in ornaments:
        near = [each for each in groups if _patch(ornament).collidelist(list(map(_patch, each))) >= 0]
        groups = [*(each for each in groups if each not in near), (*sum(near, ()), ornament)]
    return groups


def _fill(canvas: Canvas, edges: list[Outline], colour: str, drop: float = 0) -> None:
    for edge in edges:
        canvas.polygon([point + (0, drop) for point in edge], colour)


def _paint_moss(canvas: Canvas, ornaments: Sequence[Ornament], size: float) -> None:
    canvas.surface.fill(_MOSS[0] + "00")
    for colour, shrink in zip(_MOSS, (0, 0.13 * size), strict=True):
        _fill(canvas, outlines(ornaments, size, shrink), colour)


def _paint_pond(canvas: Canvas, ornaments: Sequence[Ornament], size: float) -> None:
    canvas.surface.fill(_BANK + "00")
    shore, line = outlines(ornaments, size), max(0.8, size / 80)
    _fill(canvas, shore, _BANK, -0.045 * size)  # the water is sunk, so its far bank shows
    _fill(canvas, shore, _WATER[0])
    for depth, colour in enumerate(_WATER[1:], 1):
        edges = outlines(ornaments, size, 0.085 * depth * size)
        _fill(canvas, edges, colour)
        for edge in edges if depth == 1 else ():
            for index, (start, end) in enumerate(pairwise(edge)):
                if index % 13 < 5:
                    canvas.line(start, end, _FOAM, line)
    for number, (_colour, picture, (x, y), width) in enumerate(ornaments):
        for step in (0, 1) if picture not in ("fall", "bridge", _OUTFLOW) else ():
            start = Vector2(
                x + width * (0.3 * (-1) ** number - 0.1 + 0.06 * step), y + width * (0.04 * step - 0.01)
            )
            canvas.line(start, start + (0.17 * width, 0), _WATER[0], line)
    for edge in shore:
        _draw_edge(canvas, edge, _SHORE, line)
        _draw_pebbles(canvas, edge, size)


def _paint_gravel(canvas: Canvas, ornaments: Sequence[Ornament], size: float) -> None:
    """Raked straight across, and in rings round each stone."""
    canvas.surface.fill(_KERB + "00")
    edges, pitch, line = outlines(ornaments, size), max(2.6, size / 19), max(0.6, size / 110)
    _fill(canvas, edges, _KERB, 0.025 * size)
    _fill(canvas, edges, _GRAVEL)
    for edge in outlines(ornaments, size, 0.06 * size):
        for number in range(int(canvas.rect.h / pitch)):
            crossings = sorted(_crossings(edge, y := number * pitch))
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                canvas.fill(FRect(left, y, right - left, line), _FURROW)
    for ring in range(3):
        for ornament in ornaments:
            patch = _patch(ornament).scale_by(0.8 - 0.15 * ring, 0.74 - 0.17 * ring)
            turns = (math.tau * step / 28 for step in range(28))
            oval = [patch.center + Vector2(patch.w * math.cos(t), patch.h * math.sin(t)) / 2 for t in turns]
            canvas.polygon(oval, _GRAVEL)
            _draw_edge(canvas, oval, _FURROW, line)
    for edge in edges:
        _draw_edge(canvas, edge, _KERB, 1.2 * line)


def _crossings(edge: Outline, y: float) -> Iterator[float]:
    for start, end in pairwise([*edge, edge[0]]):
        if (start.y < y) != (end.y < y):
            yield start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y)


def _draw_edge(canvas: Canvas, edge: Outline, colour: str, width: float) -> None:
    points = [canvas.scale * point for point in edge]
    pygame.draw.aalines(canvas.surface, colour, True, points)
    if width * canvas.scale > 1.5:
        pygame.draw.aalines(canvas.surface, colour, True, [point + (0.6, 0.8) for point in points])


def _draw_pebbles(canvas: Canvas, edge: Outline, size: float) -> None:
    """In groups, which stay where they are as long as the shore does."""
    for point in edge:
        if math.sin(7 * point.x / size) + math.sin(11 * point.y / size + 3 * point.x / size) > 1.05:
            width = round(size * Random(round(point.x)).choice((0.1, 0.13, 0.17)))
            pebble = box(point, width, 0.62 * width)
            canvas.panel(pebble, "#c9c2aa", "#5c5346", radius=width, line=0.6)
