"""The learned value of moves: the tables rate them all, then the network refines the best few."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import assets
from common.bots.cancellation import checkpoint
from garden.bot import network
from garden.bot.batch import Batch, Variant
from garden.bot.encoding import Floats, Ints
from garden.bot.features import Afterstates
from garden.bot.network import Weights
from garden.bot.value_tables import ILLEGAL, TableLookup

FOLDER = assets.ROOT / "weights"
_CELLS_A_RUN = 2500  # empty cells given to the network at once: more would spill out of the cache


@dataclass
class Choice:
    """One move in each game, and its expected final margin."""

    slot: Ints
    cell: Ints
    value: Floats


@dataclass
class Evaluator:
    tables: dict[str, Floats]
    weights: Weights

    @classmethod
    def from_parts(cls, parts: dict[str, Floats]) -> "Evaluator":
        """Parts named `TABLE.N` add up to that table; the others are the network's layers."""
        tables: dict[str, Floats] = {}
        weights = {}
        for name, part in parts.items():
            table, dot, _ = name.partition(".")
            if dot:
                tables[table] = tables.get(table, 0) + part.astype(np.float32)
            else:
                weights[name] = part.astype(np.float32)
        return cls(tables, weights)

    def refine(self, batch: Batch, game: Ints, moves: Choice) -> Floats:
        """Better values for moves that the tables rated. `game` says which game each belongs to."""
        size = _CELLS_A_RUN // batch.cells_left
        values = []
        for start in range(0, len(game), size):
            checkpoint()
            part = slice(start, start + size)
            chosen = Choice(moves.slot[part], moves.cell[part], moves.value[part])
            values.append(self.value(advance(batch.take(game[part]), chosen)))
        return np.concatenate(values)

    def value(self, afterstates: Afterstates) -> Floats:
        """The mover's expected final margin."""
        margin, over = afterstates.batch.margin(afterstates.side), afterstates.batch.over()
        if over.all():
            return margin
        return margin + ~over * (
            afterstates.future_margin + network.forward(self.weights, afterstates).correction
        )

    def shortlist(self, lookup: TableLookup, values: Floats) -> Floats:
        """The tables' values, refined for the best few moves and ILLEGAL for the others."""
        if lookup.batch.variant.solo:
            # Whether to spend a koi turns on how soon the game will end, which the tables cannot tell.
            for_tile, for_koi = (_best_few(slot, count=3, tolerance=5) for slot in np.split(values, 2))
            move = np.concatenate([for_tile[0], for_koi[0] + len(lookup.cells)])
            game = np.concatenate([for_tile[1], for_koi[1]])
        else:
            move, game = _best_few(values, count=3, tolerance=1.5)
        listed = Choice(*lookup.slot_and_cell(move), values[move, game])
        revised = np.full_like(values, ILLEGAL)
        revised[move, game] = self.refine(lookup.batch, game, listed)
        return revised

    def choose(self, batch: Batch) -> Choice:
        checkpoint()
        lookup = TableLookup.at(batch)
        values = self.shortlist(lookup, lookup.values(self.tables))
        return Choice(*lookup.slot_and_cell(values.argmax(axis=0)), values.max(axis=0))


def _best_few(values: Floats, count: int, tolerance: float) -> tuple[Ints, Ints]:
    """The moves, and their games: each game's best legal ones, within `tolerance` of its very best."""
    each, rest = np.arange(values.shape[1]), values.copy()
    moves, top_values = np.zeros((count, len(each)), np.intp), np.zeros((count, len(each)), np.float32)
    for rank in range(count):
        moves[rank] = rest.argmax(axis=0)
        top_values[rank] = rest[moves[rank], each]
        rest[moves[rank], each] = ILLEGAL
    close = top_values > np.maximum(top_values[0] - tolerance, ILLEGAL)
    return moves[close], np.nonzero(close)[1]


def advance(batch: Batch, moves: Choice) -> Afterstates:
    """Play moves that the tables rated, in place."""
    side, kept = batch.side, batch.hands[batch.seat, 1 - moves.slot, np.arange(len(batch))]
    batch.play(moves.slot, moves.cell)
    return Afterstates(batch, side, kept, moves.value - batch.margin(side))


def weights_file(variant: Variant, folder: Path = FOLDER) -> Path:
    """Standard and tournament games share their weights."""
    return folder / f"garden-{variant.mode if variant.solo else variant.seats}.npz"


@functools.cache
def load(path: Path) -> Evaluator:
    with np.load(path) as parts:
        return Evaluator.from_parts(dict(parts))
