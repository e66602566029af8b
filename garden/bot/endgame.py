"""The last turns, searched to the end: every move, every draw and every way the hidden tiles could lie.

The values are exact where no hand is hidden. Elsewhere they suppose that later movers see all hands.
With three sides each plays for its own lead, and among equal moves for the one worst for the asker.
"""

import math
from collections import Counter
from itertools import permutations

import numpy as np

from garden.bot.encoding import KOI, NO_TILE, Floats, Ints, members
from garden.bot.games import Games
from garden.bot.worlds import HIDDEN, Options

MOST_TURNS = 7


class TooWide(Exception):
    """One turn of the search would hold more games than allowed."""


def solve(root: Games, options: Options, width: float) -> Floats | None:
    """The mover's expected final lead after each option, unless that takes over `width` games a turn."""
    if _turns_left(root) > MOST_TURNS:
        return None
    try:
        deals, odds = _deals(root)
        option, deal = np.divmod(np.arange(len(options.moves) * len(deals)), len(deals))
        games = deals.take(deal)
        games.add_flock(root.side, options.regret[option])
        leads = _after(games, options.slot[option], options.cell[option], root.side, width)
    except TooWide:
        return None
    expected: Floats = leads[root.side].reshape(-1, len(deals)) @ odds
    return expected


def best_leads(games: Games, asker: int, width: float = math.inf) -> Floats:
    """(side, game): the expected final leads under best play."""
    game, slot, cell = np.nonzero(members(games.places().T))
    if not len(game):
        return games.leads().astype(np.float64)
    _check(games, len(game), width)
    outcomes = _after(games.take(game), slot, cell, asker, width)
    # Among moves as good for the mover and as bad for the asker, the sum decides: order never does.
    liking = outcomes[games.side] - 1e-5 * outcomes[asker] - 1e-10 * outcomes.sum(axis=0)
    firsts = np.flatnonzero(np.diff(game, prepend=-1))
    best = np.maximum.reduceat(liking, firsts).repeat(np.diff(firsts, append=len(game)))
    leads = (games.leads() if len(firsts) < len(games) else games.flocks).astype(np.float64)
    leads[:, game[liking == best]] = outcomes[:, liking == best]
    return leads


def _after(games: Games, slot: Ints, cell: Ints, asker: int, width: float) -> Floats:
    """The expected final leads after one move in each game, over the draws that can follow it."""
    each = np.arange(len(games))
    draws = games.bag[np.minimum(games.drawn + 1, len(games.bag) - 1), each] != NO_TILE  # of several tiles
    if games.variant.solo:
        draws &= games.hands[0, slot, each] != KOI
    if not draws.any():
        games.play(slot, cell)
        return best_leads(games, asker, width)
    depth = np.arange(len(games.bag))[:, None] - games.drawn
    possible = (depth == 0) | (depth > 0) & draws & (games.bag != NO_TILE)
    copies = np.stack([(possible & (games.bag == tile)).sum(axis=0) for tile in range(NO_TILE + 1)])
    game, tile = np.nonzero(copies.T)
    _check(games, len(game), width)
    # Each possible tile gets a game of its own, in which it is swapped to the top of the bag.
    drawing, each = games.take(game), np.arange(len(game))
    found = (possible[:, game] & (drawing.bag == tile)).argmax(axis=0)
    drawing.bag[found, each] = drawing.bag[drawing.drawn, each]
    drawing.bag[drawing.drawn, each] = tile
    drawing.play(slot[game], cell[game])
    leads = best_leads(drawing, asker, width) * copies[tile, game]
    expected: Floats = np.stack([np.bincount(game, side) for side in leads]) / copies.sum(axis=0)
    return expected


def _check(games: Games, branches: int, width: float) -> None:
    # A game for several fills the board, so the orders of the other cells are sure to come: give up early.
    orders = 1 if games.variant.solo else math.factorial(games.cells_left - 1)
    if branches * orders > width:
        raise TooWide


def _turns_left(root: Games) -> int:
    """At most."""
    if root.variant.solo and not root.stock[KOI, 0]:
        return min(int(root.stock.sum()), int(root.within_reach(MOST_TURNS + 1)[0]).bit_count())
    return min(int(root.stock.sum()), root.cells_left)


def _deals(root: Games) -> tuple[Games, Floats]:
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
    return deals, np.array(list(ways.values())) / ways.total()
