"""How much of a budget has been used."""

from time import perf_counter

from common.core.budget import Budget

_SAFETY = 0.95  # of the seconds given


class Allowance:
    """Milliseconds: on the clock, or under an effort what the work should take, so that moves repeat."""

    def __init__(self, budget: Budget) -> None:
        self._clocked = budget.seconds is not None
        self.total = budget.effort or (budget.seconds or 0) * 1000 * _SAFETY
        self._start, self._charged = perf_counter(), 0.0

    def charge(self, milliseconds: float) -> None:
        self._charged += milliseconds

    @property
    def spent(self) -> float:
        return (perf_counter() - self._start) * 1000 if self._clocked else self._charged

    @property
    def share_left(self) -> float:
        return max(1 - self.spent / self.total, 0) if self.total else 0

    @property
    def work_left(self) -> float:
        """How much more can be charged, at the pace so far."""
        spent = self.spent
        return (self.total - spent) * (self._charged / spent if self._charged else 1)
