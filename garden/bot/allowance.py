"""How much of a budget has been used."""

from time import perf_counter

from common.bots.budget import Budget

_SAFETY = 0.95  # of the seconds given


class Allowance:
    """Under an effort, work is counted in the milliseconds it should take, so that moves are repeatable."""

    def __init__(self, budget: Budget) -> None:
        self._clocked = budget.seconds is not None
        self.total = budget.effort or (budget.seconds or 0) * 1000 * _SAFETY
        self._start, self._charged = perf_counter(), 0.0

    def charge(self, milliseconds: float) -> None:
        self._charged += milliseconds

    @property
    def spent(self) -> float:
        return (perf_counter() - self._start) * 1000 if self._clocked else self._charged
