"""A screen's question to the profile, which is asked again whenever the profile changes."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from sqlite3 import Connection
from typing import Generic, TypeVar

from common.profile.profile import Profile

T = TypeVar("T")

_RETRY_SECONDS = 1


class Query(Generic[T]):
    def __init__(
        self, profile: Profile, read: Callable[[Connection], T], show: Callable[[T], object]
    ) -> None:
        self._profile = profile
        self._read = read
        self._show = show
        self._last: list[T] = []  # the answer that was last shown, if any
        self._answer: Future[tuple[int, T]] | None = None
        self._revision, self._retry_at = 0, 0.0
        self._ask()

    @property
    def pending(self) -> bool:
        """Whether an answer is on its way."""
        return self._answer is not None

    def poll(self) -> bool:
        """Hand over a new answer if one has come, and say so. This never waits."""
        answer, revision = self._answer, self._profile.revision
        if answer is None:
            if revision != self._revision or (self._retry_at and time.monotonic() > self._retry_at):
                self._ask()
            return False
        if not answer.done():
            return False
        self._answer = None
        if isinstance(answer.exception(), OSError):
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            return False
        self._revision, value = answer.result()
        if self._last == [value]:
            return False
        self._last = [value]
        self._show(value)
        return True

    def ask_again(self) -> None:
        """For an answer that also depends on files or on the clock."""
        self.cancel()
        self._ask()

    def cancel(self) -> None:
        if self._answer:
            self._answer.cancel()

    def _ask(self) -> None:
        profile = self._profile
        self._revision, self._retry_at = profile.revision, 0.0
        self._answer = profile.read(lambda db: (profile.revision, self._read(db)))
