"""How far a person has come, and removing one from the saved games too."""

import contextlib
from dataclasses import dataclass, replace
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from common import catalog
from common.core import record
from common.core.errors import Refusal
from common.features.daily import streaks
from common.features.puzzles.choice import every_puzzle
from common.profile import games, merging, ratings
from common.profile.profile import Profile
from common.profile.ratings import Rating
from common.profile.results import PastGame
from common.saves.files import showable_time, write_atomically
from common.saves.lock import Lock
from common.saves.slots import all_slots

_CHARTED = 100  # rated games
_LATEST_RATINGS = (
    "SELECT number, seat, mean_before, mean FROM ratings "
    "WHERE person = ? AND game = ? ORDER BY number DESC LIMIT ?"
)


class RatedGame(NamedTuple):
    past: PastGame
    seat: int
    before: int
    after: int


class Visits(NamedTuple):
    games: int  # that have a result
    last: datetime | None  # when their latest game ended


@dataclass(frozen=True)
class Standing:
    """How far a person has come in one game."""

    rating: Rating
    course: list[RatedGame]  # the latest that changed their rating, the oldest first
    streak: int  # of the daily garden, in whichever game
    longest_streak: int
    solved: int
    puzzles: int  # how many there are


@dataclass(frozen=True)
class Progress:
    """What `spring-table players` says of a person, over all games."""

    ratings: dict[str, Rating]  # by game
    games: int  # that have a result
    wins: int
    puzzles: int
    kept: int
    daily: int


def progress(db: Connection, person_id: str) -> Progress:
    counts = db.execute(
        """
        SELECT coalesce(sum(games), 0), coalesce(sum(wins), 0),
            (SELECT count(*) FROM solved_puzzles WHERE person = :id),
            (SELECT count(*) FROM kept_positions WHERE person = :id),
            (SELECT count(DISTINCT game || day) FROM daily_tries WHERE person = :id)
        FROM totals WHERE player = :id
        """,
        {"id": person_id},
    ).fetchone()
    return Progress({game_id: ratings.load(db, person_id, game_id) for game_id in catalog.GAME_IDS}, *counts)


def standing(db: Connection, person_id: str, game_id: str) -> Standing:
    rated = db.execute(_LATEST_RATINGS, (person_id, game_id, _CHARTED)).fetchall()[::-1]
    course = [
        RatedGame(games.load(db, number), seat, round(before), round(after))
        for number, seat, before, after in rated
    ]
    runs = streaks.load(db, person_id)
    query = "SELECT puzzle FROM solved_puzzles WHERE person = ? AND puzzle LIKE ?"
    solved = {puzzle for (puzzle,) in db.execute(query, (person_id, f"{game_id}-%"))}
    puzzles = {each.id for each in every_puzzle(game_id)}
    return Standing(
        ratings.load(db, person_id, game_id),
        course,
        streaks.length(runs, streaks.today()),
        streaks.longest(runs),
        len(solved & puzzles),
        len(puzzles),
    )


def visits(db: Connection) -> dict[str, Visits]:
    """Of everybody who is listed, by their id."""
    rows = db.execute(
        """
        SELECT id, (SELECT coalesce(sum(games), 0) FROM totals WHERE player = people.id),
            (SELECT ended FROM games WHERE number = (SELECT max(number) FROM seats WHERE person = people.id))
        FROM people
        """
    )
    return {
        each: Visits(count, None if ended is None else showable_time(ended)) for each, count, ended in rows
    }


def remove(profile: Profile, person_id: str) -> None:
    profile.write(merging.remove, person_id)
    profile.submit(lambda: _save_without_removed_people(profile))


def _save_without_removed_people(profile: Profile) -> None:
    """A game that is being played keeps the name until it ends."""
    people = profile.people
    for slot in (*all_slots(), *all_slots(away=True)):
        lock = Lock(slot.lock)
        with contextlib.suppress(OSError, Refusal), contextlib.ExitStack() as held:
            if not lock.acquire():
                continue
            held.callback(lock.release)
            played = record.load(slot.record)
            if any(people.former_ids.get(player.id or "", "") is None for player in played.players):
                write_atomically(
                    slot.record, record.dumps(replace(played, players=people.as_now(played.players)))
                )
