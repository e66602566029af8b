"""The rules again, for thousands of games in step. The last axis of every array is the game."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np

from garden.bot.encoding import (
    AROUND,
    BIRD_OF,
    BIT,
    EACH_TILE,
    FLOWER_OF,
    GROWN,
    KOI,
    LINE_OF,
    LINE_POINTS,
    LINES_A_TOWER,
    NO_TILE,
    WILD,
    Bools,
    Floats,
    Ints,
    Masks,
    around,
)
from garden.rules import SOLO_FLOCKS


@dataclass(frozen=True)
class Variant:
    mode: str
    seats: int

    @property
    def solo(self) -> bool:
        return self.seats == 1

    @property
    def tournament(self) -> bool:
        return self.mode == "tournament"

    @property
    def sides(self) -> int:
        return 3 if self.seats == 3 else 2

    @property
    def towers(self) -> int:
        """How many towers score."""
        return 3 if self.solo else self.sides

    @property
    def flock_sign(self) -> int:
        """Whether a flock counts for whoever made it (1), for nobody (0) or against them (-1)."""
        return {0: 1, None: 0, 1: -1}[SOLO_FLOCKS.get(self.mode, 0)]


@dataclass
class Batch:
    """Games of one variant at the same turn.

    A hand has two slots. In solo, the second offers a koi for as long as any is left.
    """

    variant: Variant
    seat: int
    cells_left: int
    lines: Ints  # (line, game): its content
    birds: Masks  # (bird, game)
    empty: Masks
    beside_tile: Masks  # in solo, beside a garden tile
    beside_last: Masks  # matters in solo only
    flocks: Floats  # (side, game)
    stock: Ints  # (tile, game): how many are still in the bag and the hands
    hands: Ints  # (seat, slot, game)
    bag: Ints  # (place, game), ending in NO_TILE
    drawn: Ints  # how far down its bag each game is

    def __len__(self) -> int:
        return len(self.empty)

    @property
    def side(self) -> int:
        return self.seat % self.variant.sides

    def take(self, indices: Ints) -> "Batch":
        """Copies of the given games, which may repeat."""
        arrays: dict[str, Any] = {
            name: value.take(indices, axis=-1)
            for name, value in vars(self).items()
            if isinstance(value, np.ndarray)
        }
        return replace(self, **arrays)

    def open_cells(self) -> Masks:
        """Where a garden tile may go."""
        return self.empty & (self.beside_last if self.variant.solo else self.beside_tile)

    def places(self) -> Masks:
        """(slot, game): where the mover may put each tile. The second of two equal tiles gets nowhere."""
        first, second = self.hands[self.seat]
        return np.stack(
            [
                self.open_cells() * (first != NO_TILE),
                (self.empty & self.beside_tile) * ((second != NO_TILE) & (second != first)),
            ]
        )

    def over(self) -> Bools:
        return np.logical_not(self.places().any(axis=0))

    def within_reach(self, steps: int) -> Masks:
        """The cells that a path of so many garden tiles could get to."""
        reached = self.open_cells()
        for _ in range(steps - 1):
            reached |= around(reached) & self.empty
        return reached

    def flock_points(self, mates: Ints, bird: Ints) -> Ints:
        """The flock of `bird`, given how many of each bird touch its cell. A koi takes the best name."""
        best = mates.min(axis=0) if self.variant.flock_sign < 0 else mates.max(axis=0)
        touching: Ints = best * (bird == WILD)
        for kind in range(WILD):
            touching += mates[kind] * (bird == kind)
        return touching + (touching > 0)

    def put(self, tile: Ints, cell: Ints) -> None:
        """Lay a tile in each game, with no score and no draw."""
        touching, bit = AROUND.take(cell), BIT.take(cell)
        crossed = LINE_OF[: self.variant.towers].take(cell, axis=1) * len(self) + np.arange(len(self))
        self.lines.put(crossed, GROWN.take(self.lines.take(crossed) * (WILD + 1) + FLOWER_OF[tile]))
        self.birds |= bit * (BIRD_OF[tile] == np.arange(WILD)[:, None])
        self.empty &= ~bit
        self.beside_tile |= touching * (tile != KOI) if self.variant.solo else touching
        self.beside_last = touching
        self.cells_left -= 1

    def add_flock(self, side: int, points: Ints) -> None:
        """Score flocks made by a side, for whoever gets them."""
        if self.variant.flock_sign:
            self.flocks[side if self.variant.flock_sign > 0 else 1] += points

    def play(self, slot: Ints, cell: Ints) -> None:
        """Take a whole turn in each game."""
        each, hand = np.arange(len(self)), self.hands[self.seat]
        tile = hand[slot, each]
        mates = np.bitwise_count(self.birds & AROUND.take(cell))
        self.add_flock(self.side, self.flock_points(mates, BIRD_OF[tile]))
        self.put(tile, cell)
        self.stock -= tile == EACH_TILE
        next_tile = self.bag[self.drawn, each]
        draws = next_tile != NO_TILE
        if self.variant.solo:
            draws &= tile != KOI
            next_tile = np.where(tile == KOI, np.where(self.stock[KOI], KOI, NO_TILE), next_tile)
        hand[slot, each] = next_tile
        self.drawn += draws
        self.seat = (self.seat + 1) % self.variant.seats

    def scores(self) -> Floats:
        """(side, game): the scores, were the games to end now."""
        towers: Floats = LINE_POINTS.take(self.lines).reshape(-1, LINES_A_TOWER, len(self)).sum(axis=1)
        if self.variant.solo:
            towers = np.stack([towers[0], towers[1] + towers[2]])
        return self.flocks + towers

    def leads(self, tie: float = 0) -> Floats:
        """(side, game): each side's lead over its best rival. A later side gets `tie` on an earlier."""
        scores = self.scores()
        leads = np.full_like(scores, np.inf)
        for earlier, later in combinations(range(len(scores)), 2):
            ahead = scores[earlier] - scores[later] - tie
            np.minimum(leads[earlier], ahead, out=leads[earlier])
            np.minimum(leads[later], -ahead, out=leads[later])
        return leads

    def margin(self, side: int) -> Floats:
        """A side's lead over the average rival. Unlike the lead, it is a sum over lines and flocks."""
        scores = self.scores()
        margin: Floats = scores[side] - (scores.sum(axis=0) - scores[side]) / (len(scores) - 1)
        return margin
