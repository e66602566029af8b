"""What the other seats' last moves suggest about the tiles they kept.

Someone who passed up a large flock of tanagers probably holds no tanager, and a koi tends to stay in a
hand for a long time. This reads only the public log.
"""

from dataclasses import replace

import numpy as np

from garden.board import CELLS, INDEX, Board
from garden.bot.encoding import EACH_TILE, KOI, TILE_NUMBER, Floats
from garden.bot.games import Games
from garden.bot.glance import Glance
from garden.bot.judge import Judge
from garden.bot.worlds import known
from garden.rules import View

TURNS_READ = 10
SLOPPINESS = 0.6  # points: a move worse by this much is e times less likely
WHIM = 0.04  # no move is much less likely than this, as some players overlook a great deal


def read_hands(judge: Judge, view: View) -> dict[int, Floats]:
    """For other seats that have moved, each tile's odds of being the one they kept, against pure chance."""
    position, odds = view.position, dict[int, Floats]()
    recent = [placed.move for placed in position.log[-TURNS_READ:]]
    if position.solo or not recent:
        return odds
    since = {move.cell for move in recent}
    board = Board(tuple(None if cell in since else position.board[cell] for cell in CELLS))
    earlier = replace(position, board=board, log=position.log[: -len(recent)])
    games = known([replace(view, position=earlier, unseen=(*view.unseen, *(move.tile for move in recent)))])
    for move in recent:
        tile, cell = TILE_NUMBER[move.tile], INDEX[move.cell]
        if move.seat != view.seat:
            before = odds.get(move.seat, np.ones(KOI + 1))
            if games.variant.tournament and tile == KOI:
                before = np.ones(KOI + 1)  # until now it was the koi that was kept
            # Either the tile played was the one kept before, or it was new and the other stayed again.
            after = (before[tile] + before) * _likelihood(judge, replace(games, seat=move.seat), tile, cell)
            after[tile] /= 2  # for a pair, those two ways are one
            odds[move.seat] = after / after.mean()
        games.put(np.array([tile]), np.array([cell]))
        games.stock[tile] -= 1
    # Beside a face-up koi, the hidden tile is always newly drawn.
    return {seat: odds[seat] for seat in odds if set(view.hands[seat]) == {None}}


def _likelihood(judge: Judge, games: Games, tile: int, cell: int) -> Floats:
    """The chance of this move, for each tile that its maker might have held beside it."""
    games = games.take(np.zeros(KOI + 1, np.intp))
    games.hands[games.seat, 0], games.hands[games.seat, 1] = tile, EACH_TILE[:, 0]
    games.stock = np.maximum(games.stock, (games.hands[games.seat] == EACH_TILE[:, None]).sum(axis=1))
    glance = Glance.at(games)
    values = glance.values(judge.tables)
    liking = np.exp((values - values.max(axis=0)) / SLOPPINESS)
    chance: Floats = liking[np.searchsorted(glance.cells, cell)] / liking.sum(axis=0) + WHIM
    return chance
