"""The gentler levels, which look no further than the tile in front of them."""

import random
from dataclasses import dataclass

from common.bots.mistakes import noticed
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
    overlooked: float = 0  # the share of the open cells that it does not look at

    def __call__(self, view: View, rng: random.Random) -> Move:
        sees_lines = rng.random() >= self.miss_rate
        moves = view.legal_moves()
        cells = noticed(sorted({move.cell for move in moves}), self.overlooked, rng)
        seen = (move for move in moves if move.cell in cells)
        return max(seen, key=lambda move: (self._score(view, move, sees_lines), rng.random()))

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
