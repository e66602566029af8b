"""The daily garden's date, and the days in a row on which somebody has played it."""

import time
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from sqlite3 import Connection

from common.core.phrase import Phrase
from common.saves.files import EARLIEST, LATEST, showable_time

FIRST_DAY, LAST_DAY = EARLIEST.date(), LATEST.date()


def today() -> date:
    """The local date, or under an absurd clock the nearest that every system can handle."""
    return min(max(showable_time(time.time()).astimezone().date(), FIRST_DAY), LAST_DAY)


def load(db: Connection, person_id: str) -> list[tuple[date, date]]:
    """The runs of days in a row on which a game was begun on its own day, and finished."""
    (listed,) = db.execute(  # in one row, since thousands of rows take several times as long to fetch
        "SELECT group_concat(day) FROM daily_tries WHERE person = ? AND NOT late AND score IS NOT NULL",
        (person_id,),
    ).fetchone()
    return _runs(sorted(dict.fromkeys(listed.split(",")))) if listed else []


def _runs(days: Sequence[str]) -> list[tuple[date, date]]:
    """By halving, so that a streak of years has only its two ends read."""
    first, last = date.fromisoformat(days[0]), date.fromisoformat(days[-1])
    if (last - first).days < len(days):
        return [(first, last)]
    (*earlier, before), (after, *later) = _runs(days[: len(days) // 2]), _runs(days[len(days) // 2 :])
    joined = [(before[0], after[1])] if (after[0] - before[1]).days == 1 else [before, after]
    return [*earlier, *joined, *later]


def length(runs: Iterable[tuple[date, date]], day: date) -> int:
    """The days in a row with a finished game, up to this day or else to the one before."""
    reaching = ((first, last) for first, last in runs if first <= day <= last + timedelta(days=1))
    return next(((min(day, last) - first).days + 1 for first, last in reaching), 0)


def streak_words(days: int) -> Phrase:
    return Phrase("{days}-day streak", days=days)


def longest(runs: Iterable[tuple[date, date]]) -> int:
    return max(((last - first).days + 1 for first, last in runs), default=0)
