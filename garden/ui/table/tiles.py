"""Drawing one tile, with its thickness and shadow."""

from pygame import Vector2
from pygame.typing import Point

from common.table.frame import Placement
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import square
from garden.pieces import BIRD_OF, FLOWER_OF, KOI, Flower, Tile

_FRAME = 1.24  # room round the face for its shadow
_BIRD = 0.66
_SIDE = "#8a7350"


def draw_tile(
    canvas: Canvas,
    tile: Tile | Flower | None,
    centre: Point,
    size: float,
    *,
    zoom: float = 1,
    alpha: float = 1,
    hop: float = 0,
) -> None:
    """None shows a back, and a flower's id an empty wreath. `hop` lifts the bird, in tile sizes."""
    perched = tile in BIRD_OF and not hop

    def paint(layer: Canvas) -> None:
        face = square(layer.rect.center, size)
        layer.shadow(
            face.inflate(-0.04 * size, -0.04 * size), radius=size, blur=0.025 * size, drop=0.06 * size
        )
        layer.disc(face.move(0, 0.045 * size).center, 0.98 * size, _SIDE, theme.SOFT, line=0.012 * size)
        layer.image(_face(tile), face)
        if tile in BIRD_OF and perched:
            layer.image(f"garden/bird-{BIRD_OF[tile]}", square(face.center, _BIRD * size))

    canvas.sprite(
        ("tile", tile, perched), square(centre, _FRAME * size), paint, alpha=alpha, zoom=(zoom, zoom)
    )
    if tile in BIRD_OF and not perched:
        canvas.image(f"garden/bird-{BIRD_OF[tile]}", square(Vector2(centre) - (0, hop * size), _BIRD * size))


def draw_piece(canvas: Canvas, at: Placement, tile: Tile | None, hop: float = 0) -> None:
    draw_tile(
        canvas, tile, at.centre, at.rest_size, zoom=at.size / at.rest_size, hop=0 if at.airborne else hop
    )


def draw_emblem(canvas: Canvas, art: str, centre: Point, size: float) -> None:
    """A bird or a flower on a small disc, such as the one that a koi stands for."""
    canvas.disc(centre, size, theme.LIGHT, theme.INK, line=1)
    canvas.image(f"garden/{art}", square(centre, 0.8 * size))


def _face(tile: Tile | Flower | None) -> str:
    if tile is None:
        return "garden/tile-back"
    return "garden/koi" if tile == KOI else f"garden/wreath-{FLOWER_OF[tile] if tile in BIRD_OF else tile}"
