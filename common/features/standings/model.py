"""Who has won most over some days, or over all time.

A game counts if it has a result and two or more people met in it, rated or casual or with the real box.
"""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from common.profile.people import People, Person
from common.saves.files import EARLIEST, LATEST

DAY_BEGINS = 5  # o'clock, so that an evening that passes midnight stays whole
_OF_GAME = "(:game IS NULL OR game = :game)"
_IN_PERIOD = "ended >= :start AND ended < :end"
# Each player's games, wins and best scores. It is one row, since thousands are slow to fetch one by one.
_BY_PLAYER = """
    WITH sums (player, game, games, wins, best) AS ({})
    SELECT '[' || coalesce(group_concat(line), '') || ']' FROM (
        SELECT json_array(
            player, sum(games), sum(wins), json_group_object(game, best) FILTER (WHERE best IS NOT NULL)
        ) AS line
        FROM sums WHERE player IS NOT NULL GROUP BY player
    )
"""
_Lines = list[tuple[str, int, int, dict[str, int]]]


class Period(NamedTuple):
    """From the first day to the last, both included. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    @classmethod
    def month_of(cls, day: date) -> "Period":
        first = day.replace(day=1)
        return cls(first, (first + timedelta(days=31)).replace(day=1) - timedelta(days=1))


@dataclass(slots=True)
class Place:
    """One person's line in the standings."""

    person: Person
    rank: int = 0  # from 1; people who are level share one
    games: int = 0
    wins: int = 0  # a shared win counts for each
    best: dict[str, int] = field(default_factory=dict)  # by game, since their scores do not compare


@dataclass(frozen=True)
class Standings:
    places: list[Place]  # the first one first
    counted: int  # games
    left_out: int


def day_of(moment: datetime) -> date:
    return (moment.astimezone().replace(tzinfo=None) - timedelta(hours=DAY_BEGINS)).date()


def rank(db: Connection, people: People, period: Period, game_id: str | None = None) -> Standings:
    """By wins, and then by fewer games."""
    values = {
        "game": game_id,
        "start": _beginning(period.first.toordinal() if period.first else 0),
        "end": _beginning((period.last or date.max).toordinal() + 1),
    }
    if period == Period():
        sums = f"SELECT player, game, games, wins, best FROM standings WHERE {_OF_GAME}"
        counts = "SELECT in_standings, sum(games) FROM game_counts WHERE true"
    else:
        sums = (
            "SELECT player, game, count(*), sum(won), max(score) FROM games INDEXED BY games_by_time "
            "CROSS JOIN seats USING (number) "
            f"WHERE in_standings AND counted AND {_IN_PERIOD} AND {_OF_GAME} GROUP BY 1, 2"
        )
        counts = f"SELECT in_standings, count(*) FROM games INDEXED BY games_by_time WHERE {_IN_PERIOD}"
    (lines,) = db.execute(_BY_PLAYER.format(sums), values).fetchone()
    places = [
        Place(person, 0, games, wins, best)
        for player, games, wins, best in msgspec.json.decode(lines, type=_Lines)
        if (person := people.by_id.get(player))
    ]
    tallied = dict(db.execute(f"{counts} AND {_OF_GAME} GROUP BY 1", values))
    return Standings(_ranked(places), tallied.get(1, 0), tallied.get(0, 0))


def _ranked(places: list[Place]) -> list[Place]:
    places.sort(key=lambda each: (-each.wins, each.games, each.person.name.casefold()))
    for index, place in enumerate(places):
        above = places[index - 1]
        level = index and (above.wins, above.games) == (place.wins, place.games)
        place.rank = above.rank if level else index + 1
    return places


def _beginning(ordinal: int) -> float:
    """When a day begins, in seconds since 1970. One that no clock can show is before or after every game."""
    if ordinal < EARLIEST.toordinal():
        return float("-inf")
    if ordinal > LATEST.toordinal():
        return float("inf")
    return datetime.combine(date.fromordinal(ordinal), time(DAY_BEGINS)).timestamp()
