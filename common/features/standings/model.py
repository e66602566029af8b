"""Who has won most over some days, or over all time.

A game counts if it has a result and two or more people met in it, rated or casual or with the real box.
Only people who have given a name have a place.
"""

from calendar import monthrange
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from sqlite3 import Connection
from typing import Literal, NamedTuple

import msgspec

from common.profile.people import People, Person
from common.saves.files import EARLIEST, LATEST, showable_time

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
Span = Literal["day", "month", "all"]


class Period(NamedTuple):
    """From the first day to the last, both included. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    @classmethod
    def month_of(cls, day: date) -> "Period":
        return cls(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))

    @classmethod
    def around(cls, day: date, span: Span) -> "Period":
        return {"day": cls(day, day), "month": cls.month_of(day), "all": cls()}[span]

    @property
    def iso(self) -> str | None:
        """Such as 2027-01-14 for one day, and 2027-01 for one month. Any other period has none."""
        if self.first and self.first == self.last:
            return self.first.isoformat()
        if self.first and self == self.month_of(self.first):
            return self.first.isoformat()[:7]
        return None


@dataclass(slots=True)
class Place:
    """One person's line in the standings."""

    person: Person
    rank: int = 0  # from 1; people who are level share one
    games: int = 0
    wins: int = 0  # a shared win counts for each
    best: dict[str, int] = field(default_factory=dict)  # by game, since their scores do not compare

    @property
    def has_medal(self) -> bool:
        """The first three ranks have one, but nobody who has not won."""
        return self.rank <= 3 and self.wins > 0


@dataclass(frozen=True)
class Standings:
    places: list[Place]  # the first one first
    counted: int  # games
    left_out: int


@dataclass(frozen=True)
class Selection:
    """The standings of one day, one month or all time, and the way to their neighbours."""

    span: Span
    period: Period
    game_id: str | None
    standings: Standings
    earlier: date | None  # the nearest day before the period on which a game counts
    later: date | None


def day_of(moment: datetime) -> date:
    return (moment.astimezone().replace(tzinfo=None) - timedelta(hours=DAY_BEGINS)).date()


def rank(db: Connection, people: People, period: Period, game_id: str | None = None) -> Standings:
    """By wins, and then by fewer games."""
    values = _values(period, game_id)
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
        if (person := people.by_id.get(player)) and person.has_name
    ]
    tallied = dict(db.execute(f"{counts} AND {_OF_GAME} GROUP BY 1", values))
    return Standings(_ranked(places), tallied.get(1, 0), tallied.get(0, 0))


def people_have_met(db: Connection, game_id: str | None = None) -> bool:
    """Whether anybody has a line in the standings of all time."""
    query = f"SELECT 1 FROM standings CROSS JOIN people ON id = player WHERE {_OF_GAME} LIMIT 1"
    return bool(db.execute(query, {"game": game_id}).fetchone())


def select(
    db: Connection, people: People, span: Span | None, day: date, game_id: str | None = None
) -> Selection | None:
    """The period around the last day with games, up to this day. There is none until two people have met.

    Without a span, it is the shortest period around this very day that has games. The choice of a game does
    not move the period, which may therefore be empty.
    """
    played = _nearest_day(db, Period(last=day), None, latest=True)
    played = played or _nearest_day(db, Period(first=day), None, latest=False)
    if not played:
        return None
    if not span:
        same_month = Period.month_of(played) == Period.month_of(day)
        span = "day" if played == day else "month" if same_month else "all"
    period, earlier, later = Period.around(played, span), None, None
    if period.first and period.last:
        earlier = _nearest_day(db, Period(last=period.first - timedelta(days=1)), game_id, latest=True)
        later = _nearest_day(db, Period(first=period.last + timedelta(days=1)), game_id, latest=False)
    return Selection(span, period, game_id, rank(db, people, period, game_id), earlier, later)


def _nearest_day(db: Connection, within: Period, game_id: str | None, *, latest: bool) -> date | None:
    """The first or the latest day of a period on which a game gave somebody a line."""
    if not people_have_met(db, game_id):  # which spares a search
        return None
    found = db.execute(
        f"""
        SELECT ended FROM games INDEXED BY games_in_standings
        WHERE {_IN_PERIOD} AND in_standings AND {_OF_GAME}
        AND EXISTS (SELECT 1 FROM seats WHERE number = games.number AND +person IS NOT NULL)
        ORDER BY ended {"DESC" if latest else "ASC"} LIMIT 1
        """,
        _values(within, game_id),
    ).fetchone()
    return day_of(showable_time(found[0])) if found else None


def _values(period: Period, game_id: str | None) -> dict[str, object]:
    return {
        "game": game_id,
        "start": _beginning(period.first.toordinal() if period.first else 0),
        "end": _beginning((period.last or date.max).toordinal() + 1),
    }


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
