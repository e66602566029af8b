"""Playing a batch of games on with the learned policy, and judging where they stand."""

import numpy as np

from ohanami.bot.batch import Batch, Flags, Ints
from ohanami.bot.features import Outlook, between_rounds
from ohanami.bot.network import Floats, Model
from ohanami.rules import ROUNDS

_SHUT = np.float32(1e4)
_FAINTEST = np.float32(-40)  # keeps the arithmetic clear of slow subnormal numbers


def chances(likings: Floats, open_ways: Flags, sharpness: Floats | float = 1.0) -> Floats:
    """Softmax over each seat's open (way, slot) options, which become one first axis."""
    shape = (-1, *likings.shape[2:])
    scores = (likings - _SHUT * ~open_ways).reshape(shape)
    scores -= scores.max(axis=0)
    scores *= sharpness
    odds: Floats = np.exp(np.maximum(scores, _FAINTEST))
    odds /= odds.sum(axis=0)
    odds *= open_ways.reshape(shape)
    return odds


def draw(odds: Floats, luck: Floats) -> Ints:
    """The option that each uniform number in `luck` lands on."""
    flat = odds.reshape(len(odds), -1)
    running = np.tri(len(odds), dtype=np.float32) @ flat  # far quicker than cumsum
    # Staying inside the total means that rounding can never select a shut option.
    mark = (luck.ravel() * np.float32(0.9998) + np.float32(0.0001)) * running[-1]
    options: Ints = (running < mark).view(np.int8).sum(axis=0, dtype=np.int8)
    return options.reshape(luck.shape)


def play_turn(
    model: Model, batch: Batch, luck: Floats, sharpness: Floats, picked: Flags | None = None
) -> None:
    """Every seat places two cards; if `picked` is given, what is left of those cards.

    `luck` is (2, seat, game). At a `sharpness` of 1 a seat plays as it did in training; the higher
    it is, the more surely the seat makes the move it likes best.
    """
    outlook = Outlook(batch)
    for roll in luck:
        features, open_ways = outlook.cards()
        if picked is not None:
            open_ways &= picked
        odds = chances(model.policies[batch.round](features), open_ways, sharpness)
        ways, slots = np.divmod(draw(odds, roll), len(batch.hands))
        if picked is not None:
            slots[~open_ways.any(axis=(0, 1))] = -1
        batch.place(slots, ways)


def finish_round(model: Model, batch: Batch, luck: Floats, sharpness: Floats) -> None:
    """Play until the hands are empty. `luck` is (turn, 2, seat, game)."""
    for rolls in luck[: len(batch.hands) // 2]:
        play_turn(model, batch, rolls, sharpness)
        batch.pass_on()


def standings(model: Model, batch: Batch) -> Floats:
    """Between rounds: each seat's expected final score, give or take a sum common to all."""
    points = batch.points.astype(np.float32)
    if batch.round < ROUNDS:
        points += model.prospects[batch.round - 1](between_rounds(batch))[0]
    return points
