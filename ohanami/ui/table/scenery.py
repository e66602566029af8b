"""What a card grows into: something in the pond, a plant, a stone or a cherry tree, standing on its foot."""

from functools import cache
from typing import Literal, NamedTuple, get_args

from pygame import FRect
from pygame.typing import Point

from common.ui.canvas import Canvas
from common.ui.drawing import Drawing, drawing
from common.ui.layout import box
from common.ui.sprites import ScalableSprite
from ohanami.pieces import COLOURS, Colour
from ohanami.ui.table.cards import BACK, SCENE_COUNT, scene_sprite

Bloom = Literal["bud", "half", "full"]

FOOT = 0.92  # how far down its picture a piece meets the ground
# Each colour's pictures, in the order in which they come. A design says where a fall or a bridge belongs.
PICTURES: dict[Colour, tuple[str, ...]] = {
    "blue": ("lilies", "koi", "irises", "duck", "lotus", "goldkoi"),
    "green": ("shrubs", "azalea", "ferns", "pine", "azalea", "bamboo"),
    "grey": ("rocks", "lantern", "boulder", "pillar", "basin", "boulder", "pagoda", "pillar"),
    "pink": ("2", "4", "1", "3"),
}
# Of the pieces that do not fill their pictures, to their size.
HEIGHTS = {
    **dict.fromkeys(("lilies", "lotus", "koi", "goldkoi"), 0.3),
    **dict.fromkeys(("duck", "boulder", "azalea", "bridge"), 0.4),
    **dict.fromkeys(("irises", "fall", "pillar", "basin"), 0.58),
    **dict.fromkeys(("crane", "rocks", "shrubs", "ferns"), 0.72),
}
_LARGEST, _LARGEST_TREE = 150, 220  # units
_RIPPLE_SECONDS = 4.2
_RIPPLE_STEPS = 14


class Ornament(NamedTuple):
    colour: Colour
    picture: str
    foot: tuple[float, float]
    size: float

    @property
    def is_tree(self) -> bool:
        return self.colour == "pink"

    @property
    def middle(self) -> tuple[float, float]:
        return self.foot[0], self.foot[1] - 0.55 * HEIGHTS.get(self.picture, FOOT) * self.size


@cache
def _sprite(picture: str, bloom: Bloom | None) -> ScalableSprite:
    if bloom:
        return ScalableSprite.of(f"ohanami/cherry-{picture}-{bloom}", _LARGEST_TREE, _LARGEST_TREE)
    return ScalableSprite.of(f"ohanami/piece-{picture}", _LARGEST, _LARGEST)


@cache
def paintings(*, finale: bool) -> tuple[Drawing, ...]:
    """What takes long to paint, to be done in spare time: the pictures of play, or the trees in blossom."""
    if finale:
        sprites = [_sprite(tree, bloom) for tree in PICTURES["pink"] for bloom in get_args(Bloom)]
    else:
        low = (*PICTURES["blue"], *PICTURES["green"], *PICTURES["grey"], "fall", "bridge")
        sprites = [
            BACK,
            *(scene_sprite(colour, scene) for colour in COLOURS for scene in range(1, SCENE_COUNT + 1)),
            *(_sprite(picture, None) for picture in low),
            *(_sprite(tree, "bud") for tree in PICTURES["pink"]),
        ]
    return tuple(drawing(_prepare, sprite) for sprite in sprites)


def _prepare(canvas: Canvas, sprite: ScalableSprite) -> None:
    sprite.prepare(canvas)


def standing(foot: Point, size: float) -> FRect:
    return FRect(foot[0] - size / 2, foot[1] - FOOT * size, size, size)


def draw_ornament(
    canvas: Canvas, ornament: Ornament, bloom: Bloom, *, zoom: float = 1, shift: float = 0
) -> None:
    """`zoom` stretches it roughly, while it grows. `shift` moves it to the right."""
    rect = standing(ornament.foot, zoom * ornament.size).move(shift, 0)
    _sprite(ornament.picture, bloom if ornament.is_tree else None).draw(canvas, rect, moving=zoom != 1)


def rippling(ornament: Ornament, number: int) -> Drawing:
    """Rings round something in the pond."""
    (x, y), size = ornament.foot, ornament.size
    return drawing(Canvas.living, drawing(draw_ripple, (x, y - 0.12 * size), 0.8 * size, number))


def draw_ripple(canvas: Canvas, centre: Point, width: float, number: int) -> None:
    """Rings that spread and fade, each number in its own time. A still picture has none."""
    wave, share = divmod(canvas.time / _RIPPLE_SECONDS - 0.37 * number % 1, 1)
    share = int(2 * share * _RIPPLE_STEPS) / _RIPPLE_STEPS
    if wave >= 0 and 0 < share < 1:
        size = width * (0.3 + 0.7 * share)
        canvas.image("common/ripple", box(centre, size, size / 3), alpha=min(1, 2 - 2 * share))
