"""The garden without its tiles: the lawn and its track, the trees and towers, the horizon and the balcony."""

import itertools
import math
from functools import cache, lru_cache

import pygame
from pygame import FRect, Surface, Vector2
from pygame.math import clamp

from common.ui import art, theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box, square
from common.ui.sprites import ScalableSprite
from garden.board import LINES, TOWERS, Tower
from garden.ui.table.board_map import board_map
from garden.ui.table.layout import BOARD_RADIUS, BoardLayout, tower_pitch

LAWN = "#a9c483"
_MOWN, _LANE, _GRAVEL, _KERB = "#b1cb8b", "#c6daa2", "#e8dcbd", "#93ae70"
_PATH, _HEDGE = "#efe6c8", "#5f8a48"  # of a line, from a tower
_SKY = ("#f6d5cf", "#fdf3de")
_MOSS = ("#9dbb7a", "#b3cc8d")
_PLANKS, _SEAM = ("#a5754c", "#ad7d53"), "#7a5238"
_TRACK_WIDTH = 0.48
_NUMBERED = 5  # every fifth stone
_MASTER = 84  # units to a pitch at which upright things are painted
_PANORAMA = (9, 1.7)  # its width in heights, and its height in pitches
_RAIL = 0.56  # pitches high
_CORNERS, _ARC = 96, 8  # of a circle, and of a piece of one
_ORNAMENT = 0.8  # of its size on the map
_NEAREST, _CLOSING_IN = 4.6, 0.75  # pitches from the pond, and a share of the way from beyond that
_TERRACE = 1.1  # the width of the paving round a tower
_GRASS = 0.3  # pitches high
_SHADOW = 0.08  # of a thing's height, that its shadow reaches below its foot

_Upright = tuple[FRect, Vector2, str]  # where it shows, its place on the map, and its art


def draw_landscape(canvas: Canvas, board: BoardLayout) -> None:
    if board.horizon > 0:
        _draw_horizon(canvas, board)
    _draw_lawn(canvas, board)
    if board.track:
        _draw_track(canvas, board)
        _draw_stones(canvas, board)
    _draw_lanes(canvas, board, smooth=board.at_rest)
    _draw_upright(canvas, board, [*_ornaments(board), *_towers(board)])


def draw_surroundings(canvas: Canvas, board: BoardLayout) -> None:
    """From above they are alike for every tower, and stay still while the board turns within them."""
    _draw_lawn(canvas, board)
    _draw_track(canvas, board)
    _draw_upright(canvas, board, _ornaments(board))


def draw_turning(canvas: Canvas, board: BoardLayout) -> None:
    """What `draw_surroundings` leaves out."""
    _draw_lanes(canvas, board, smooth=False)  # the strips run straight up the screen
    _draw_stones(canvas, board)
    _draw_upright(canvas, board, _towers(board))


def draw_board(canvas: Canvas, board: BoardLayout) -> None:
    """The track, the viewed tower's seven lines and the towers, on whatever lies behind."""
    _draw_track(canvas, board)
    draw_turning(canvas, board)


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


def prepare(canvas: Canvas) -> None:
    """Paint ahead whatever the camera may bring into sight."""
    for name in {each.art for each in board_map().ornaments} | {f"garden/tower-{tower}" for tower in TOWERS}:
        _upright(name).prepare(canvas)


def _out_of_the_way(board: BoardLayout, place: Vector2, rect: FRect) -> float:
    """How solid something upright is. Whatever would stand between the viewer and the beds fades."""
    across, near = place.rotate(board.camera.angle)
    height = rect.h / board.pitch
    if height < 0.5 or (not board.descent and height < 1):  # so is a tower, from above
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


def _draw_lawn(canvas: Canvas, board: BoardLayout) -> None:
    """A moving camera leaves out the faint details, here and on the track."""
    horizon = max(0, board.horizon) if board.descent else 0
    canvas.fill(FRect(0, horizon, canvas.rect.w, canvas.rect.h - horizon + 1), LAWN)
    for index, patch in enumerate(board_map().moss if board.at_rest else ()):
        points = board.camera.outline(patch)
        if any(y > horizon + 1 for _x, y in points):
            canvas.polygon([(x, max(y, horizon + 1)) for x, y in points], _MOSS[index // 3 % 2])


def _draw_track(canvas: Canvas, board: BoardLayout) -> None:
    corners = _CORNERS if board.at_rest else _CORNERS // 2
    kerb, outer, inner = (board.ahead(0, BOARD_RADIUS + out) for out in (0.05, 0, -_TRACK_WIDTH))

    def arc(start: Vector2, first: int, last: int) -> list[tuple[float, float]]:
        return board.camera.outline(start.rotate(360 * corner / corners) for corner in range(first, last + 1))

    if board.at_rest:
        for edge, colour in ((kerb, _KERB), (outer, _GRAVEL), (inner, _MOWN)):
            canvas.polygon(arc(edge, 0, corners), colour)
        return
    gravel = _mixed(LAWN, _GRAVEL, board.track)
    for first in range(0, corners, _ARC):  # filling takes a shape's corners times its rows
        last = first + _ARC
        canvas.polygon([*arc(outer, first, last), *reversed(arc(inner, first, last))], gravel, smooth=False)


def _draw_lanes(canvas: Canvas, board: BoardLayout, *, smooth: bool) -> None:
    """The viewed tower's lines: mown strips from above, and from the tower gravel paths between hedges."""
    if not board.settled:
        return
    ground = LAWN if board.descent else _MOWN
    layers = [(0.76, _mixed(_LANE, _PATH, board.descent))]
    if board.descent and board.at_rest:
        layers.insert(0, (0.83, _HEDGE))
    for (width, colour), line in itertools.product(layers, range(len(LINES[board.viewed]))):
        outline = board.lane(board.viewed, line, width, rough=not board.at_rest)
        canvas.polygon(outline, _mixed(ground, colour, board.settled), smooth=smooth)


def _draw_stones(canvas: Canvas, board: BoardLayout) -> None:
    """The track's, and the paving that parts them at each tower."""
    pitch, camera = board.pitch, board.camera
    for stone, size, places in _stones():
        stone.draw_at(canvas, camera.outline(places), size * pitch, moving=board.moving, alpha=board.track)


@cache
def _stones() -> list[tuple[ScalableSprite, float, list[Vector2]]]:
    """Each kind with its size, and everywhere that it lies."""
    kinds = {(_TERRACE_STONE, _TERRACE): [place * 0.985 for place in board_map().towers.values()]}
    for number, place in enumerate(board_map().track):
        kind = (_stone(number % 3, None), 0.36) if number % _NUMBERED else (_stone(number % 3, number), 0.48)
        kinds.setdefault(kind, []).append(place)
    return [(stone, size, places) for (stone, size), places in kinds.items()]


def _mixed(first: theme.Colour, second: theme.Colour, share: float) -> theme.Colour:
    return pygame.Color(first).lerp(second, share).hex[:7]


def _towers(board: BoardLayout) -> list[_Upright]:
    return [(board.tower(tower), board_map().towers[tower], f"garden/tower-{tower}") for tower in TOWERS]


def _ornaments(board: BoardLayout) -> list[_Upright]:
    planted = _planted(board.descent, grass=board.at_rest)
    return [(board.standing(foot, size), foot, name) for foot, size, name in planted]


@lru_cache(maxsize=2)
def _planted(descent: float, *, grass: bool) -> list[tuple[Vector2, Vector2, str]]:
    """Each ornament's foot, size and art. From a tower the outer ones close in, so as to stay in sight."""
    planted = []
    for each in board_map().ornaments:
        if grass or _ORNAMENT * each.size.y > _GRASS:
            beyond = max(0, each.foot.length() - _NEAREST)
            foot = each.foot.move_towards((0, 0), _CLOSING_IN * descent * beyond)
            planted.append((foot, _ORNAMENT * each.size, each.art))
    return planted


def _draw_upright(canvas: Canvas, board: BoardLayout, things: list[_Upright]) -> None:
    horizon = board.horizon if board.descent else -math.inf
    seen = [each for each in things if each[0].bottom > horizon and each[0].colliderect(canvas.rect)]
    for rect, place, name in sorted(seen, key=lambda each: each[0].bottom):
        alpha = _out_of_the_way(board, place, rect) * min(1, (rect.bottom - horizon) / 6)
        _upright(name).draw(canvas, _with_shadow(rect), moving=board.moving, alpha=alpha)


def _draw_horizon(canvas: Canvas, board: BoardLayout) -> None:
    """It turns with the camera, a third of it for each tower."""
    strip, foot = _panorama(canvas), round(board.horizon * canvas.scale) + 1
    canvas.fill(FRect(0, 0, canvas.rect.w, max(0, (foot - strip.height) / canvas.scale + 1)), _SKY[0])
    first = round(board.centre.x * canvas.scale + (board.camera.angle / 360 - 1 / 6) * strip.width)
    for x in range(first % strip.width - strip.width, canvas.surface.width, strip.width):
        canvas.blit(strip, (x, foot - strip.height))


def _panorama(canvas: Canvas) -> Surface:
    height = round(_PANORAMA[1] * tower_pitch(canvas.rect) * canvas.scale)

    def make() -> Surface:
        strip = Surface((_PANORAMA[0] * height, height), depth=32)
        for y in range(height):
            strip.fill(pygame.Color(_SKY[0]).lerp(_SKY[1], min(1, 1.3 * y / height)), (0, y, strip.width, 1))
        strip.blit(art.picture("garden/horizon", strip.size))
        return strip

    return canvas.cache.get(("horizon", height), make)


@cache
def _upright(name: str) -> ScalableSprite:
    sizes = [_ORNAMENT * each.size for each in board_map().ornaments if each.art == name] or [
        Vector2(1.68, 2)
    ]
    rect = FRect((0, 0), max(sizes, key=Vector2.length) * _MASTER)
    return ScalableSprite(drawing(_paint_upright, name, *rect.size), *_with_shadow(rect).size)


def _with_shadow(rect: FRect) -> FRect:
    return FRect(rect.x, rect.y, rect.w, rect.h * (1 + _SHADOW))


def _paint_upright(canvas: Canvas, name: str, width: float, height: float) -> None:
    if width > 0.4 * _MASTER:
        shadow = ScalableSprite(drawing(Canvas.disc, (32, 32), 64, "#3f603228"), 64, 64)
        shadow.draw(canvas, box((width / 2, 0.97 * height), 0.8 * width, 0.17 * height))
    canvas.surface.blit(art.picture(name, canvas.pixel_size((width, height))))


@cache
def _balcony(tower: Tower) -> tuple[ScalableSprite, ScalableSprite, ScalableSprite]:
    sizes = {"rail": (240, 90), "post": (90, 220), "eave": (336, 192)}
    rail, post, eave = (ScalableSprite.of(f"garden/{part}-{tower}", *size) for part, size in sizes.items())
    return rail, post, eave


@cache
def _stone(shape: int, number: int | None) -> ScalableSprite:
    return ScalableSprite(drawing(_paint_stone, shape, number), 50, 50)


def _paint_stone(canvas: Canvas, shape: int, number: int | None) -> None:
    canvas.image(f"common/stone-{shape + 1}", canvas.rect)
    if number is not None:
        canvas.text(str(number), square(canvas.rect.center, 44), 22, theme.INK, bold=True, align="centre")


def _paint_terrace(canvas: Canvas) -> None:
    canvas.disc(canvas.rect.center, canvas.rect.w, LAWN)
    canvas.image("garden/bed-empty", canvas.rect)
    canvas.disc(canvas.rect.center, 0.86 * canvas.rect.w, theme.PAPER)


_TERRACE_STONE = ScalableSprite(drawing(_paint_terrace), _MASTER, _MASTER)
