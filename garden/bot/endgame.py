"""The last turns, searched to the end: every move, every draw and every way the hidden tiles could lie.

Later movers are supposed to see all hands, so in points the values are exact where no hand is hidden.
With three sides each plays for its own lead, and among equal moves for the one worst for the root side.
"""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from common.bots.cancellation import checkpoint
from garden.bot.batch import Batch
from garden.bot.encoding import KOI, NO_TILE, Floats, Ints, members
from garden.bot.objectives import Objective
from garden.bot.worlds import HIDDEN, Options

MOST_TURNS = 7


class TooWide(Exception):
    """One turn of the search would hold more games than allowed."""


@dataclass(frozen=True)
class Endgame:
    objective: Objective
    root_side: int
    width: float = math.inf  # the most games that one turn may hold

    def solve(self, root: Batch, options: Options, beliefs: dict[int, Floats]) -> Floats | None:
        """The root side's expected payoff after each option, unless the search is too long or too wide."""
        if _turns_left(root) > MOST_TURNS:
            return None
        try:
            deals, odds = _deals(root, beliefs)
            option, deal = np.divmod(np.arange(len(options.moves) * len(deals)), len(deals))
            batch = deals.take(deal)
            batch.add_flock(root.side, options.flock_offset[option])
            payoffs = self._after(batch, options.slot[option], options.cell[option])
        except TooWide:
            return None
        expected: Floats = payoffs[self.root_side].reshape(-1, len(deals)) @ odds
        return expected

    def payoffs(self, batch: Batch) -> Floats:
        """(side, game): the expected payoffs, once the games have been played out."""
        checkpoint()
        game, slot, cell = np.nonzero(members(batch.places().T))
        if not len(game):
            return self.objective.payoffs(batch, self.root_side)
        self._check(batch, len(game))
        checkpoint()
        outcomes = self._after(batch.take(game), slot, cell)
        checkpoint()
        # Among moves as good for the mover and as bad for the root side, the sum decides, never order.
        utility = outcomes[batch.side] - 1e-5 * outcomes[self.root_side] - 1e-10 * outcomes.sum(axis=0)
        firsts = np.flatnonzero(np.diff(game, prepend=-1))
        behind = np.maximum.reduceat(utility, firsts).repeat(np.diff(firsts, append=len(game))) - utility
        temperature = self.objective.temperature * (batch.side != self.root_side)
        odds = np.exp(-behind / temperature) if temperature else (behind == 0).astype(np.float64)
        expected: Floats = np.add.reduceat(outcomes * odds, firsts, axis=1) / np.add.reduceat(odds, firsts)
        if len(firsts) == len(batch):
            return expected
        payoffs = self.objective.payoffs(batch, self.root_side)  # some solo games are over
        payoffs[:, game[firsts]] = expected
        return payoffs

    def _after(self, batch: Batch, slot: Ints, cell: Ints) -> Floats:
        """The expected payoffs after one move in each game, over the draws that can follow it."""
        checkpoint()
        each = np.arange(len(batch))
        draws = batch.bag[np.minimum(batch.drawn + 1, len(batch.bag) - 1), each] != NO_TILE  # from several
        if batch.variant.solo:
            draws &= batch.hands[0, slot, each] != KOI
        if not draws.any():
            batch.play(slot, cell)
            return self.payoffs(batch)
        depth = np.arange(len(batch.bag))[:, None] - batch.drawn
        possible = (depth == 0) | (depth > 0) & draws & (batch.bag != NO_TILE)
        copies = np.stack([(possible & (batch.bag == tile)).sum(axis=0) for tile in range(NO_TILE + 1)])
        game, tile = np.nonzero(copies.T)
        self._check(batch, len(game))
        checkpoint()
        # Each possible tile gets a game of its own, in which it is swapped to the top of the bag.
        drawing, each = batch.take(game), np.arange(len(game))
        found = (possible[:, game] & (drawing.bag == tile)).argmax(axis=0)
        drawing.bag[found, each] = drawing.bag[drawing.drawn, each]
        drawing.bag[drawing.drawn, each] = tile
        checkpoint()
        drawing.play(slot[game], cell[game])
        payoffs = self.payoffs(drawing) * copies[tile, game]
        expected: Floats = np.stack([np.bincount(game, side) for side in payoffs]) / copies.sum(axis=0)
        return expected

    def _check(self, batch: Batch, branches: int) -> None:
        # A game for several fills the board, so the other cells are sure to come in every order: stop early.
        orders = 1 if batch.variant.solo else math.factorial(batch.cells_left - 1)
        if branches * orders > self.width:
            raise TooWide


def _turns_left(root: Batch) -> int:
    """The most turns that the game can still last."""
    if root.variant.solo and not root.stock[KOI, 0]:
        return min(int(root.stock.sum()), int(root.within_reach(MOST_TURNS + 1)[0]).bit_count())
    return min(int(root.stock.sum()), root.cells_left)


def _deals(root: Batch, beliefs: dict[int, Floats]) -> tuple[Batch, Floats]:
    """Each different way to fill the hidden hands, and its chance."""
    hidden = root.hands[..., 0] == HIDDEN
    owners, unseen = np.nonzero(hidden)[0].tolist(), root.bag[:-1, 0].tolist()
    ways = Counter(
        tuple(tile for _, tile in sorted(zip(owners, dealt, strict=True)))
        for dealt in permutations(unseen, len(owners))
    )
    deals = root.take(np.zeros(len(ways), np.intp))
    for deal, dealt in enumerate(ways):
        deals.hands[hidden, deal] = dealt
        deals.bag[:-1, deal] = [*dealt, *(Counter(unseen) - Counter(dealt)).elements()]
    deals.drawn += len(owners)
    odds = np.array(list(ways.values()), np.float64)
    for seat, belief in beliefs.items():
        if hidden[seat].any():
            odds *= np.append(belief, 0)[deals.hands[seat]].sum(axis=0)  # either tile may be the one kept
    return deals, odds / odds.sum()
