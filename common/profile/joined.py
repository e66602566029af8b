"""The tables at which somebody here is a guest in an unfinished game, so that Continue can offer them."""

import time
from sqlite3 import Connection
from typing import NamedTuple

from common.profile import people

_OFFERED_SECONDS = 30 * 24 * 3600


class Joined(NamedTuple):
    invitation: str
    person: str
    game: str


def add(db: Connection, table: Joined) -> None:
    if person := people.resolve(db, table.person):
        if table.invitation.startswith("https://"):  # a tunnel's address may change, and the secret stays
            same_secret = f"https://%/{table.invitation.rpartition('/')[2]}"
            db.execute(
                "DELETE FROM joined_tables WHERE invitation LIKE ? AND person = ?", (same_secret, person)
            )
        db.execute(
            "REPLACE INTO joined_tables (invitation, person, game, joined) VALUES (?, ?, ?, ?)",
            (table.invitation, person, table.game, int(time.time())),
        )


def remove(db: Connection, invitation: str, person_id: str) -> None:
    db.execute(
        "DELETE FROM joined_tables WHERE invitation = ? AND person = ?",
        (invitation, people.resolve(db, person_id)),
    )


def people_at(db: Connection, code: str) -> list[str]:
    """Who has an unfinished game at the table with this code, at whichever address."""
    rows = db.execute("SELECT invitation, person FROM joined_tables ORDER BY joined DESC")
    return [person for invitation, person in rows if invitation.rpartition("/")[2] == code]


def load(db: Connection, *, put_away: bool = False) -> list[Joined]:
    """The newest first. A table that was left a month ago is no longer offered."""
    rows = db.execute(
        "SELECT invitation, person, game FROM joined_tables WHERE put_away = ? AND joined > ? "
        "ORDER BY joined DESC",
        (put_away, time.time() - _OFFERED_SECONDS),
    )
    return [Joined(*row) for row in rows]
