"""Playing a batch of games on with the learned evaluator, and estimating where they stand."""

import numpy as np

from garden.bot.batch import Batch
from garden.bot.encoding import Floats
from garden.bot.evaluator import Evaluator

_SPREAD = 1.2  # how far two rivals' scores may yet drift apart, over the root of the cells left


def expected_leads(evaluator: Evaluator, batch: Batch, side: int, depth: int) -> Floats:
    """A side's expected final lead, after the evaluator has played some turns for everyone."""
    leads, playing = np.zeros(len(batch)), np.arange(len(batch))
    margins = np.zeros((batch.variant.sides, len(batch)))
    for _ in range(depth):
        if (over := batch.over()).any():
            leads[playing[over]] = batch.leads()[side, over]
            if over.all():
                return leads
            batch, playing = batch.take(np.flatnonzero(~over)), playing[~over]
        choice = evaluator.choose(batch)
        margins[batch.side, playing] = choice.value
        batch.play(choice.slot, choice.cell)
    leads[playing] = _lead(margins[:, playing], side, batch.cells_left)
    return leads


def _lead(margins: Floats, side: int, cells_left: int) -> Floats:
    """The expected lead over the best rival, from each side's expected margin over the average one."""
    lead: Floats = margins[side]
    if len(margins) == 2:
        return lead
    # The three margins add up to nothing, and the two evaluated last are the freshest.
    rivals_apart = (margins[side] + 2 * margins[side - 1]) * 2 / 3
    best_above_average: Floats = np.sqrt(rivals_apart**2 + _SPREAD**2 * cells_left) / 2
    return lead - best_above_average
