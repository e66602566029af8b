"""The inputs of Spring Garden's network. They use only what the player who moved could know."""

from dataclasses import dataclass

import numpy as np

from garden.bot.batch import Batch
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

Inputs = list[Floats | Ints | Bools | float]

UNSEEN_COUNTS = 9  # of one flower: 0 to 8
SOLO_STEPS = (2, 3, 8)
_POINT = np.float32(0.4)  # inputs are scaled to be about 1


@dataclass
class Afterstates:
    """Games just after a move, as its maker knows them before drawing."""

    batch: Batch
    side: int
    kept: Ints  # the tile still in the mover's hand
    future_margin: Floats  # what the tables expect on top of the present margin

    def take(self, indices: Ints) -> "Afterstates":
        return Afterstates(
            self.batch.take(indices), self.side, self.kept[indices], self.future_margin[indices]
        )


class Features:
    """Each layer's inputs. Axes run (bird,) flower, empty cell, game."""

    def __init__(self, afterstates: Afterstates) -> None:
        self.afterstates, self.batch, self.kept = afterstates, afterstates.batch, afterstates.kept
        batch = self.batch
        self.cells = (np.flatnonzero(members(batch.empty)) % len(BIT)).reshape(len(batch), -1).T.copy()
        self.touching, bit = AROUND.take(self.cells), BIT.take(self.cells)
        self.open = (bit & batch.open_cells()) != 0
        self.paths: list[Bools] = []
        if batch.variant.solo:
            reach = (*(batch.within_reach(steps) for steps in SOLO_STEPS), batch.beside_tile)
            self.paths = [(bit & cells) != 0 for cells in reach]

        unseen = (batch.stock - (self.kept == EACH_TILE)).astype(np.uint8)
        self.unseen, self.koi = unseen[:KOI].reshape(WILD, WILD, 1, -1), unseen[KOI]
        self.flowers = self.unseen.sum(axis=0, dtype=np.uint8)
        self.chance = 3 / np.maximum(unseen.sum(axis=0, dtype=np.float32), 1)  # of one unseen tile, scaled
        self.mates = np.bitwise_count(batch.birds[:, None] & self.touching)
        self.kept_flock = batch.flock_points(self.mates, BIRD_OF[self.kept]) * (self.kept != NO_TILE) * _POINT

    def embedding_indices(self) -> Ints:
        batch, towers = self.batch, np.arange(self.batch.variant.towers)
        lines = LINE_OF[(self.afterstates.side + towers) % len(towers)].take(self.cells, axis=1)
        contents = batch.lines.take(lines * len(batch) + np.arange(len(batch)))
        patterns = (PATTERN[:WILD] * UNSEEN_COUNTS).take(contents, axis=1).swapaxes(0, 1)
        starts = towers[:, None, None, None] * PATTERNS * UNSEEN_COUNTS + self.flowers
        entries: Ints = np.add(patterns, starts, order="C")
        return entries

    def by_flower(self) -> Inputs:
        kept = (FLOWER_OF[self.kept] == np.arange(WILD)[:, None, None]) | (self.kept == KOI)
        flock = (self.mates + (self.mates > 0))[:, None]
        usual_flock = (flock * self.unseen).sum(axis=0, dtype=np.uint8) * (
            _POINT / np.maximum(self.flowers, 1)
        )
        best_flock = (flock * (self.unseen > 0)).max(axis=0) * _POINT
        supply = self.flowers * self.chance
        return [1, self.open, kept, supply, kept * self.kept_flock, usual_flock, best_flock, *self.paths[:1]]

    def by_cell(self) -> Inputs:
        batch, birds = self.batch, self.unseen.sum(axis=1, dtype=np.uint8)
        flocks = [((self.mates >= n) * birds).sum(axis=0, dtype=np.uint8) * self.chance for n in (1, 2, 3)]
        room = np.bitwise_count(self.touching & batch.empty) * _POINT
        opens = np.bitwise_count(self.touching & (batch.empty & ~batch.beside_tile)) * _POINT
        koi = self.koi * self.chance
        return [1, self.open, self.kept_flock, *flocks, room, opens, batch.cells_left / 16, koi, *self.paths]

    def by_board(self) -> Inputs:
        left, variant = self.batch.cells_left, self.batch.variant
        progress = [left / 16, 2 / (left + 1), *(left <= n for n in (2, 4, 8))]
        turn = [left % variant.sides == n for n in (0, 1)]
        koi: Inputs = [
            self.kept == KOI,
            self.koi / 2,
            self.koi * self.chance,
            self.koi * variant.tournament / 2,
        ]
        reach = [cells.sum(axis=0) / 8 for cells in (self.open, *self.paths)]
        koi_left = [self.batch.stock[KOI] == n for n in range(len(self.paths))]
        return [1, *progress, *turn, *koi, self.afterstates.future_margin / 8, *reach, *koi_left]
