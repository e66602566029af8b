"""Deals and moves, to and from the record."""

from collections import Counter

from common.core.errors import Malformed
from common.core.fields import known_id, required
from common.core.game import Json
from common.core.phrase import Phrase
from common.core.shuffle import Shuffler
from garden.board import AXIAL
from garden.pieces import (
    BIRD_NAMES,
    BIRD_OF,
    BIRDS,
    FLOWER_OF,
    GARDEN_TILES,
    KINDS,
    KOI,
    KOI_COUNT,
    Tile,
    tile_name,
)
from garden.rules import STARTING_CELLS, Move, State


def deal(mode: str, seats: int, seed: int) -> Json:
    shuffler = Shuffler(seed)
    bag = shuffler.shuffled(GARDEN_TILES)
    board: list[Tile] = []
    while len(board) < len(STARTING_CELLS[seats]):
        tile = bag.pop(0)
        discarded = seats == 1 and any(FLOWER_OF[tile] == FLOWER_OF[other] for other in board)
        if not discarded:
            board.append(tile)
    if mode == "standard":
        bag = shuffler.shuffled([*bag, *[KOI] * KOI_COUNT])
    return {"board": board, "bag": bag}


def start(mode: str, seats: int, data: Json) -> State:
    board, bag = _tiles(data, "board"), _tiles(data, "bag")
    needed = len(STARTING_CELLS[seats])
    if len(board) != needed:
        raise Malformed(
            "the board must start with {needed} tiles, not {count}", needed=needed, count=len(board)
        )
    if KOI in board:
        raise Malformed("a koi cannot be a starting tile")
    flowers = {FLOWER_OF[tile] for tile in board}
    if seats == 1 and len(flowers) < needed:
        raise Malformed("a solo game must start with three different flowers")
    found, in_box = (
        Counter(board + bag),
        Counter(GARDEN_TILES) + Counter({KOI: KOI_COUNT * (mode == "standard")}),
    )
    for tile in KINDS:
        may_be_discarded = seats == 1 and FLOWER_OF.get(tile) in flowers
        if found[tile] > in_box[tile] or (found[tile] < in_box[tile] and not may_be_discarded):
            raise Malformed(
                "the count of {tile} must be {needed}, not {count}",
                tile=tile,
                needed=in_box[tile],
                count=found[tile],
            )
    return State.start(mode, seats, board, bag)


def read_move(data: Json) -> Move:
    seat = required(data, "seat", int)
    tile = known_id(required(data, "tile", str), KINDS, "tile")
    cell = known_id(required(data, "cell", str), AXIAL, "cell")
    bird = None if data.get("bird") is None else known_id(data["bird"], BIRDS, "bird")
    return Move(seat, tile, cell, None if bird == BIRD_OF.get(tile) else bird)


def write_move(move: Move) -> Json:
    return {"seat": move.seat, "tile": move.tile, "cell": move.cell} | (
        {"bird": move.bird} if move.bird else {}
    )


def describe_move(move: Move) -> Phrase:
    if move.bird:
        return Phrase("koi as {bird} on {cell}", bird=BIRD_NAMES[move.bird], cell=move.cell)
    return Phrase("{tile} on {cell}", tile=tile_name(move.tile), cell=move.cell)


def _tiles(data: Json, key: str) -> tuple[Tile, ...]:
    return tuple(known_id(tile, KINDS, f"{key}[{i}]") for i, tile in enumerate(required(data, key, list)))
