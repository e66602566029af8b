"""A tile on the board: flat from above, and from a tower a bed whose flowers stand up round its bird."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, get_args

import pygame
from pygame import FRect, Surface, Vector2
from pygame.math import clamp, lerp

from common.table.frame import ScreenPose
from common.ui import art, theme
from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import box, square
from common.ui.sprites import ScalableSprite
from garden.board import POND, Cell
from garden.pieces import BIRD_OF, BIRDS, FLOWER_OF, FLOWERS, Bird, Flower, Tile
from garden.ui.table.layout import TILE, BoardLayout
from garden.ui.table.tiles import BIRD, draw_tile

Stage = Literal["bud", "open", "bloom"]

_MASTER = 112  # units; no bed is shown wider
_SQUASH = 0.62
_KERB = "#9c927c"
_PLANTS = (-42, 222, -2, 182, 44, 136, 90)  # degrees round the bed, farthest first; the bird's head has a gap
_ON_THE_BANK = (-90, -55, 235, -18, 198)  # behind a koi, which stays in sight
_RISES = 0.4  # the descent at which a flat tile becomes a bed
_FISH_STEP = 10  # degrees


class Growth(NamedTuple):
    """How a tile stands."""

    stage: Stage = "open"
    height: float = 1  # of its plants, while they shoot up
    swell: float = 1  # of the whole, as it lands
    perched: bool = True  # whether its bird is there
    flower: Flower | None = None  # what a koi counts as
    veiled: bool = False  # from above, which is how a tile that does not count is told


_PLAIN = Growth()


def draw_piece(
    canvas: Canvas,
    at: ScreenPose,
    tile: Tile | None,
    board: BoardLayout | None = None,
    growth: Growth = _PLAIN,
) -> None:
    """In the hand and in the air, which it is without a `board`, a tile is flat."""
    if tile is None or board is None or at.airborne:
        draw_tile(canvas, tile, at.centre, at.rest_size, zoom=at.size / at.rest_size)
        return
    rect = board.lying(board.camera.unproject(at.centre), growth.swell * TILE)
    moving, seed = (
        board.moving or growth.swell != 1,
        round(7 * at.centre.x + 13 * at.centre.y) * board.at_rest,
    )
    flower = FLOWER_OF.get(tile)
    if flower and board.descent < _RISES:
        _flat(flower).draw(canvas, rect.scale_by(1.24), moving=moving)
    else:
        _bed(flower or "water").draw(canvas, rect.scale_by(1, 1.16).move(0, 0.04 * rect.h), moving=moving)
    if not flower:
        canvas.living(drawing(_draw_fish, rect, seed, moving))
    if (shown := flower or growth.flower) and (rise := _rise(board) * growth.height) > 0.05:
        plants = box(rect.center, 1.2 * rect.w, 1.44 * rect.w * lerp(0.55, 1, rise))
        _plants(shown, growth.stage, not flower).draw(
            canvas, plants, moving=moving or growth.height != 1, alpha=min(1, 3 * rise)
        )
    if flower and growth.perched:
        bird = drawing(_draw_bird, BIRD_OF[tile], perch(rect, board), seed, moving)
        if seed % 3 == 1:  # a third of the birds are the restless ones
            canvas.living(bird)
        else:
            bird(canvas)
    if growth.veiled and not board.descent:
        canvas.disc(rect.center, rect.w, theme.PAPER + "90")


def draw_empty(canvas: Canvas, board: BoardLayout, cell: Cell, rect: FRect) -> None:
    sprite = _pond() if cell == POND else _empty()
    sprite.draw(canvas, rect.scale_by(1.06 if cell == POND else 0.9), moving=board.moving)


def perch(bed: FRect, board: BoardLayout) -> FRect:
    """Where a bed's bird is."""
    size = bed.w * lerp(BIRD, 0.6, board.descent)
    return square((bed.centerx, bed.centery - 0.34 * size * board.descent), size)


def draw_flight(canvas: Canvas, bird: Bird, home: FRect, moment: float, number: int) -> None:
    """A bird takes wing, wheels once, and settles where it was as `moment` reaches 1."""
    side = 1 if number % 2 else -1
    across, up = side * math.sin(2 * math.pi * moment), math.sin(math.pi * moment) ** 0.8
    rect = home.scale_by(1.1 + 0.25 * up).move(
        0.75 * home.w * across, -(1.5 + 0.2 * (number % 3)) * home.h * up
    )
    heading_left = side * math.cos(2 * math.pi * moment) < 0
    wings = (1, 2, 3, 2)[(int(16 * moment) + number) % 4]
    faces_left = bird in ("waxwing", "flycatcher")
    _bird(f"{bird}-fly-{wings}").draw(canvas, rect, moving=True, mirror=heading_left != faces_left)


def draw_butterflies(canvas: Canvas, board: BoardLayout) -> None:
    """They wander over the lawn on either side of the beds."""
    for side in (-1, 1):
        canvas.living(drawing(_draw_butterfly, board, side))


def _draw_butterfly(canvas: Canvas, board: BoardLayout, side: int) -> None:
    time = canvas.time + 4 * side
    place = board.ahead(side * (3.75 + 0.35 * math.sin(0.7 * time)), 1.3 * math.sin(0.23 * time) - 0.3)
    point = board.at(place) - (0, board.pitch * (0.5 + 0.1 * math.sin(2.9 * time)))
    canvas.image(f"garden/butterfly-{int(6 * time) % 2 + 1}", square(point, 0.26 * board.pitch))


def wanted() -> Iterator[Drawing]:
    poses = ("-fly-1", "-fly-2", "-fly-3", "-look")
    sprites = [_bird(bird + pose) for bird in BIRDS for pose in poses]
    sprites += [_bed(flower) for flower in FLOWERS]
    sprites += [_plants(flower, stage, False) for flower in FLOWERS for stage in get_args(Stage)]
    sprites += [_plants(flower, "bloom", True) for flower in FLOWERS]
    return (drawing(sprite.prepare) for sprite in sprites)


def _rise(board: BoardLayout) -> float:
    return clamp((board.descent - 0.15) / 0.7, 0, 1) * (board.descent >= _RISES)


def _draw_bird(canvas: Canvas, bird: Bird, rect: FRect, seed: int, moving: bool) -> None:
    looking = seed % 3 == 1 and canvas.time and (canvas.time + 0.37 * seed) % (7 + seed % 5) < 1.1
    _bird(f"{bird}-look" if looking else bird).draw(canvas, rect, moving=moving)


def _draw_fish(canvas: Canvas, bed: FRect, seed: int, moving: bool) -> None:
    """It swims round its pond, a stroke of the tail for each step."""
    step = int(7 * canvas.time + seed) % (360 // _FISH_STEP)
    size, angle = canvas.pixel_size(bed.scale_by(0.86).size), -step * _FISH_STEP

    def turned() -> Surface:
        fish = canvas.cache.get(
            ("fish", tail, canvas.scale),
            lambda: art.picture(f"garden/fish-{tail}", canvas.pixel_size((72, 72))),
        )
        layer, image = art.blank(canvas.pixel_size((86, 86))), pygame.transform.rotozoom(fish, angle, 1)
        layer.blit(image, image.get_rect(center=layer.get_rect().center))
        return layer

    tail = (1, 2, 3, 2)[step % 4]
    if moving:
        image = pygame.transform.scale(canvas.cache.get(("swimming", step, canvas.scale), turned), size)
    else:
        image = canvas.cache.get(
            ("swimming", step, size, canvas.scale), lambda: pygame.transform.smoothscale(turned(), size)
        )
    canvas.put(image, Vector2(-0.07, 0).rotate(-angle).elementwise() * Vector2(bed.size) + bed.center)


@cache
def _flat(flower: Flower) -> ScalableSprite:
    side = 1.24 * _MASTER
    return ScalableSprite(drawing(draw_tile, flower, (side / 2, side / 2), _MASTER), side, side)


@cache
def _bed(kind: str) -> ScalableSprite:
    return ScalableSprite(drawing(_paint_bed, kind), _MASTER, 1.16 * _MASTER)


def _paint_bed(canvas: Canvas, kind: str) -> None:
    face = square((_MASTER / 2, 0.54 * _MASTER), _MASTER)
    canvas.disc(face.move(0, 0.115 * _MASTER).center, 0.99 * _MASTER, theme.MOSS + "50")
    canvas.disc(face.move(0, 0.075 * _MASTER).center, 0.985 * _MASTER, _KERB)
    canvas.image(f"garden/bed-{kind}", face)


@cache
def _plants(flower: Flower, stage: Stage, by_water: bool) -> ScalableSprite:
    return ScalableSprite(drawing(_paint_plants, flower, stage, by_water), 1.2 * _MASTER, 1.44 * _MASTER)


def _paint_plants(canvas: Canvas, flower: Flower, stage: Stage, by_water: bool) -> None:
    height = (0.44 if stage == "bloom" else 0.4) * _MASTER
    for degrees in _ON_THE_BANK if by_water else _PLANTS:
        foot = (
            Vector2((0.43 if by_water else 0.36) * _MASTER, 0).rotate(degrees).elementwise()
            * Vector2(1, _SQUASH)
            + canvas.rect.center
        )
        canvas.image(
            f"garden/plant-{flower}-{stage}",
            box(foot + (0, 0.06 * _MASTER - height / 2), 0.8 * height, height),
        )


@cache
def _bird(pose: str) -> ScalableSprite:
    return ScalableSprite.of(f"garden/bird-{pose}", 0.72 * _MASTER, 0.72 * _MASTER)


@cache
def _pond() -> ScalableSprite:
    return ScalableSprite.of("garden/pond", _MASTER, _MASTER)


@cache
def _empty() -> ScalableSprite:
    return ScalableSprite.of("garden/bed-empty", _MASTER, _MASTER)
