"""When a missed puzzle or a kept position comes back."""

from datetime import date
from typing import NamedTuple

INTERVALS = (1, 3, 7, 21)  # days: after a miss, and after each success that follows


class Repeat(NamedTuple):
    successes: int  # since the last miss
    day: date  # of the last try that counted

    def days_left(self, today: date) -> int:
        """0 once it is due. So is one that was tried after today, since that try had a wrong clock."""
        passed = (today - self.day).days
        return max(INTERVALS[self.successes] - passed, 0) if passed >= 0 else 0


def after(repeat: Repeat | None, today: date, *, solved: bool) -> Repeat | None:
    """What a try that counts makes of it. None once it has been solved after the longest interval."""
    if not solved:
        return Repeat(0, today)
    if not repeat:
        return Repeat(1, today)
    successes = repeat.successes + (today > repeat.day)  # setting the clock back gains nothing
    return Repeat(successes, today) if successes < len(INTERVALS) else None
