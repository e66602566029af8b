"""What New guests does to what is stored. It deletes nothing."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from common.features.scorepad import model as pads
from common.features.unfinished.model import Batch, Moved, move_saved_games
from common.profile import house, joined, people
from common.profile.names import numbered_name
from common.saves.files import showable_time


@dataclass(frozen=True)
class Cleared:
    moved: Moved
    batch: Batch  # its score pads and tables are still to be put away
    house: house.Chosen


def put_games_away(db: Connection) -> Cleared:
    """Put the saved games away, and count what `welcome` will put away after them."""
    moved = move_saved_games(away=True)
    waiting = [pad_id for (pad_id,) in db.execute("SELECT id FROM score_pads WHERE NOT put_away")]
    closed = [pad_id for pad_id in waiting if not pads.is_open(pad_id)]
    tables = joined.load(db)
    moved.count += len(closed) + len(tables)
    moved.in_use += len(waiting) - len(closed)
    return Cleared(moved, Batch(moved.slots, closed, tables), house.load(db))


def welcome(db: Connection, pad_ids: Sequence[str]) -> None:
    """Put the score pads and the joined tables away, and begin a party."""
    db.executemany("UPDATE score_pads SET put_away = 1 WHERE id = ?", [(pad_id,) for pad_id in pad_ids])
    db.execute("UPDATE joined_tables SET put_away = 1")
    begin_party(db)


def begin_party(db: Connection) -> None:
    """Give the next party an unnamed player with no past. The last one's keeps theirs, under a dated name."""
    for (person_id,) in db.execute("SELECT id FROM people WHERE name = '' AND last_played").fetchall():
        people.rename(
            db, person_id, f"{numbered_name(1)} ({showable_time(time.time()).astimezone():%m-%d %H:%M})"
        )
    people.set_party(db, [])
    people.choose_unnamed(db)
