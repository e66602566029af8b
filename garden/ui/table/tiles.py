"""Drawing one tile, with its thickness and shadow."""

from pygame.typing import Point

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.layout import square
from garden.pieces import BIRD_OF, FLOWER_OF, KOI, Flower, Tile

_FRAME = 1.24  # room round the face for its shadow
BIRD = 0.66  # of its tile's width
_SIDE = "#8a7350"


def draw_tile(
    canvas: Canvas,
    tile: Tile | Flower | None,
    centre: Point,
    size: float,
    *,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    """None shows a back, and a flower an empty wreath."""

    def paint(layer: Canvas) -> None:
        face = square(layer.rect.center, size)
        layer.shadow(
            face.inflate(-0.04 * size, -0.04 * size), radius=size, blur=0.025 * size, drop=0.06 * size
        )
        layer.disc(face.move(0, 0.045 * size).center, 0.98 * size, _SIDE, theme.SOFT, line=0.012 * size)
        layer.image(_face(tile), face)
        if tile in BIRD_OF:
            layer.image(f"garden/bird-{BIRD_OF[tile]}", square(face.center, BIRD * size))

    canvas.cached_picture(
        ("tile", tile), square(centre, _FRAME * size), paint, alpha=alpha, zoom=(zoom, zoom)
    )


def draw_emblem(canvas: Canvas, art: str, centre: Point, size: float) -> None:
    """A bird or a flower on a small disc, such as the one that a koi stands for."""
    canvas.disc(centre, size, theme.LIGHT, theme.INK, line=1)
    canvas.image(f"garden/{art}", square(centre, 0.8 * size))


def _face(tile: Tile | Flower | None) -> str:
    if tile is None:
        return "garden/tile-back"
    return "garden/koi" if tile == KOI else f"garden/wreath-{FLOWER_OF[tile] if tile in BIRD_OF else tile}"
