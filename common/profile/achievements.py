"""What a stored game has changed for those who played it, for its result screen."""

from dataclasses import dataclass, field
from sqlite3 import Connection

from common.core.errors import Refusal
from common.core.record import Record
from common.profile import games, ratings
from common.profile.people import People
from common.profile.ratings import Rating


@dataclass(frozen=True)
class Achievement:
    """One person's, in a rated game."""

    person: str
    best_score: int | None  # if it is a new personal best
    rung: str | None  # the level of a bird that is stronger than any they had beaten
    before: int | None  # their rating; None if the game did not change it
    after: int | None
    first_rating: bool
    rating: Rating  # as it is now


@dataclass(frozen=True)
class Stored:
    by_seat: dict[int, Achievement]
    repeated: bool = False  # another copy of this game had its result first
    person_ids: dict[int, str] = field(default_factory=dict)  # by seat, in a casual game too


def load(db: Connection, played: Record) -> Stored | None:
    """None while the game's result is not in the profile."""
    row = db.execute(
        "SELECT number FROM games WHERE id = ? AND kind != 'abandoned'", (played.match_id,)
    ).fetchone()
    if not row:
        return None
    if not _is_stored_as(db, row[0], played):
        return Stored({}, repeated=True)
    rows = db.execute(
        """
        SELECT seat, seats.person, iif(new_best, score, NULL), new_rung, mean_before, mean, games
        FROM seats LEFT JOIN ratings USING (number, seat) WHERE number = ? AND seats.person IS NOT NULL
        """,
        row,
    ).fetchall()
    return Stored(
        {
            seat: Achievement(
                person,
                best,
                rung,
                before and round(before),
                after and round(after),
                count == 1,
                ratings.load(db, person, played.game),
            )
            for seat, person, best, rung, before, after, count in rows
            if played.rated
        },
        person_ids={seat: person for seat, person, *_rest in rows},
    )


def _is_stored_as(db: Connection, number: int, played: Record) -> bool:
    try:
        stored = games.load_content(db, games.load(db, number), People())
    except Refusal:
        return False
    return isinstance(stored, Record) and (stored.moves, stored.resigned) == (played.moves, played.resigned)
