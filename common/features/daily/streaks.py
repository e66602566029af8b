"""The daily garden's date, and the days in a row on which somebody has played it."""

import time
from collections.abc import Iterable
from datetime import date, timedelta
from sqlite3 import Connection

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
    days = {date.fromisoformat(text).toordinal() for text in set(listed.split(","))} if listed else set()
    firsts = sorted(day for day in days if day - 1 not in days)
    lasts = sorted(day for day in days if day + 1 not in days)
    return list(zip(map(date.fromordinal, firsts), map(date.fromordinal, lasts), strict=True))


def length(runs: Iterable[tuple[date, date]], day: date) -> int:
    """The days in a row with a finished game, up to this day or else to the one before."""
    reaching = ((first, last) for first, last in runs if first <= day <= last + timedelta(days=1))
    return next(((min(day, last) - first).days + 1 for first, last in reaching), 0)


def longest(runs: Iterable[tuple[date, date]]) -> int:
    return max(((last - first).days + 1 for first, last in runs), default=0)
