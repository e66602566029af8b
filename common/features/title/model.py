"""What waits for the player, as the title tells it."""

import contextlib
from sqlite3 import Connection
from typing import NamedTuple

from common.core import record
from common.core.errors import Refusal
from common.features.daily import streaks
from common.profile import joined, people
from common.profile.people import People, Person
from common.saves.slots import all_slots


class Waiting(NamedTuple):
    game: str  # empty if its file is damaged
    score_pad: bool = False


class News(NamedTuple):
    person: Person  # who is playing
    shared: bool  # whether the computer is
    party: list[Person]
    waiting: list[Waiting]  # all that Continue offers, in its order
    played: set[str]  # the games that the person has ever finished
    streak: int
    dailies_done: int  # today


def load(db: Connection, listed: People) -> News:
    person, today = people.current(db), streaks.today()
    played = db.execute("SELECT DISTINCT game FROM totals WHERE player = ?", (person.id,))
    (done,) = db.execute(
        "SELECT count(DISTINCT game) FROM daily_tries WHERE person = ? AND day = ? AND score IS NOT NULL",
        (person.id, today.isoformat()),
    ).fetchone()
    streak = streaks.length(streaks.load(db, person.id), today)
    return News(person, listed.shared, listed.party, _waiting(db), {game for (game,) in played}, streak, done)


def _waiting(db: Connection) -> list[Waiting]:
    pads = db.execute("SELECT saved, game FROM score_pads WHERE NOT put_away")
    saved = [(when, Waiting(game_id, score_pad=True)) for when, game_id in pads]
    for slot in all_slots():
        game_id = ""
        with contextlib.suppress(Refusal):  # Continue says what is wrong with it
            game_id = record.load(slot.record).game
        with contextlib.suppress(OSError):  # another running copy has just finished it
            saved.append((slot.saved.timestamp(), Waiting(game_id)))
    return [Waiting(table.game) for table in joined.load(db)] + [each for _when, each in sorted(saved)[::-1]]
