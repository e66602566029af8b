"""Saves working out again a part of a frame that has not changed."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

Values = TypeVarTuple("Values")
T = TypeVar("T")


def remember_last(work: Callable[[*Values], T]) -> Callable[[*Values], T]:
    """Repeat a pure function's last answer while its arguments stay equal. They need not be hashable."""
    last: list[tuple[tuple[*Values], T]] = []

    def answer(*values: *Values) -> T:
        if not last or last[0][0] != values:
            last[:] = [(values, work(*values))]
        return last[0][1]

    return answer
