"""What the list of players says of each person, and removing one from the saved games too."""

import contextlib
from dataclasses import dataclass, replace
from sqlite3 import Connection

from common import catalog
from common.core import record
from common.core.errors import Refusal
from common.profile import merging, ratings
from common.profile.profile import Profile
from common.profile.ratings import Rating
from common.saves.files import write_atomically
from common.saves.lock import Lock
from common.saves.slots import all_slots


@dataclass(frozen=True)
class Progress:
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
    return Progress(ratings_of(db, person_id), *counts)


def ratings_of(db: Connection, person_id: str) -> dict[str, Rating]:
    return {game_id: ratings.load(db, person_id, game_id) for game_id in catalog.GAME_IDS}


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
