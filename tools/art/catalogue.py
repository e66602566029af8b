"""Every picture's name, size and painter."""

from collections.abc import Callable, Iterator
from functools import partial

from tools.art import birds, board, flowers, icons, towers
from tools.art.sheet import Sheet

Painter = Callable[[Sheet], None]


def _print(painter: Painter, width: int = 100, height: int = 100) -> str:
    sheet = Sheet(width, height)
    painter(sheet)
    return sheet.svg()


def _garden() -> Iterator[tuple[str, str]]:
    for name, wreath in flowers.WREATHS.items():
        yield f"wreath-{name}", _print(wreath.face)
        yield f"flower-{name}", _print(wreath.icon)
    for name, bird in birds.BIRDS.items():
        yield f"bird-{name}", _print(bird)
    for number, outline in enumerate(board.STEPPING_STONES, start=1):
        yield f"stone-{number}", _print(partial(board.stepping_stone, outline=outline))
    for side in towers.PAGODAS:
        yield f"tower-{side}", _print(partial(towers.tower, side=side), 100, 120)
    for side in towers.EMBLEMS:
        yield f"marker-{side}", _print(partial(towers.marker, side=side))
    yield "koi", _print(board.koi_tile)
    yield "tile-back", _print(board.tile_back)
    yield "cell", _print(board.cell)
    yield "cell-start", _print(board.start_cell)
    yield "pond", _print(board.pond)
    yield "lawn", _print(board.lawn, 1000, 1000)


def documents() -> Iterator[tuple[str, str]]:
    """Yield each picture's path under assets/art, without its suffix, and its SVG."""
    for folder, pictures in (("garden", _garden()),):
        for name, svg in pictures:
            yield f"{folder}/{name}", svg
    for name, path_data in icons.ICONS.items():
        yield f"icons/{name}", icons.icon_svg(path_data)
