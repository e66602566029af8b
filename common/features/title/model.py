"""What waits for the player, as the title tells it."""

import contextlib
from dataclasses import dataclass
from sqlite3 import Connection

from common.core import record
from common.core.errors import Refusal
from common.features.daily import streaks
from common.profile import house, joined, people
from common.profile.people import Person
from common.saves.slots import all_slots


@dataclass(frozen=True)
class News:
    person: Person  # who is playing
    shared: bool  # whether the computer is
    waiting: list[str]  # the game of each that Continue offers, in its order; empty for a damaged one
    streak: int
    daily_played: bool  # whether they have finished a garden today


def load(db: Connection) -> News:
    person, today = people.current(db), streaks.today()
    runs = streaks.load(db, person.id)
    played = any(first <= today <= last for first, last in runs)
    return News(person, house.is_shared(db), _waiting(db), streaks.length(runs, today), played)


def _waiting(db: Connection) -> list[str]:
    saved = db.execute("SELECT saved, game FROM score_pads WHERE NOT put_away").fetchall()
    for slot in all_slots():
        game_id = ""
        with contextlib.suppress(Refusal):  # Continue says what is wrong with it
            game_id = record.load(slot.record).game
        with contextlib.suppress(OSError):  # another running copy has just finished it
            saved.append((slot.saved.timestamp(), game_id))
    return [table.game for table in joined.load(db)] + [game_id for _when, game_id in sorted(saved)[::-1]]
