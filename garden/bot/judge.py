"""The learned opinion of moves: a glance at them all, then the network on the few that look best."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import assets
from garden.bot import network
from garden.bot.encoding import Floats, Ints
from garden.bot.games import Games, Variant
from garden.bot.glance import ILLEGAL, Glance
from garden.bot.network import Outlook, Weights

FOLDER = assets.ROOT / "weights"
_CELLS_A_RUN = 2500  # empty cells given to the network at once: more would spill out of the cache


@dataclass
class Choice:
    """One move in each game, and its expected final margin."""

    slot: Ints
    cell: Ints
    value: Floats


@dataclass
class Judge:
    tables: dict[str, Floats]
    weights: Weights

    @classmethod
    def of_parts(cls, parts: dict[str, Floats]) -> "Judge":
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

    def reconsider(self, games: Games, game: Ints, moves: Choice) -> Floats:
        """Better values for moves that have had a glance. `game` says which game each belongs to."""
        size = _CELLS_A_RUN // games.cells_left
        values = []
        for start in range(0, len(game), size):
            part = slice(start, start + size)
            chosen = Choice(moves.slot[part], moves.cell[part], moves.value[part])
            values.append(self.value(advance(games.take(game[part]), chosen)))
        return np.concatenate(values)

    def value(self, outlook: Outlook) -> Floats:
        """The mover's expected final margin."""
        margin, over = outlook.games.margin(outlook.side), outlook.games.over()
        if over.all():
            return margin
        return margin + ~over * (outlook.promise + network.run(self.weights, outlook).correction)

    def shortlist(self, glance: Glance, values: Floats) -> Floats:
        """A glance's values, reconsidered for the best few moves and ILLEGAL for the others."""
        if glance.games.variant.solo:
            # Whether to spend a koi turns on how soon the game will end, which the tables cannot tell.
            for_tile, for_koi = (_best_few(slot, count=3, slack=5) for slot in np.split(values, 2))
            move = np.concatenate([for_tile[0], for_koi[0] + len(glance.cells)])
            game = np.concatenate([for_tile[1], for_koi[1]])
        else:
            move, game = _best_few(values, count=3, slack=1.5)
        listed = Choice(*glance.slot_and_cell(move), values[move, game])
        revised = np.full_like(values, ILLEGAL)
        revised[move, game] = self.reconsider(glance.games, game, listed)
        return revised

    def choose(self, games: Games) -> Choice:
        glance = Glance.at(games)
        values = self.shortlist(glance, glance.values(self.tables))
        return Choice(*glance.slot_and_cell(values.argmax(axis=0)), values.max(axis=0))


def _best_few(values: Floats, count: int, slack: float) -> tuple[Ints, Ints]:
    """The moves, and their games: each game's best legal ones that are within `slack` of its very best."""
    each, rest = np.arange(values.shape[1]), values.copy()
    moves, looks = np.zeros((count, len(each)), np.intp), np.zeros((count, len(each)), np.float32)
    for rank in range(count):
        moves[rank] = rest.argmax(axis=0)
        looks[rank] = rest[moves[rank], each]
        rest[moves[rank], each] = ILLEGAL
    close = looks > np.maximum(looks[0] - slack, ILLEGAL)
    return moves[close], np.nonzero(close)[1]


def advance(games: Games, moves: Choice) -> Outlook:
    """Play moves that have had a glance, in place."""
    side, kept = games.side, games.hands[games.seat, 1 - moves.slot, np.arange(len(games))]
    games.play(moves.slot, moves.cell)
    return Outlook(games, side, kept, moves.value - games.margin(side))


def weights_file(variant: Variant, folder: Path = FOLDER) -> Path:
    """Standard and tournament games share their weights."""
    return folder / f"garden-{variant.mode if variant.solo else variant.seats}.npz"


@functools.cache
def load(path: Path) -> Judge:
    with np.load(path) as parts:
        return Judge.of_parts(dict(parts))
