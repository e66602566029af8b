"""The tiles, named by their ids: `bird-flower`, or `koi`."""

from common.core.phrase import Phrase

Tile = str
Bird = str
Flower = str

BIRD_NAMES = {
    "tanager": Phrase("tanager"),
    "waxwing": Phrase("waxwing"),
    "whiteeye": Phrase("white-eye"),
    "flycatcher": Phrase("flycatcher"),
}
FLOWER_NAMES = {
    "primrose": Phrase("primrose"),
    "plumeria": Phrase("plumeria"),
    "tulip": Phrase("tulip"),
    "bluebell": Phrase("bluebell"),
}
BIRDS = tuple(BIRD_NAMES)
FLOWERS = tuple(FLOWER_NAMES)

KOI = "koi"
KOI_COUNT = 4
BIRD_OF = {f"{bird}-{flower}": bird for bird in BIRDS for flower in FLOWERS}
FLOWER_OF = {f"{bird}-{flower}": flower for bird in BIRDS for flower in FLOWERS}
KINDS = (*BIRD_OF, KOI)
GARDEN_TILES = tuple(BIRD_OF) * 2


def tile_name(tile: Tile) -> Phrase:
    if tile == KOI:
        return Phrase("koi")
    return Phrase(
        "{bird} with {flower}", bird=BIRD_NAMES[BIRD_OF[tile]], flower=FLOWER_NAMES[FLOWER_OF[tile]]
    )
