"""What a card grows into: a pond, a plant, a stone or a cherry tree, standing on its foot."""

from functools import cache
from typing import Literal, NamedTuple, get_args

from pygame import FRect
from pygame.typing import Point

from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import box
from common.ui.sprites import ScalableSprite
from ohanami.pieces import COLOURS, Card, Colour, colour_of
from ohanami.ui.table.cards import BACK, SCENE_COUNT, SCENES, scene_sprite

Bloom = Literal["bud", "half", "full"]

LARGEST = 170  # units; a cherry tree may be `TREE` times that
TREE = 1.55
FOOT = 0.92  # how far down its picture a piece meets the ground
_RIPPLE_SECONDS = 4.2
_RIPPLE_STEPS = 14


class Ornament(NamedTuple):
    colour: Colour
    scene: int

    @classmethod
    def of(cls, card: Card) -> "Ornament":
        return cls(colour_of(card), SCENES[card])

    @property
    def is_tree(self) -> bool:
        return self.colour == "pink"


@cache
def sprite_of(ornament: Ornament, bloom: Bloom) -> ScalableSprite:
    if ornament.is_tree:
        return ScalableSprite.of(f"ohanami/cherry-{ornament.scene}-{bloom}", TREE * LARGEST, TREE * LARGEST)
    return ScalableSprite.of(f"ohanami/scenery-{ornament.colour}-{ornament.scene}", LARGEST, LARGEST)


@cache
def paintings(*, finale: bool) -> tuple[Drawing, ...]:
    """What takes long to paint, to be done in spare time: the pictures of play, or the trees in blossom."""
    ornaments = [Ornament(colour, scene) for colour in COLOURS for scene in range(1, SCENE_COUNT + 1)]
    if finale:
        sprites = [sprite_of(each, bloom) for each in ornaments if each.is_tree for bloom in get_args(Bloom)]
    else:
        sprites = [
            BACK,
            *(scene_sprite(*each) for each in ornaments),
            *(sprite_of(each, "bud") for each in ornaments),
        ]
    return tuple(drawing(_prepare, sprite) for sprite in sprites)


def _prepare(canvas: Canvas, sprite: ScalableSprite) -> None:
    sprite.prepare(canvas)


def standing(foot: Point, size: float) -> FRect:
    return FRect(foot[0] - size / 2, foot[1] - FOOT * size, size, size)


def draw_scenery(
    canvas: Canvas,
    ornament: Ornament,
    bloom: Bloom,
    foot: Point,
    size: float,
    *,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    """`zoom` stretches the picture of that size, for a piece that is growing."""
    sprite = sprite_of(ornament, bloom)
    if zoom == 1:
        sprite.draw(canvas, standing(foot, size), alpha=alpha)
        return

    def paint(layer: Canvas) -> None:
        sprite.draw(layer, layer.rect)

    rect = box(standing(foot, zoom * size).center, size, size)
    canvas.cached_picture(sprite, rect, paint, alpha=alpha, zoom=(zoom, zoom))


def ripple_rect(foot: Point, size: float) -> FRect:
    """The open water of a pond."""
    return box((foot[0] + 0.05 * size, foot[1] - 0.12 * size), 0.5 * size, size / 6)


def rippling(foot: Point, size: float, number: int) -> Drawing:
    water = ripple_rect(foot, size)
    return drawing(Canvas.living, drawing(draw_ripple, water.center, water.w, number))


def draw_ripple(canvas: Canvas, centre: Point, width: float, number: int) -> None:
    """Rings that spread and fade, each number in its own time. A still picture has none."""
    wave, share = divmod(canvas.time / _RIPPLE_SECONDS - 0.37 * number % 1, 1)
    share = int(2 * share * _RIPPLE_STEPS) / _RIPPLE_STEPS
    if wave >= 0 and 0 < share < 1:
        size = width * (0.3 + 0.7 * share)
        canvas.image("common/ripple", box(centre, size, size / 3), alpha=min(1, 2 - 2 * share))
