"""A shuffle that never changes, so that a seed means one deal for good.

`random.shuffle` makes no such promise across Python versions.
"""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

SEED_BITS = 30  # few enough to read aloud as a deal code
_GUARDED_SEED_BITS = 64
_WORD = 1 << 64


def new_seed(*, guarded: bool = False) -> int:
    """A `guarded` seed is too long for a guest to find by searching for its own hand."""
    return random.SystemRandom().getrandbits(_GUARDED_SEED_BITS if guarded else SEED_BITS)


class Shuffler:
    """Fisher-Yates, driven by the SplitMix64 generator."""

    def __init__(self, seed: int) -> None:
        self._state = seed % _WORD

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self._below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def _below(self, bound: int) -> int:
        fair = _WORD - _WORD % bound  # words from here up would favour small results
        while (word := self._next_word()) >= fair:
            pass
        return word % bound

    def _next_word(self) -> int:
        word = self._state = (self._state + 0x9E3779B97F4A7C15) % _WORD
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _WORD
        return word ^ word >> 31
