"""The tiles, named by their ids: `bird-flower`, or `koi`."""

from itertools import product
from typing import Final, Literal, get_args

from common.core.phrase import Phrase

Bird = Literal["tanager", "waxwing", "whiteeye", "flycatcher"]
Flower = Literal["primrose", "plumeria", "tulip", "bluebell"]
Tile = Literal[
    "tanager-primrose", "tanager-plumeria", "tanager-tulip", "tanager-bluebell",
    "waxwing-primrose", "waxwing-plumeria", "waxwing-tulip", "waxwing-bluebell",
    "whiteeye-primrose", "whiteeye-plumeria", "whiteeye-tulip", "whiteeye-bluebell",
    "flycatcher-primrose", "flycatcher-plumeria", "flycatcher-tulip", "flycatcher-bluebell",
    "koi",
]  # fmt: skip

BIRD_NAMES: dict[Bird, Phrase] = {
    "tanager": Phrase("tanager"),
    "waxwing": Phrase("waxwing"),
    "whiteeye": Phrase("white-eye"),
    "flycatcher": Phrase("flycatcher"),
}
FLOWER_NAMES: dict[Flower, Phrase] = {
    "primrose": Phrase("primrose"),
    "plumeria": Phrase("plumeria"),
    "tulip": Phrase("tulip"),
    "bluebell": Phrase("bluebell"),
}
BIRDS = tuple(BIRD_NAMES)
FLOWERS = tuple(FLOWER_NAMES)

KOI: Final[Literal["koi"]] = "koi"
KOI_COUNT = 4
KINDS: tuple[Tile, ...] = get_args(Tile)  # bird by bird, then the koi
TILE_OF = dict(zip(product(BIRDS, FLOWERS), KINDS[:-1], strict=True))
BIRD_OF = {tile: bird for (bird, _flower), tile in TILE_OF.items()}
FLOWER_OF = {tile: flower for (_bird, flower), tile in TILE_OF.items()}
GARDEN_TILES = tuple(BIRD_OF) * 2


def tile_name(tile: Tile) -> Phrase:
    if tile == KOI:
        return Phrase("koi")
    return Phrase(
        "{bird} with {flower}", bird=BIRD_NAMES[BIRD_OF[tile]], flower=FLOWER_NAMES[FLOWER_OF[tile]]
    )
