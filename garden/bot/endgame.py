"""The last turns, searched to the end: every move, every draw and every way the hidden tiles could lie.

Later movers are supposed to see all hands, so in points the values are exact where no hand is hidden.
With three sides each plays for its own lead, and among equal moves for the one worst for the asker.
"""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from garden.bot.aims import Aim
from garden.bot.encoding import KOI, NO_TILE, Floats, Ints, members
from garden.bot.games import Games
from garden.bot.worlds import HIDDEN, Options

MOST_TURNS = 7


class TooWide(Exception):
    """One turn of the search would hold more games than allowed."""


@dataclass(frozen=True)
class Endgame:
    aim: Aim
    asker: int  # a side
    width: float = math.inf  # the most games that one turn may hold

    def solve(self, root: Games, options: Options, hunches: dict[int, Floats]) -> Floats | None:
        """The asker's expected payoff after each option, unless the search is too long or too wide."""
        if _turns_left(root) > MOST_TURNS:
            return None
        try:
            deals, odds = _deals(root, hunches)
            option, deal = np.divmod(np.arange(len(options.moves) * len(deals)), len(deals))
            games = deals.take(deal)
            games.add_flock(root.side, options.regret[option])
            payoffs = self._after(games, options.slot[option], options.cell[option])
        except TooWide:
            return None
        expected: Floats = payoffs[self.asker].reshape(-1, len(deals)) @ odds
        return expected

    def payoffs(self, games: Games) -> Floats:
        """(side, game): the expected payoffs, once the games have been played out."""
        game, slot, cell = np.nonzero(members(games.places().T))
        if not len(game):
            return self.aim.payoffs(games, self.asker)
        self._check(games, len(game))
        outcomes = self._after(games.take(game), slot, cell)
        # Among moves as good for the mover and as bad for the asker, the sum decides: order never does.
        liking = outcomes[games.side] - 1e-5 * outcomes[self.asker] - 1e-10 * outcomes.sum(axis=0)
        firsts = np.flatnonzero(np.diff(game, prepend=-1))
        behind = np.maximum.reduceat(liking, firsts).repeat(np.diff(firsts, append=len(game))) - liking
        sloppiness = self.aim.sloppiness * (games.side != self.asker)
        odds = np.exp(-behind / sloppiness) if sloppiness else (behind == 0).astype(np.float64)
        expected: Floats = np.add.reduceat(outcomes * odds, firsts, axis=1) / np.add.reduceat(odds, firsts)
        if len(firsts) == len(games):
            return expected
        payoffs = self.aim.payoffs(games, self.asker)  # some solo games are over
        payoffs[:, game[firsts]] = expected
        return payoffs

    def _after(self, games: Games, slot: Ints, cell: Ints) -> Floats:
        """The expected payoffs after one move in each game, over the draws that can follow it."""
        each = np.arange(len(games))
        draws = games.bag[np.minimum(games.drawn + 1, len(games.bag) - 1), each] != NO_TILE  # from several
        if games.variant.solo:
            draws &= games.hands[0, slot, each] != KOI
        if not draws.any():
            games.play(slot, cell)
            return self.payoffs(games)
        depth = np.arange(len(games.bag))[:, None] - games.drawn
        possible = (depth == 0) | (depth > 0) & draws & (games.bag != NO_TILE)
        copies = np.stack([(possible & (games.bag == tile)).sum(axis=0) for tile in range(NO_TILE + 1)])
        game, tile = np.nonzero(copies.T)
        self._check(games, len(game))
        # Each possible tile gets a game of its own, in which it is swapped to the top of the bag.
        drawing, each = games.take(game), np.arange(len(game))
        found = (possible[:, game] & (drawing.bag == tile)).argmax(axis=0)
        drawing.bag[found, each] = drawing.bag[drawing.drawn, each]
        drawing.bag[drawing.drawn, each] = tile
        drawing.play(slot[game], cell[game])
        payoffs = self.payoffs(drawing) * copies[tile, game]
        expected: Floats = np.stack([np.bincount(game, side) for side in payoffs]) / copies.sum(axis=0)
        return expected

    def _check(self, games: Games, branches: int) -> None:
        # A game for several fills the board, so the other cells are sure to come in every order: stop early.
        orders = 1 if games.variant.solo else math.factorial(games.cells_left - 1)
        if branches * orders > self.width:
            raise TooWide


def _turns_left(root: Games) -> int:
    """At most."""
    if root.variant.solo and not root.stock[KOI, 0]:
        return min(int(root.stock.sum()), int(root.within_reach(MOST_TURNS + 1)[0]).bit_count())
    return min(int(root.stock.sum()), root.cells_left)


def _deals(root: Games, hunches: dict[int, Floats]) -> tuple[Games, Floats]:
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
    for seat, hunch in hunches.items():
        if hidden[seat].any():
            odds *= np.append(hunch, 0)[deals.hands[seat]].sum(axis=0)  # either tile may be the one kept
    return deals, odds / odds.sum()
