"""Every picture's name, size and painter."""

from collections.abc import Callable, Iterator
from functools import partial

from tools.art import (
    birds,
    board,
    cards,
    cherry,
    cherry_trees,
    crests,
    doors,
    drifting,
    emblems,
    flowers,
    furniture,
    garden_pieces,
    greenery,
    icons,
    landscapes,
    lettering,
    palette,
    plants,
    ponds,
    portraits,
    riverside,
    scenery,
    stonework,
    tower_view,
    towers,
    wildlife,
)
from tools.art.sheet import Sheet

Painter = Callable[[Sheet], None]

ORNAMENTS: dict[str, Painter] = {
    "pine": plants.pine,
    "maple": plants.maple,
    "cherry": cherry.tree,
    "azalea": plants.azalea,
    "rocks": scenery.rocks,
    "lantern": scenery.lantern,
    "iris": plants.iris,
    "bamboo": plants.bamboo,
}


def _print(painter: Painter, width: int = 100, height: int = 100) -> str:
    sheet = Sheet(width, height)
    painter(sheet)
    return sheet.svg()


def _garden() -> Iterator[tuple[str, str]]:
    for name, wreath in flowers.WREATHS.items():
        yield f"wreath-{name}", _print(wreath.face)
        yield f"flower-{name}", _print(wreath.icon)
    for name in birds.BIRDS:
        yield f"bird-{name}", _print(partial(birds.perched, name=name))
    for side in towers.PAGODAS:
        yield f"tower-{side}", _print(partial(towers.tower, side=side), 100, 120)
    for side in towers.EMBLEMS:
        yield f"marker-{side}", _print(partial(towers.marker, side=side))
    yield "marker-rival", _print(towers.rival_marker)
    yield "koi", _print(board.koi_tile)
    yield "tile-back", _print(board.tile_back)
    yield "pond", _print(board.pond)
    yield "bag", _print(emblems.bag)
    yield "cover", _print(landscapes.garden_cover, 400, 240)
    for name, painter, size in tower_view.pictures():
        yield name, _print(painter, *size)


def _ohanami() -> Iterator[tuple[str, str]]:
    for suit, scenes in cards.SCENES.items():
        yield f"suit-{suit}", _print(emblems.SUITS[suit])
        for number, scene in enumerate(scenes, start=1):
            yield f"card-{suit}-{number}", _print(scene)
    for suit, pieces in (("blue", ponds.PIECES), ("green", greenery.PIECES), ("grey", stonework.PIECES)):
        for number, piece in enumerate(pieces, start=1):
            yield f"scenery-{suit}-{number}", _print(piece, 120, 120)
    for name, piece in garden_pieces.PIECES.items():
        yield f"piece-{name}", _print(piece, 120, 120)
    for number, tree in enumerate(cherry_trees.TREES, start=1):
        for name, stage in cherry_trees.STAGES.items():
            painter = partial(cherry_trees.paint, tree=tree, stage=stage)
            yield f"cherry-{number}-{name}", _print(painter, 120, 120)
    yield "gate", _print(garden_pieces.gate, 120, 120)
    yield "horizon", _print(riverside.horizon, riverside.WIDTH, riverside.HEIGHT)
    for side, door in (("left", doors.left), ("right", doors.right)):
        yield f"door-{side}", _print(door, doors.WIDTH, doors.HEIGHT)
    yield "back", _print(emblems.card_back, 100, 140)
    yield "box", _print(emblems.discard_box)
    yield "lantern", _print(drifting.paper_lantern, 60, 60)
    yield "cover", _print(landscapes.ohanami_cover, 400, 240)


def _common() -> Iterator[tuple[str, str]]:
    for number, outline in enumerate(cherry.LOOSE_PETALS, start=1):
        yield f"petal-{number}", _print(partial(cherry.loose_petal, outline=outline))
    for number, outline in enumerate(board.STEPPING_STONES, start=1):
        yield f"stone-{number}", _print(partial(board.stepping_stone, outline=outline))
    for name, ornament in ORNAMENTS.items():
        yield f"ornament-{name}", _print(ornament)
    for level, portrait in portraits.LEVELS.items():
        yield f"portrait-{level}", _print(portrait, 120, 120)
    for name, (silk, fold) in portraits.RIBBONS.items():
        yield f"ribbon-{name}", _print(partial(portraits.ribbon, silk=silk, fold=fold), 120, 120)
    for name, crest in crests.CRESTS.items():
        yield f"emblem-{name}", _print(crest.paint, 120, 120)
    for language, title in lettering.TITLES.items():
        yield f"lettering-{language}", _print(title, 720, 200)
    for number, wings in enumerate(drifting.WINGBEATS, start=1):
        yield f"swallow-{number}", _print(partial(drifting.swallow, wings=wings), 60, 40)
    for name, patch in (("red", palette.SCARLET), ("gold", palette.GOLD)):
        for number, sway in enumerate((-1, 0, 1), start=1):
            yield f"koi-{name}-{number}", _print(partial(wildlife.swimming_koi, sway=sway, patch=patch))
    for number in (1, 2):
        yield f"songbird-{number}", _print(partial(landscapes.songbird, looking=number == 2))
    yield "ripple", _print(drifting.ripple, 120, 40)
    yield "table", _print(furniture.table, 600, 360)
    yield "cushion", _print(furniture.cushion, 140, 80)
    yield "title", _print(landscapes.title, 1600, 1000)
    yield "bough", _print(cherry.bough, 600, 400)
    yield "curtain", _print(landscapes.curtain, 600, 300)
    yield "icon", _print(emblems.window_icon)
    yield "laurel", _print(emblems.laurel)


def documents() -> Iterator[tuple[str, str]]:
    """Yield each picture's path under assets/art, without its suffix, and its SVG."""
    for folder, pictures in (("garden", _garden()), ("ohanami", _ohanami()), ("common", _common())):
        for name, svg in pictures:
            yield f"{folder}/{name}", svg
    for name, path_data in icons.ICONS.items():
        yield f"icons/{name}", icons.icon_svg(path_data)
