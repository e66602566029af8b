"""Who has won most over a day, a month or all time. It is worked out from the history, and never stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Literal

from common.storage.history import Entry
from common.storage.people import People, Person

Period = Literal["today", "month", "all"]

DAY_BEGINS = 5  # o'clock, so that an evening that passes midnight stays whole


@dataclass(slots=True)
class Place:
    """One person's."""

    person: Person
    emblem: str | None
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


def within(entries: Iterable[Entry], period: Period, today: date) -> list[Entry]:
    if period == "all":
        return list(entries)
    first, after = today, today + timedelta(days=1)
    if period == "month":
        first = today.replace(day=1)
        after = (first + timedelta(days=31)).replace(day=1)
    start, end = (datetime.combine(day, time(DAY_BEGINS)).astimezone() for day in (first, after))
    return [entry for entry in entries if start <= entry.ended < end]


def rank(entries: Iterable[Entry], people: People) -> Standings:
    """By wins, and then by fewer games. Solo, assisted and abandoned games are left out, and so are bots."""
    places: dict[str, Place] = {}
    counted = left_out = 0
    for entry in entries:
        if entry.assisted or entry.abandoned or len(entry.players) == 1:
            left_out += 1
        else:
            counted += _add(entry, people, places)
    ranked = sorted(places.values(), key=lambda each: (-each.wins, each.games, each.person.name.casefold()))
    for index, place in enumerate(ranked):
        above = ranked[index - 1]
        level = index and (above.wins, above.games) == (place.wins, place.games)
        place.rank = above.rank if level else index + 1
    return Standings(ranked, counted, left_out)


def _add(entry: Entry, people: People, places: dict[str, Place]) -> bool:
    """False if it had nobody to count for. Two seats that were merged into one person count once."""
    won: dict[str, bool] = {}
    for side, seats in enumerate(entry.sides):
        score = entry.scores[side]
        for seat in seats:
            if person := people.at(player := entry.players[seat], entry.ended):
                if (place := places.get(person.id)) is None:
                    place = places[person.id] = Place(person, person.emblem or player.emblem)
                if score >= place.best.get(entry.game, score):
                    place.best[entry.game] = score
                won[person.id] = side in entry.winners or won.get(person.id, False)
    for key, has_won in won.items():
        places[key].games += 1
        places[key].wins += has_won
    return bool(won)
