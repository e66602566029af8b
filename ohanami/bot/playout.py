"""Playing a batch of games on with the learned policy, and estimating where they stand."""

import numpy as np

from common.bots.cancellation import checkpoint
from ohanami.bot.batch import Batch, Bools, Ints
from ohanami.bot.features import TurnFeatures, between_rounds
from ohanami.bot.network import Floats, Model
from ohanami.rules import ROUNDS

_MASK = np.float32(1e4)
_LOWEST_LOGIT = np.float32(-40)  # keeps the arithmetic clear of slow subnormal numbers


def masked_softmax(logits: Floats, open_ways: Bools, inverse_temperature: Floats | float = 1.0) -> Floats:
    """Softmax over each seat's open (way, slot) options, which become one first axis."""
    shape = (-1, *logits.shape[2:])
    scores = (logits - _MASK * ~open_ways).reshape(shape)
    scores -= scores.max(axis=0)
    scores *= inverse_temperature
    probabilities: Floats = np.exp(np.maximum(scores, _LOWEST_LOGIT))
    probabilities /= probabilities.sum(axis=0)
    probabilities *= open_ways.reshape(shape)
    return probabilities


def sample_options(probabilities: Floats, uniforms: Floats) -> Ints:
    """The option that each uniform number in `uniforms` lands on."""
    flat = probabilities.reshape(len(probabilities), -1)
    running = np.tri(len(probabilities), dtype=np.float32) @ flat  # far quicker than cumsum
    # Staying inside the total means that rounding can never select a masked option.
    mark = (uniforms.ravel() * np.float32(0.9998) + np.float32(0.0001)) * running[-1]
    options: Ints = (running < mark).view(np.int8).sum(axis=0, dtype=np.int8)
    return options.reshape(uniforms.shape)


def play_turn(
    model: Model, batch: Batch, uniforms: Floats, inverse_temperature: Floats, picked: Bools | None = None
) -> None:
    """Every seat places two cards; if `picked` is given, what is left of those cards.

    `uniforms` is (2, seat, game). At an `inverse_temperature` of 1 a seat plays as it did in training;
    the higher it is, the more surely the seat makes its likeliest move.
    """
    turn_features = TurnFeatures(batch)
    for uniform in uniforms:
        checkpoint()
        features, open_ways = turn_features.cards()
        if picked is not None:
            open_ways &= picked
        probabilities = masked_softmax(model.policies[batch.round](features), open_ways, inverse_temperature)
        ways, slots = np.divmod(sample_options(probabilities, uniform), len(batch.hands))
        if picked is not None:
            slots[~open_ways.any(axis=(0, 1))] = -1
        batch.place(slots, ways)


def finish_round(model: Model, batch: Batch, uniforms: Floats, inverse_temperature: Floats) -> None:
    """Play until the hands are empty. `uniforms` is (turn, 2, seat, game)."""
    for turn_uniforms in uniforms[: len(batch.hands) // 2]:
        play_turn(model, batch, turn_uniforms, inverse_temperature)
        batch.pass_on()


def expected_scores(model: Model, batch: Batch) -> Floats:
    """Between rounds: each seat's expected final score, give or take a sum common to all."""
    points = batch.points.astype(np.float32)
    if batch.round < ROUNDS:
        points += model.value_networks[batch.round - 1](between_rounds(batch))[0]
    return points
