"""What the other seats' last moves suggest about the tiles they kept.

Someone who passed up a large flock of tanagers probably holds no tanager, and a koi tends to stay in a
hand for a long time. This reads only the public log.
"""

from dataclasses import replace

import numpy as np

from common.bots.cancellation import checkpoint
from garden.board import CELLS, INDEX, Board
from garden.bot.batch import Batch
from garden.bot.encoding import EACH_TILE, KOI, TILE_NUMBER, Floats
from garden.bot.evaluator import Evaluator
from garden.bot.value_tables import TableLookup
from garden.bot.worlds import from_views
from garden.rules import View

TURNS_READ = 10
RIVAL_TEMPERATURE = 0.6  # points: a move worse by this much is e times less likely
LIKELIHOOD_FLOOR = 0.04  # no move is much less likely than this, as some players overlook a great deal


def infer_hands(evaluator: Evaluator, view: View) -> dict[int, Floats]:
    """For other seats that have moved, each tile's odds of being the one they kept, against pure chance."""
    position, odds = view.position, dict[int, Floats]()
    recent = [placed.move for placed in position.log[-TURNS_READ:]]
    if position.solo or not recent:
        return odds
    since = {move.cell for move in recent}
    board = Board(tuple(None if cell in since else position.board[cell] for cell in CELLS))
    earlier = replace(position, board=board, log=position.log[: -len(recent)])
    batch = from_views(
        [replace(view, position=earlier, unseen=(*view.unseen, *(move.tile for move in recent)))]
    )
    for move in recent:
        checkpoint()
        tile, cell = TILE_NUMBER[move.tile], INDEX[move.cell]
        if move.seat != view.seat:
            before = odds.get(move.seat, np.ones(KOI + 1))
            if batch.variant.tournament and tile == KOI:
                before = np.ones(KOI + 1)  # until now it was the koi that was kept
            # Either the tile played was the one kept before, or it was new and the other stayed again.
            after = (before[tile] + before) * _likelihood(
                evaluator, replace(batch, seat=move.seat), tile, cell
            )
            after[tile] /= 2  # for a pair, those two ways are one
            odds[move.seat] = after / after.mean()
        batch.put(np.array([tile]), np.array([cell]))
        batch.stock[tile] -= 1
    # Beside a face-up koi, the hidden tile is always newly drawn.
    return {seat: odds[seat] for seat in odds if set(view.hands[seat]) == {None}}


def _likelihood(evaluator: Evaluator, batch: Batch, tile: int, cell: int) -> Floats:
    """The chance of this move, for each tile that its maker might have held beside it."""
    batch = batch.take(np.zeros(KOI + 1, np.intp))
    batch.hands[batch.seat, 0], batch.hands[batch.seat, 1] = tile, EACH_TILE[:, 0]
    batch.stock = np.maximum(batch.stock, (batch.hands[batch.seat] == EACH_TILE[:, None]).sum(axis=1))
    lookup = TableLookup.at(batch)
    values = lookup.values(evaluator.tables)
    weights = np.exp((values - values.max(axis=0)) / RIVAL_TEMPERATURE)
    chance: Floats = weights[np.searchsorted(lookup.cells, cell)] / weights.sum(axis=0) + LIKELIHOOD_FLOOR
    return chance
