"""The drawn board, read from the Tiled map. Places are in cell pitches from the pond, seen from pink.

The map has the ornaments and moss of one third of the garden, which repeats beside each tower.
"""

import functools
from dataclasses import dataclass

import pytmx
from pygame import Vector2

import assets
from garden.board import AXIAL, POND, TOWERS, Cell, Tower

_THIRDS = (0, 120, 240)


@dataclass(frozen=True)
class Ornament:
    art: str
    foot: Vector2
    size: Vector2


@dataclass(frozen=True)
class BoardMap:
    cells: dict[Cell, Vector2]  # with the pond
    towers: dict[Tower, Vector2]
    track: tuple[Vector2, ...]
    ornaments: tuple[Ornament, ...]
    moss: tuple[tuple[Vector2, ...], ...]  # the outline of each patch


@functools.cache
def board_map() -> BoardMap:
    tiled = pytmx.TiledMap(str(assets.ROOT / "board.tmx"))
    column_width = (tiled.tilewidth + int(tiled.hexsidelength)) / 2
    filled = sorted((x, -y) for x, y, gid in tiled.get_layer_by_name("cells").iter_data() if gid)
    centres = {}
    for cell, (x, up) in zip(AXIAL, filled, strict=True):  # both run column by column, from pink's side
        row = -up + (1 + x % 2) / 2  # odd columns sit half a cell lower
        centres[cell] = Vector2(x * column_width + tiled.tilewidth / 2, row * tiled.tileheight)

    def from_pond(point: Vector2) -> Vector2:
        return (point - centres[POND]) / int(tiled.tileheight)

    def objects(layer: str) -> list[tuple[str, Vector2]]:
        return [(item.name, from_pond(Vector2(item.x, item.y))) for item in tiled.get_layer_by_name(layer)]

    return BoardMap(
        cells={cell: from_pond(centre) for cell, centre in centres.items()},
        towers={tower: dict(objects("towers"))[tower] for tower in TOWERS},
        track=tuple(place for _name, place in sorted(objects("track"), key=lambda stone: int(stone[0]))),
        ornaments=tuple(
            Ornament(
                item.name,
                from_pond(Vector2(item.x + item.width / 2, item.y + item.height)).rotate(turn),
                Vector2(item.width, item.height) / int(tiled.tileheight),
            )
            for item in tiled.get_layer_by_name("ornaments")
            for turn in _THIRDS
        ),
        moss=tuple(
            tuple(from_pond(Vector2(point)).rotate(turn) for point in item.points)
            for item in tiled.get_layer_by_name("moss")
            for turn in _THIRDS
        ),
    )
