"""The gentler levels, which look no further than the tile in front of them."""

import random
from dataclasses import dataclass

from garden.board import LINE_OF, LINES
from garden.pieces import KOI
from garden.rules import Move, View
from garden.scoring import flock_points, score_line


@dataclass(frozen=True)
class Heuristic:
    """How much a player cares about each kind of point that a move makes at once."""

    own_lines: float  # a flock point counts 1
    rival_lines: float
    koi_price: float  # the points for which a koi is worth giving up while the bag lasts
    miss_rate: float  # the share of turns on which the lines are forgotten altogether

    def choose(self, view: View, rng: random.Random) -> Move:
        sees_lines = rng.random() >= self.miss_rate
        return max(view.legal_moves(), key=lambda move: (self._score(view, move, sees_lines), rng.random()))

    def _score(self, view: View, move: Move, sees_lines: bool) -> float:
        position = view.position
        side, scorer = position.side_of(move.seat), position.flock_side(move.seat)
        flock = flock_points(position.board, move.cell, move.flock_bird)
        score: float = 0 if scorer is None else flock if scorer == side else -flock
        if move.tile == KOI and view.bag_size:
            score -= self.koi_price
        if not sees_lines:
            return score
        after = position.board.with_tile(move.cell, move.tile)
        for owner in range(len(position.sides)):
            weight = self.own_lines if owner == side else -self.rival_lines / (len(position.sides) - 1)
            for tower in position.towers_of(owner):
                line = LINES[tower][LINE_OF[tower][move.cell]]
                score += weight * (score_line(after, line).points - score_line(position.board, line).points)
        return score


# Chases flocks, half notices its own lines, never a rival's, and spends a koi as soon as it scores.
EASY = Heuristic(own_lines=0.6, rival_lines=0, koi_price=0, miss_rate=0.1)
# Counts every line and saves its koi, but never asks what the next player can do.
NORMAL = Heuristic(own_lines=1, rival_lines=0.7, koi_price=2, miss_rate=0)
