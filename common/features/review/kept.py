"""The positions that each person has kept from a review, to try again."""

import json
import time
from dataclasses import dataclass, replace
from datetime import datetime
from sqlite3 import Connection

from common.core import record
from common.core.game import Json
from common.core.match import Match, same_deal_record
from common.core.record import Record
from common.features.review.habits import moves_key
from common.features.review.judging import Decision
from common.profile import people
from common.profile.people import People
from common.saves.files import showable_time


@dataclass(frozen=True)
class Kept:
    id: str
    record: Record  # it stops at the position
    move: Json  # the one that was played there
    number: int  # of that move
    loss: float
    since: datetime
    solved: bool = False  # it has been put right for good, and no longer comes back

    @classmethod
    def of(cls, match: Match, decision: Decision, loss: float) -> "Kept":
        whole = match.record()
        before = same_deal_record(
            whole, whole.players, whole.moves[: sum(map(len, match.steps[: decision.step]))]
        )
        move, now = match.game.write_move(decision.move), showable_time(time.time())
        return cls(moves_key(before, decision.move.seat), before, move, decision.number, loss, now)


def load(db: Connection, person_id: str, listed: People) -> list[Kept]:
    """The latest first."""
    rows = db.execute(
        "SELECT id, record, move, move_number, loss, since, solved FROM kept_positions "
        "WHERE person = ? ORDER BY since DESC, rowid DESC",
        (person_id,),
    )
    found = []
    for key, text, move, number, loss, since, solved in rows:
        played = record.from_json(json.loads(text))
        played = replace(played, players=listed.as_now(played.players))
        found.append(Kept(key, played, json.loads(move), number, loss, showable_time(since), bool(solved)))
    return found


def ids(db: Connection, person_ids: set[str]) -> set[tuple[str, str]]:
    """Which positions these people have kept, each with its person."""
    query = "SELECT person, id FROM kept_positions WHERE person = ?"
    return {row for person in person_ids for row in db.execute(query, (person,))}


def add(db: Connection, person_id: str, position: Kept) -> None:
    if not (person := people.mark_played(db, person_id)):
        return
    known = (replace(each, id=people.resolve(db, each.id)) for each in position.record.players)
    played = replace(position.record, players=people.without_names(known))
    db.execute(
        "REPLACE INTO kept_positions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(
                person,
                position.id,
                played.game,
                json.dumps(record.to_json(played)),
                json.dumps(position.move),
            ),
            *(position.number, position.loss, int(position.since.timestamp()), position.solved),
        ),
    )


def is_waiting(db: Connection, person_id: str, position_id: str) -> bool:
    """Whether it is still kept, and has yet to be put right."""
    query = "SELECT 1 FROM kept_positions WHERE person = ? AND id = ? AND NOT solved"
    return db.execute(query, (person_id, position_id)).fetchone() is not None


def mark_solved(db: Connection, person_id: str, position_id: str) -> None:
    db.execute(
        "UPDATE kept_positions SET solved = 1 WHERE person = ? AND id = ?",
        (people.resolve(db, person_id), position_id),
    )


def remove(db: Connection, person_id: str, position_id: str) -> None:
    key = people.resolve(db, person_id), position_id
    db.execute("DELETE FROM kept_positions WHERE person = ? AND id = ?", key)
    db.execute("DELETE FROM repeats WHERE person = ? AND item = ?", key)
