"""A second opinion of a position just moved to: a small network that corrects the tables.

The tables see each line alone. The network looks at every empty cell, where lines cross and flocks can
be made: first once for each flower that could go there, then as a whole, then all cells together. Its
weights are shared between cells and between flowers, so it is small and learns in minutes.
"""

from dataclasses import dataclass

import numpy as np

from garden.bot.encoding import (
    AROUND,
    BIRD_OF,
    BIT,
    EACH_TILE,
    FLOWER_OF,
    KOI,
    LINE_OF,
    NO_TILE,
    PATTERN,
    PATTERNS,
    WILD,
    Bools,
    Floats,
    Ints,
    members,
)
from garden.bot.games import Games, Variant

Weights = dict[str, Floats]
Inputs = list[Floats | Ints | Bools | float]

SUM_SCALE = 0.25  # keeps a sum over the cells near the size of its greatest term
_TRAITS = 4  # learned numbers that describe a flower's standing in a line
_UNSEEN = 9
_FLOWER_UNITS, _CELL_UNITS, _BOARD_UNITS = 16, 32, 48
_SOLO_STEPS = (2, 3, 8)
_POINT = np.float32(0.4)  # inputs are scaled to be about 1


def layer_shapes(variant: Variant) -> dict[str, tuple[int, ...]]:
    paths = len(_SOLO_STEPS) + 1 if variant.solo else 0
    return {
        "traits": (_TRAITS, variant.towers, PATTERNS, _UNSEEN),
        "flower": (_FLOWER_UNITS, _TRAITS * variant.towers + 7 + bool(paths)),
        "cell": (_CELL_UNITS, _FLOWER_UNITS + 10 + paths),
        "board": (_BOARD_UNITS, 2 * _CELL_UNITS + 14 + 2 * paths),
        "output": (1, _BOARD_UNITS),
    }


@dataclass
class Outlook:
    """Games just after a move, as its maker knows them before drawing."""

    games: Games
    side: int
    kept: Ints  # the tile still in the mover's hand
    promise: Floats  # what the tables expect on top of the present margin

    def take(self, games: Ints) -> "Outlook":
        return Outlook(self.games.take(games), self.side, self.kept[games], self.promise[games])


@dataclass
class Activity:
    """Each layer's inputs and outputs, units first. Learning needs them all, play only `correction`."""

    traits: Ints  # (tower, flower, cell, game): the entries looked up
    inputs: dict[str, Floats]
    outputs: dict[str, Floats]
    correction: Floats


def run(weights: Weights, outlook: Outlook) -> Activity:
    scene = _Scene(outlook)
    count, cells = len(outlook.games), outlook.games.cells_left
    inputs: dict[str, Floats] = {}
    outputs: dict[str, Floats] = {}

    def gather(layer: str, facts: Inputs, *shape: int) -> Floats:
        """Fill the last inputs of a layer with facts; the rest are for the layer below."""
        inputs[layer] = np.empty((weights[layer].shape[1], *shape), np.float32)
        for row, fact in zip(inputs[layer][-len(facts) :], facts, strict=True):
            row[...] = fact
        return inputs[layer][: -len(facts)]

    def fire(layer: str) -> Floats:
        sums = weights[layer] @ inputs[layer].reshape(len(inputs[layer]), -1)
        # Against a row of zeros, this is several times faster than against the number.
        outputs[layer] = np.maximum(sums, np.zeros_like(sums[0]), out=sums).reshape(
            -1, *inputs[layer].shape[1:]
        )
        return outputs[layer]

    traits = scene.traits()
    below = gather("flower", scene.flower_facts(), WILD, cells, count).reshape(_TRAITS, *traits.shape)
    weights["traits"].reshape(_TRAITS, -1).take(traits, axis=1, out=below, mode="clip")
    fire("flower").sum(axis=1, out=gather("cell", scene.cell_facts(), cells, count))
    by_cell = fire("cell")
    total, greatest = np.split(gather("board", scene.board_facts(), count), 2)
    total[...] = by_cell.sum(axis=1) * SUM_SCALE
    by_cell.max(axis=1, out=greatest)
    return Activity(traits, inputs, outputs, (weights["output"] @ fire("board"))[0])


class _Scene:
    """The facts that the network is told. Axes run (bird,) flower, empty cell, game."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.games, self.kept = outlook, outlook.games, outlook.kept
        games = self.games
        self.cells = (np.flatnonzero(members(games.empty)) % len(BIT)).reshape(len(games), -1).T.copy()
        self.touching, bit = AROUND.take(self.cells), BIT.take(self.cells)
        self.open = (bit & games.open_cells()) != 0
        self.paths: list[Bools] = []
        if games.variant.solo:
            reach = (*(games.within_reach(steps) for steps in _SOLO_STEPS), games.beside_tile)
            self.paths = [(bit & cells) != 0 for cells in reach]

        unseen = (games.stock - (self.kept == EACH_TILE)).astype(np.uint8)
        self.unseen, self.koi = unseen[:KOI].reshape(WILD, WILD, 1, -1), unseen[KOI]
        self.flowers = self.unseen.sum(axis=0, dtype=np.uint8)
        self.chance = 3 / np.maximum(unseen.sum(axis=0, dtype=np.float32), 1)  # of one unseen tile, scaled
        self.mates = np.bitwise_count(games.birds[:, None] & self.touching)
        self.kept_flock = games.flock_points(self.mates, BIRD_OF[self.kept]) * (self.kept != NO_TILE) * _POINT

    def traits(self) -> Ints:
        games, towers = self.games, np.arange(self.games.variant.towers)
        lines = LINE_OF[(self.outlook.side + towers) % len(towers)].take(self.cells, axis=1)
        contents = games.lines.take(lines * len(games) + np.arange(len(games)))
        patterns = (PATTERN[:WILD] * _UNSEEN).take(contents, axis=1).swapaxes(0, 1)
        starts = towers[:, None, None, None] * PATTERNS * _UNSEEN + self.flowers
        entries: Ints = np.add(patterns, starts, order="C")
        return entries

    def flower_facts(self) -> Inputs:
        kept = (FLOWER_OF[self.kept] == np.arange(WILD)[:, None, None]) | (self.kept == KOI)
        flock = (self.mates + (self.mates > 0))[:, None]
        usual_flock = (flock * self.unseen).sum(axis=0, dtype=np.uint8) * (
            _POINT / np.maximum(self.flowers, 1)
        )
        best_flock = (flock * (self.unseen > 0)).max(axis=0) * _POINT
        supply = self.flowers * self.chance
        return [1, self.open, kept, supply, kept * self.kept_flock, usual_flock, best_flock, *self.paths[:1]]

    def cell_facts(self) -> Inputs:
        games, birds = self.games, self.unseen.sum(axis=1, dtype=np.uint8)
        flocks = [((self.mates >= n) * birds).sum(axis=0, dtype=np.uint8) * self.chance for n in (1, 2, 3)]
        room = np.bitwise_count(self.touching & games.empty) * _POINT
        opens = np.bitwise_count(self.touching & (games.empty & ~games.beside_tile)) * _POINT
        koi = self.koi * self.chance
        return [1, self.open, self.kept_flock, *flocks, room, opens, games.cells_left / 16, koi, *self.paths]

    def board_facts(self) -> Inputs:
        left, variant = self.games.cells_left, self.games.variant
        clock = [left / 16, 2 / (left + 1), *(left <= n for n in (2, 4, 8))]
        turn = [left % variant.sides == n for n in (0, 1)]
        koi: Inputs = [
            self.kept == KOI,
            self.koi / 2,
            self.koi * self.chance,
            self.koi * variant.tournament / 2,
        ]
        reach = [cells.sum(axis=0) / 8 for cells in (self.open, *self.paths)]
        koi_left = [self.games.stock[KOI] == n for n in range(len(self.paths))]
        return [1, *clock, *turn, *koi, self.outlook.promise / 8, *reach, *koi_left]
