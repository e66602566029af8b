"""How far a person has got with the puzzles."""

import time
from dataclasses import dataclass
from sqlite3 import Connection

from common.features.review import kept
from common.features.review.kept import Kept
from common.profile import people
from common.profile.people import People, Person
from common.saves.files import showable_time


@dataclass(frozen=True)
class Progress:
    person: Person
    solved: list[str]  # the puzzles' ids, the latest last
    shown: frozenset[str]  # those whose move they were shown today, and that cannot count until another day
    kept: list[Kept]  # the latest first


def load(db: Connection, listed: People) -> Progress:
    """The progress of whoever is playing."""
    person = people.current(db)
    solved = db.execute("SELECT puzzle FROM solved_puzzles WHERE person = ? ORDER BY rowid", (person.id,))
    shown = db.execute("SELECT puzzle FROM shown_puzzles WHERE person = ? AND day = ?", (person.id, _today()))
    return Progress(
        person,
        [each for (each,) in solved],
        frozenset(each for (each,) in shown),
        kept.load(db, person.id, listed),
    )


def mark_solved(db: Connection, person_id: str, puzzle_id: str) -> None:
    if person := people.mark_played(db, person_id):
        db.execute("REPLACE INTO solved_puzzles VALUES (?, ?)", (person, puzzle_id))


def mark_shown(db: Connection, person_id: str, puzzle_id: str) -> None:
    if person := people.mark_played(db, person_id):
        db.execute("REPLACE INTO shown_puzzles VALUES (?, ?, ?)", (person, puzzle_id, _today()))


def _today() -> str:
    return showable_time(time.time()).astimezone().date().isoformat()
