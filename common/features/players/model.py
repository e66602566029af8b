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
from common.features.puzzles.puzzle_file import shipped
from common.profile import merging, ratings
from common.profile.profile import Profile
from common.profile.ratings import Rating
from common.saves.files import showable_time, write_atomically
from common.saves.lock import Lock
from common.saves.slots import all_slots

_CHARTED = 100  # rated games
_LATEST_RATINGS = (
    "SELECT ended, mean_before, mean FROM ratings JOIN games USING (number) "
    "WHERE person = ? AND ratings.game = ? ORDER BY ratings.number DESC LIMIT ?"
)


class RatingAt(NamedTuple):
    moment: datetime
    points: int


@dataclass(frozen=True)
class Standing:
    """How far a person has come in one game."""

    rating: Rating
    course: list[RatingAt]  # before the first of their latest rated games, and after each
    streak: int  # of the daily garden, in whichever game
    longest_streak: int
    solved: int
    puzzles: int | None  # how many there are; not looked up until one is solved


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
    course = [RatingAt(showable_time(ended), round(before)) for ended, before, _after in rated[:1]]
    course += [RatingAt(showable_time(ended), round(after)) for ended, _before, after in rated]
    runs = streaks.load(db, person_id)
    query = "SELECT puzzle FROM solved_puzzles WHERE person = ? AND puzzle LIKE ?"
    solved = {puzzle for (puzzle,) in db.execute(query, (person_id, f"{game_id}-%"))}
    puzzles = {each.id for each in shipped(game_id)} if solved else set()
    return Standing(
        ratings.load(db, person_id, game_id),
        course,
        streaks.length(runs, streaks.today()),
        streaks.longest(runs),
        len(solved & puzzles),
        len(puzzles) or None,
    )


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
