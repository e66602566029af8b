"""The board and the tiles as numbers, and look-up tables over them."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from garden import pieces, scoring
from garden.board import CELLS, LINES, NEIGHBOURS, TOWERS

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Masks = NDArray[np.uint64]  # sets of cells, one bit a cell

# A garden tile is 4 * bird + flower. As a bird or as a flower, anything else is WILD.
TILE_NUMBER = {tile: number for number, tile in enumerate(pieces.KINDS)}
KOI = TILE_NUMBER[pieces.KOI]
NO_TILE = KOI + 1
WILD = 4
BIRD_OF = np.array([tile // WILD for tile in range(KOI)] + [WILD, WILD])
FLOWER_OF = np.array([tile % WILD for tile in range(KOI)] + [WILD, WILD])
EACH_TILE = np.arange(KOI + 1, dtype=np.int8)[:, None]

BIT: Masks = np.uint64(1) << np.arange(len(CELLS), dtype=np.uint64)
TOUCHES = np.array([[other in NEIGHBOURS[cell] for other in CELLS] for cell in CELLS])
AROUND: Masks = (TOUCHES * BIT).sum(axis=1)

# Lines are numbered on from tower to tower.
_LINES = [line for tower in TOWERS for line in LINES[tower]]
LINES_A_TOWER = len(_LINES) // len(TOWERS)
LINE_OF = np.array([[number for number, line in enumerate(_LINES) if cell in line] for cell in CELLS]).T

# All that matters of a line is its content: how many it has of each flower, of koi and of empty cells.
_CONTENTS = [
    (*held, length - sum(held))
    for length in sorted({len(line) for line in _LINES})
    for held in product(range(length + 1), repeat=WILD + 1)
    if sum(held) <= length
]
_CONTENT_NUMBER = {content: number for number, content in enumerate(_CONTENTS)}
_FLOWERS, _KOI, _EMPTY = np.split(np.array(_CONTENTS).T, [WILD, WILD + 1])


def _grown(content: tuple[int, ...], flower: int) -> int:
    *held, empty = content
    if not empty:
        return _CONTENT_NUMBER[content]
    held[flower] += 1
    return _CONTENT_NUMBER[(*held, empty - 1)]


def classes(*columns: Ints) -> Ints:
    """Number the distinct combinations of some small numbers from 0 up."""
    codes = np.ravel_multi_index(tuple(columns), [int(column.max()) + 1 for column in columns])
    return np.unique(codes, return_inverse=True)[1].reshape(np.shape(codes))


def _patterns() -> Ints:
    rivals = np.stack([np.delete(_FLOWERS, flower, axis=0).max(axis=0) for flower in range(WILD)])
    *_, second, first = np.sort(_FLOWERS, axis=0)
    length = _FLOWERS.sum(axis=0) + _KOI + _EMPTY
    return np.concatenate(
        [classes(_EMPTY, _KOI, _FLOWERS, rivals), classes(_EMPTY, _KOI, first, second, length)]
    )


GROWN = np.array([[_grown(content, flower) for flower in range(WILD + 1)] for content in _CONTENTS])
BARE_LINES = np.array([_CONTENT_NUMBER[(0,) * (WILD + 1) + (len(line),)] for line in _LINES])
LINE_POINTS = np.array(scoring.LINE_POINTS, np.float32)[_FLOWERS.max(axis=0) + _KOI[0]]
# PATTERN[flower, content]: how that flower stands in the line. For WILD, how the line stands as a whole.
PATTERN = _patterns()
PATTERNS = int(PATTERN.max()) + 1

_CHUNK = 12
_CHUNK_BITS = np.arange(2**_CHUNK)[:, None] >> np.arange(_CHUNK) & 1 == 1
_AROUND_CHUNK = np.bitwise_or.reduce(_CHUNK_BITS * AROUND.reshape(-1, 1, _CHUNK), axis=2)


def around(cells: Masks) -> Masks:
    """The cells that touch any of these."""
    touching = np.zeros_like(cells)
    for chunk, table in enumerate(_AROUND_CHUNK):
        touching |= table.take(cells.view(np.int64) >> _CHUNK * chunk & 2**_CHUNK - 1)
    return touching


def members(cells: Masks) -> Bools:
    """Masks spelt out along a new last axis, one entry a cell."""
    return (cells[..., None] & BIT).astype(np.bool_)
