"""Two ways in which people go wrong at any game, for the gentler bots to share."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")
V = TypeVar("V")
M = TypeVar("M")

Style = Callable[[V, random.Random], M]  # a way to choose a move from a view, with no clock


def noticed(things: Sequence[T], overlooked: float, rng: random.Random, at_least: int = 1) -> Sequence[T]:
    """What is left once about this share has been overlooked. A share of 0 draws no random number."""
    if not overlooked:
        return things
    count = sum(rng.random() >= overlooked for _thing in things)
    return rng.sample(things, max(count, at_least))


def lapsing(usual: Style[V, M], lapse: Style[V, M], rate: float) -> Style[V, M]:
    """A player who falls back into a worse habit on this share of its moves."""
    return lambda view, rng: (lapse if rng.random() < rate else usual)(view, rng)
