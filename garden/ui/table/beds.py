"""A tile on the board: flat from above, and from a tower a bed with its flower and its bird side by side."""

import itertools
import math
from functools import cache
from typing import Literal, NamedTuple, get_args

from pygame import FRect, Vector2
from pygame.math import lerp

from common.table.frame import ScreenPose
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.drawing import drawing
from common.ui.layout import box, square
from common.ui.sprites import ScalableSprite
from garden.board import POND, Cell
from garden.pieces import BIRD_OF, BIRDS, FLOWER_OF, FLOWERS, KOI, TILE_OF, Bird, Flower, Tile
from garden.ui.table.layout import SQUASH, TILE, BoardLayout
from garden.ui.table.tiles import BIRD, draw_tile

Stage = Literal["low", "tall"]  # a flower is tall if it counts

_MASTER, _FLAT_MASTER = 104, 84  # units; about the widest that a bed is shown, and a tile from above
_KERB = "#9c927c"
_FADED = "#b5c795a8"  # laid over a bed that does not count
# In widths of the bed, from its centre.
_FLOWER_FOOT, _BIRD_CENTRE = Vector2(-0.17, 0.2), Vector2(0.24, -0.07)
_FLOWER_HEIGHT = {"low": 0.46, "tall": 0.84}
_STANDING_BIRD = 0.52
_WHOLE = FRect(-0.55, -0.56, 1.1, 0.92)  # the bed and all that stands on it
_RISES = 0.4  # the descent at which a flat tile becomes a bed
_FISH_STEPS = 36  # in one round of its pond


class Growth(NamedTuple):
    """How a tile stands."""

    stage: Stage = "tall"
    height: float = 1  # of its flower, while it shoots up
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
    else:
        draw_bed(canvas, board.bed(at.centre, at.size / TILE), tile, board, growth)


def draw_bed(canvas: Canvas, rect: FRect, tile: Tile, board: BoardLayout, growth: Growth) -> None:
    """While the camera moves, a bed and all that stands on it are one picture."""
    flat, moving = board.descent < _RISES, board.moving or growth.swell != 1
    seed = round(7 * rect.centerx + 13 * rect.centery) if board.at_rest else 0
    if growth.swell != 1:
        rect = rect.scale_by(growth.swell)
    bird = BIRD_OF.get(tile) if growth.perched else None
    if not (flower := FLOWER_OF.get(tile)):
        _draw_soil(canvas, rect, "water", faded=False, moving=moving)
        canvas.living(drawing(_draw_fish, rect, seed, moving))
        if growth.flower and not flat:
            _draw_flower(
                canvas, rect.scale_by(0.85).move(-0.19 * rect.w, 0), growth.flower, growth, moving=moving
            )
    elif flat:
        _flat(flower, None if board.at_rest else bird).draw(canvas, rect.scale_by(1.24), moving=moving)
    elif board.moving:
        (x, y), size = rect.center, rect.w
        whole = FRect(x + _WHOLE.x * size, y + _WHOLE.y * size, _WHOLE.w * size, _WHOLE.h * size)
        _whole_bed(flower, growth.stage, bird).draw(canvas, whole, moving=True)
    else:
        _draw_soil(canvas, rect, flower, faded=growth.stage == "low", moving=moving)
        _draw_flower(canvas, rect, flower, growth, moving=moving)
    if bird and board.at_rest:
        perched = drawing(_draw_bird, bird, perch(rect, board), seed, moving)
        if seed % 3 == 1:  # a third of the birds are the restless ones
            canvas.living(perched)
        else:
            perched(canvas)
    if growth.veiled and not board.descent:
        canvas.disc(rect.center, rect.w, theme.PAPER + "90")


def draw_empty(canvas: Canvas, board: BoardLayout, cell: Cell, rect: FRect) -> None:
    sprite = _pond() if cell == POND else _empty()
    sprite.draw(canvas, rect.scale_by(1.06 if cell == POND else 0.9), moving=board.moving)


def perch(bed: FRect, board: BoardLayout) -> FRect:
    """Where a bed's bird is."""
    return square(bed.center, BIRD * bed.w) if board.descent < _RISES else _beside_the_flower(bed)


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
    place = board.ahead(side * (3.45 + 0.15 * math.sin(0.7 * time)), 0.7 * math.sin(0.23 * time) + 0.3)
    point = board.at(place) - (0, board.pitch * (0.5 + 0.1 * math.sin(2.9 * time)))
    canvas.image(f"garden/butterfly-{int(6 * time) % 2 + 1}", square(point, 0.26 * board.pitch))


def prepare_for_rest(canvas: Canvas) -> None:
    """Paint ahead the parts of a bed, the birds in flight and the koi."""
    poses = ("", "-fly-1", "-fly-2", "-fly-3", "-look")
    sprites = [_bird(bird + pose) for bird in BIRDS for pose in poses]
    sprites += [_soil(flower, faded) for flower in FLOWERS for faded in (False, True)]
    sprites += [_flower(flower, stage) for flower in FLOWERS for stage in get_args(Stage)]
    for sprite in (*sprites, *map(_fish, range(_FISH_STEPS))):
        sprite.prepare(canvas)


def prepare_for_landing(canvas: Canvas, size: float) -> None:
    """Paint ahead every bird and flower as a tile of this size shows it in the air."""
    for tile in (KOI, *(TILE_OF[pair] for pair in zip(BIRDS, FLOWERS, strict=True))):
        draw_tile(canvas, tile, canvas.rect.center, size)


def prepare_for_motion(canvas: Canvas) -> None:
    """Paint ahead the tiles and beds as a moving camera shows them."""
    sprites = [*map(_fish, range(_FISH_STEPS)), *(_flower(flower, "tall") for flower in FLOWERS)]
    for flower, bird in itertools.product(FLOWERS, BIRDS):
        sprites += [_flat(flower, bird), *(_whole_bed(flower, stage, bird) for stage in get_args(Stage))]
    for sprite in sprites:
        sprite.prepare(canvas)


def _beside_the_flower(bed: FRect) -> FRect:
    return square(bed.center + _BIRD_CENTRE * bed.w, _STANDING_BIRD * bed.w)


def _draw_soil(canvas: Canvas, bed: FRect, kind: str, *, faded: bool, moving: bool = False) -> None:
    _soil(kind, faded).draw(canvas, bed.scale_by(1, 1.16).move(0, 0.04 * bed.h), moving=moving)


def _draw_flower(canvas: Canvas, bed: FRect, flower: Flower, growth: Growth, *, moving: bool = False) -> None:
    full = _FLOWER_HEIGHT[growth.stage] * bed.w
    foot, height = bed.center + _FLOWER_FOOT * bed.w, full * lerp(0.3, 1, growth.height)
    rect = FRect(foot.x - 0.4 * full, foot.y - height, 0.8 * full, height)
    _flower(flower, growth.stage).draw(canvas, rect, moving=moving or growth.height != 1)


def _draw_bird(canvas: Canvas, bird: Bird, rect: FRect, seed: int, moving: bool) -> None:
    looking = seed % 3 == 1 and canvas.time and (canvas.time + 0.37 * seed) % (7 + seed % 5) < 1.1
    _bird(f"{bird}-look" if looking else bird).draw(canvas, rect, moving=moving)


def _draw_fish(canvas: Canvas, bed: FRect, seed: int, moving: bool) -> None:
    """It swims round its pond, a stroke of the tail for each step."""
    _fish(int(7 * canvas.time + seed) % _FISH_STEPS).draw(canvas, bed, moving=moving)


@cache
def _fish(step: int) -> ScalableSprite:
    return ScalableSprite(drawing(_paint_fish, step), _FLAT_MASTER, _FLAT_MASTER)


def _paint_fish(canvas: Canvas, step: int) -> None:
    angle, size = 360 * step / _FISH_STEPS, canvas.rect.w
    centre = canvas.rect.center + Vector2(-0.07 * size, 0).rotate(angle)
    canvas.image(f"garden/fish-{(1, 2, 3, 2)[step % 4]}", square(centre, 0.72 * size), angle=angle)


@cache
def _flat(flower: Flower, bird: Bird | None) -> ScalableSprite:
    side, face = 1.24 * _FLAT_MASTER, TILE_OF[bird, flower] if bird else flower
    return ScalableSprite(drawing(draw_tile, face, (side / 2, side / 2), _FLAT_MASTER), side, side)


@cache
def _whole_bed(flower: Flower, stage: Stage, bird: Bird | None) -> ScalableSprite:
    return ScalableSprite(drawing(_paint_whole_bed, flower, stage, bird), *Vector2(_WHOLE.size) * _MASTER)


def _paint_whole_bed(canvas: Canvas, flower: Flower, stage: Stage, bird: Bird | None) -> None:
    bed = box(-Vector2(_WHOLE.topleft) * _MASTER, _MASTER, SQUASH * _MASTER)
    _draw_soil(canvas, bed, flower, faded=stage == "low")
    _draw_flower(canvas, bed, flower, Growth(stage))
    if bird:
        _bird(bird).draw(canvas, _beside_the_flower(bed))


@cache
def _soil(kind: str, faded: bool) -> ScalableSprite:
    return ScalableSprite(drawing(_paint_soil, kind, faded), _MASTER, 1.16 * _MASTER)


def _paint_soil(canvas: Canvas, kind: str, faded: bool) -> None:
    face = square((_MASTER / 2, 0.54 * _MASTER), _MASTER)
    canvas.disc(face.move(0, 0.115 * _MASTER).center, 0.99 * _MASTER, theme.MOSS + "50")
    canvas.disc(face.move(0, 0.075 * _MASTER).center, 0.985 * _MASTER, _KERB)
    canvas.image(f"garden/bed-{kind}", face)
    if faded:
        canvas.disc(face.center, _MASTER, _FADED)


@cache
def _flower(flower: Flower, stage: Stage) -> ScalableSprite:
    height = _FLOWER_HEIGHT[stage] * _MASTER
    return ScalableSprite.of(f"garden/plant-{flower}-open", 0.8 * height, height)


@cache
def _bird(pose: str) -> ScalableSprite:
    return ScalableSprite.of(f"garden/bird-{pose}", 0.6 * _MASTER, 0.6 * _MASTER)


@cache
def _pond() -> ScalableSprite:
    return ScalableSprite.of("garden/pond", _MASTER, _MASTER)


@cache
def _empty() -> ScalableSprite:
    return ScalableSprite.of("garden/bed-empty", _MASTER, _MASTER)
