"""The garden without its tiles: the lawn and its track, the trees and towers, the horizon and the balcony."""

import itertools
import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2
from pygame.math import clamp, lerp

from common.ui import art, theme
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import box, square
from common.ui.sprites import Sprite
from garden.board import LINES, TOWERS, Tower
from garden.ui.table.board_map import board_map
from garden.ui.table.layout import BOARD_RADIUS, BoardLayout, outward, tower_pitch

LAWN = "#a9c483"
_MOWN, _LANE, _GRAVEL, _KERB = "#b1cb8b", "#c6daa2", "#e8dcbd", "#93ae70"
_SKY = ("#f6d5cf", "#fdf3de")
_MOSS = ("#9dbb7a", "#b3cc8d")
_PLANKS, _SEAM = ("#a5754c", "#ad7d53"), "#7a5238"
_TRACK_WIDTH = 0.48
_NUMBERED = 5  # every fifth stone
_MASTER = 84  # units to a pitch at which upright things are painted
_PANORAMA = (9, 2.45)  # its width in heights, and its height in pitches
_RAIL = 0.74  # pitches high
_RAIL_HIDES = 3.3  # the track from this near, in pitches from the pond
_CORNERS = 96  # of a circle
_SHADOW = 0.08  # of a thing's height, that its shadow reaches below its foot


class _Plan(NamedTuple):
    """The map's places at one height of the camera."""

    track_edges: list[list[Vector2]]  # the kerb, then the gravel's outer and inner edges
    stones: list[Vector2]
    ornaments: list[tuple[Vector2, Vector2, str]]  # foot, size and art
    moss: list[list[Vector2]]


def draw_landscape(canvas: Canvas, board: BoardLayout, pitch: float) -> None:
    """`pitch` is that of the view from a tower, which the horizon keeps while the camera moves."""
    horizon = max(0, board.horizon)
    canvas.fill(FRect(0, horizon, canvas.rect.w, canvas.rect.h - horizon + 1), LAWN)
    if horizon:
        _draw_horizon(canvas, board, pitch)
    _draw_moss(canvas, board)
    draw_ground(canvas, board)
    upright = [
        (board.standing(place, size), place, name) for place, size, name in _plan(board.descent).ornaments
    ]
    upright += [(board.tower(tower), board_map().towers[tower], f"garden/tower-{tower}") for tower in TOWERS]
    upright = [
        each for each in upright if each[0].bottom > board.horizon and each[0].colliderect(canvas.rect)
    ]
    for rect, place, name in sorted(upright, key=lambda each: each[0].bottom):
        alpha = _out_of_the_way(board, place, rect) * min(1, (rect.bottom - board.horizon) / 6)
        _upright(name).draw(canvas, _with_shadow(rect), moving=board.moving, alpha=alpha)


def draw_ground(canvas: Canvas, board: BoardLayout) -> None:
    """The track with its stones, and the viewed tower's seven lines as mown strips."""
    plan, still = _plan(board.descent), board.at_rest
    kerb, outer, inner = (board.camera.outline(circle[:: 1 if still else 2]) for circle in plan.track_edges)
    if still:
        canvas.polygon(kerb, _KERB)
    canvas.polygon([*outer, *reversed(inner)], _GRAVEL)
    if still:
        canvas.polygon(inner, _MOWN)
    if board.settled:
        colour = pygame.Color(_MOWN).lerp(_LANE, board.settled).hex[:7]
        for line in range(len(LINES[board.viewed])):
            canvas.polygon(board.lane(board.viewed, line, 0.76), colour, smooth=still)
    for number, place in enumerate(plan.stones):
        if number % _NUMBERED or (board.descent and place.rotate(board.camera.angle).y > _RAIL_HIDES):
            _stone(number % 3, None).draw(canvas, board.lying(place, 0.38), moving=board.moving)
        else:
            rect = board.lying(place, 0.5)
            rect = box(rect.center, rect.w, lerp(rect.h, rect.w, 0.6))  # tipped up, to be read
            _stone(number % 3, number).draw(canvas, rect, moving=board.moving)


def draw_towers(canvas: Canvas, board: BoardLayout) -> None:
    for tower in TOWERS:
        canvas.image(f"garden/tower-{tower}", board.tower(tower))


def draw_balcony(canvas: Canvas, board: BoardLayout, area: FRect, top: float) -> None:
    """It closes in as the camera arrives on a tower. The eaves hang from `top`."""
    turned = abs((board.camera.angle + 60) % 120 - 60)
    away = max(clamp(2.5 * (1 - board.descent), 0, 1), clamp(turned / 25, 0, 1)) ** 2
    if away == 1:
        return
    rail, post, eave = _balcony(board.viewed)
    height = _RAIL * tower_pitch(area)
    floor = area.bottom + away * (canvas.rect.bottom - area.bottom + 2.6 * height)
    bay = round(height * 8 / 3 * canvas.scale) / canvas.scale  # whole pixels, so that the bays join
    bays = math.ceil(canvas.rect.w / bay / 2)
    _draw_floor(canvas, floor - 1)
    for index in range(-bays, bays):
        rail.draw(canvas, FRect(round(canvas.rect.centerx) + index * bay, floor - height, bay + 0.4, height))
    for side, edge in ((-1, 0), (1, canvas.rect.w)):
        post.draw(canvas, box((edge - side * 0.42 * height, floor - 1.22 * height), height, 2.44 * height))
        size = Vector2(4.2, 2.4) * height
        corner = Vector2(edge - side * size.x / 2, top + size.y / 2) - (-side * away * size.x, away * size.y)
        eave.draw(canvas, box(corner, *size), mirror=side > 0)


def wanted(area: FRect) -> Iterator[Drawing]:
    """What the view from a tower needs that the view from above does not."""
    yield drawing(_panorama, tower_pitch(area))
    for tower in TOWERS:
        yield from (drawing(sprite.prepare) for sprite in _balcony(tower))
    yield from (drawing(_upright(each.art).prepare) for each in board_map().ornaments)


def _out_of_the_way(board: BoardLayout, place: Vector2, rect: FRect) -> float:
    """How solid something upright is. Whatever would stand between the viewer and the beds fades."""
    across, near = place.rotate(board.camera.angle)
    height = rect.h / board.pitch
    if height < 0.5:
        return 1
    blocking = clamp(near - 0.5, 0, 1) * clamp((3.6 + 0.6 * height - abs(across)) * 1.5, 0, 1)
    solid = 1 - blocking * clamp(3 * board.descent + (height > 1.5), 0, 1)
    return round(solid) if board.at_rest else solid


def _draw_floor(canvas: Canvas, y: float) -> None:
    """The balcony's planks, wider as they come nearer."""
    for plank in itertools.count():
        if y >= canvas.rect.bottom - 1:
            return
        canvas.fill(FRect(0, y, canvas.rect.w, 20 + 4 * plank), _PLANKS[plank % 2])
        canvas.fill(FRect(0, y, canvas.rect.w, 1.5), _SEAM)
        y += 19 + 4 * plank


def _draw_moss(canvas: Canvas, board: BoardLayout) -> None:
    horizon = board.horizon + 1
    for index, patch in enumerate(_plan(board.descent).moss):
        if any(y > horizon and canvas.rect.collidepoint(x, y) for x, y in board.camera.outline(patch[::6])):
            points = board.camera.outline(patch if board.at_rest else patch[::2])
            points = [(x, y if y > horizon else horizon) for x, y in points]
            canvas.polygon(points, _MOSS[index % 2], smooth=board.at_rest)


@lru_cache(maxsize=2)
def _plan(descent: float) -> _Plan:
    drawn = board_map()
    starts = [outward(Vector2(0, BOARD_RADIUS + out), descent) for out in (0.05, 0, -_TRACK_WIDTH)]
    return _Plan(
        [[start.rotate(360 * corner / _CORNERS) for corner in range(_CORNERS + 1)] for start in starts],
        [outward(place, descent) for place in drawn.track],
        [(outward(each.foot, descent), 0.8 * each.size, each.art) for each in drawn.ornaments],
        [[outward(place, descent) for place in patch] for patch in drawn.moss],
    )


def _draw_horizon(canvas: Canvas, board: BoardLayout, pitch: float) -> None:
    """It turns with the camera, a third of it for each tower."""
    strip, foot = _panorama(canvas, pitch), round(board.horizon * canvas.scale) + 1
    canvas.fill(FRect(0, 0, canvas.rect.w, max(0, (foot - strip.height) / canvas.scale + 1)), _SKY[0])
    first = round(board.centre.x * canvas.scale + (board.camera.angle / 360 - 1 / 6) * strip.width)
    for x in range(first % strip.width - strip.width, canvas.surface.width, strip.width):
        canvas.blit(strip, (x, foot - strip.height))


def _panorama(canvas: Canvas, pitch: float) -> Surface:
    height = round(_PANORAMA[1] * pitch * canvas.scale)

    def make() -> Surface:
        strip = Surface((_PANORAMA[0] * height, height), depth=32)
        for y in range(height):
            strip.fill(pygame.Color(_SKY[0]).lerp(_SKY[1], min(1, 1.3 * y / height)), (0, y, strip.width, 1))
        strip.blit(art.picture("garden/horizon", strip.size))
        return strip

    return canvas.cache.get(("horizon", height), make)


@cache
def _upright(name: str) -> Sprite:
    sizes = [size for _foot, size, each in _plan(0).ornaments if each == name] or [Vector2(1.93, 2.3)]
    rect = FRect((0, 0), max(sizes, key=Vector2.length) * _MASTER)
    return Sprite(drawing(_paint_upright, name, *rect.size), *_with_shadow(rect).size)


def _with_shadow(rect: FRect) -> FRect:
    return FRect(rect.x, rect.y, rect.w, rect.h * (1 + _SHADOW))


def _paint_upright(canvas: Canvas, name: str, width: float, height: float) -> None:
    if width > 0.4 * _MASTER:
        shadow = Sprite(drawing(Canvas.disc, (32, 32), 64, "#3f603228"), 64, 64)
        shadow.draw(canvas, box((width / 2, 0.97 * height), 0.8 * width, 0.17 * height))
    canvas.surface.blit(art.picture(name, canvas.pixel_size((width, height))))


@cache
def _balcony(tower: Tower) -> tuple[Sprite, Sprite, Sprite]:
    sizes = {"rail": (240, 90), "post": (90, 220), "eave": (336, 192)}
    rail, post, eave = (Sprite.of(f"garden/{part}-{tower}", *size) for part, size in sizes.items())
    return rail, post, eave


@cache
def _stone(shape: int, number: int | None) -> Sprite:
    return Sprite(drawing(_paint_stone, shape, number), 50, 50)


def _paint_stone(canvas: Canvas, shape: int, number: int | None) -> None:
    canvas.image(f"common/stone-{shape + 1}", canvas.rect)
    if number is not None:
        canvas.text(str(number), square(canvas.rect.center, 44), 22, theme.INK, bold=True, align="centre")
