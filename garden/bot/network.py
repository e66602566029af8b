"""A small network that corrects the value tables' estimate of a position just moved to.

The tables see each line alone. The network looks at every empty cell, where lines cross and flocks can
be made: first once for each flower that could go there, then as a whole, then all cells together. Its
weights are shared between cells and between flowers, so it is small and learns in minutes.
"""

from dataclasses import dataclass

import numpy as np

from garden.bot.batch import Variant
from garden.bot.encoding import (
    PATTERNS,
    WILD,
    Floats,
    Ints,
)
from garden.bot.features import SOLO_STEPS, UNSEEN_COUNTS, Afterstates, Features, Inputs

Weights = dict[str, Floats]

SUM_SCALE = 0.25  # keeps a sum over the cells near the size of its greatest term
_EMBEDDING_SIZE = 4  # learned numbers that describe a flower's standing in a line; `traits` in the file
_FLOWER_UNITS, _CELL_UNITS, _BOARD_UNITS = 16, 32, 48


def layer_shapes(variant: Variant) -> dict[str, tuple[int, ...]]:
    paths = len(SOLO_STEPS) + 1 if variant.solo else 0
    return {
        "traits": (_EMBEDDING_SIZE, variant.towers, PATTERNS, UNSEEN_COUNTS),
        "flower": (_FLOWER_UNITS, _EMBEDDING_SIZE * variant.towers + 7 + bool(paths)),
        "cell": (_CELL_UNITS, _FLOWER_UNITS + 10 + paths),
        "board": (_BOARD_UNITS, 2 * _CELL_UNITS + 14 + 2 * paths),
        "output": (1, _BOARD_UNITS),
    }


@dataclass
class Activations:
    """Each layer's inputs and outputs, with the units on the first axis. Only training reads those."""

    embedding_indices: Ints  # (tower, flower, cell, game): the entries looked up
    inputs: dict[str, Floats]
    outputs: dict[str, Floats]
    correction: Floats


def forward(weights: Weights, afterstates: Afterstates) -> Activations:
    features = Features(afterstates)
    count, cells = len(afterstates.batch), afterstates.batch.cells_left
    inputs: dict[str, Floats] = {}
    outputs: dict[str, Floats] = {}

    def fill_inputs(layer: str, values: Inputs, *shape: int) -> Floats:
        """Fill the last inputs of a layer with features; the rest are for the layer below."""
        inputs[layer] = np.empty((weights[layer].shape[1], *shape), np.float32)
        for row, value in zip(inputs[layer][-len(values) :], values, strict=True):
            row[...] = value
        return inputs[layer][: -len(values)]

    def activate(layer: str) -> Floats:
        sums = weights[layer] @ inputs[layer].reshape(len(inputs[layer]), -1)
        # Against a row of zeros, this is several times faster than against the number.
        outputs[layer] = np.maximum(sums, np.zeros_like(sums[0]), out=sums).reshape(
            -1, *inputs[layer].shape[1:]
        )
        return outputs[layer]

    embedding_indices = features.embedding_indices()
    below = fill_inputs("flower", features.by_flower(), WILD, cells, count).reshape(
        _EMBEDDING_SIZE, *embedding_indices.shape
    )
    weights["traits"].reshape(_EMBEDDING_SIZE, -1).take(embedding_indices, axis=1, out=below, mode="clip")
    activate("flower").sum(axis=1, out=fill_inputs("cell", features.by_cell(), cells, count))
    by_cell = activate("cell")
    total, greatest = np.split(fill_inputs("board", features.by_board(), count), 2)
    total[...] = by_cell.sum(axis=1) * SUM_SCALE
    by_cell.max(axis=1, out=greatest)
    return Activations(embedding_indices, inputs, outputs, (weights["output"] @ activate("board"))[0])
