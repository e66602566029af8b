"""Importing the small old stores: daily gardens, puzzles, kept positions, habits, pads and joined tables."""

import json
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime
from sqlite3 import Connection
from typing import Annotated, Any

import msgspec

from common.core import record
from common.core.errors import Refusal
from common.core.game import Json
from common.core.record import Player
from common.profile import house, people
from common.profile.importer.files import Figure, OldFiles
from common.profile.importer.history import Imported, OldPadFile, RecordedTry, text_digest
from common.profile.importer.people import OldPeople
from common.saves.files import showable_time


class _Try(msgspec.Struct):
    person: str
    game: str
    day: date
    slot: str = ""
    late: bool = False
    assisted: bool = False
    outcome: tuple[Figure, Figure] | None = None


class _Daily(msgspec.Struct):
    tries: list[_Try] = []
    pars: dict[str, dict[date, tuple[Figure, Figure]]] = {}


class _Solved(msgspec.Struct):
    people: dict[str, list[str]] = {}


class _Position(msgspec.Struct):
    id: str
    record: Json
    move: Json
    number: Figure
    loss: float
    since: Annotated[datetime, msgspec.Meta(tz=True)]
    mended: bool = False


class _Kept(msgspec.Struct):
    people: dict[str, list[_Position]] = {}


class _Habits(msgspec.Struct):
    games: dict[str, list[tuple[str, float]]] = {}


class _House(msgspec.Struct):
    settings: dict[str, Any] = {}


def import_daily(
    db: Connection, files: OldFiles, old_people: OldPeople, imported: Imported, slot_ids: Mapping[str, str]
) -> None:
    """The tries that the file lists, completed by those that only a record shows."""
    stored = files.read("daily.json", _Daily) or _Daily()
    recorded: dict[tuple[str, str, date], RecordedTry] = {}
    for found in imported.tries:
        recorded.setdefault((found.person, found.game, found.tag.date), found)
    rows, listed = [], set()
    for place, each in enumerate(stored.tries):
        if not (person := old_people.owner(each.person)):
            continue
        key = person, each.game, each.day
        twin = None if key in listed else recorded.get(key)
        listed.add(key)
        match_id = slot_ids.get(each.slot) or (twin.match_id if twin else f"imported-{place}")
        finish, rated = each.outcome, not each.assisted
        if twin and twin.match_id == match_id:
            finish, rated = finish or twin.finish, rated and twin.rated
        rows.append((match_id, *key[:2], each.day.isoformat(), each.late, rated, *(finish or (None, None))))
    rows += [
        (
            each.match_id,
            *key[:2],
            key[2].isoformat(),
            each.tag.late,
            each.rated,
            *(each.finish or (None, None)),
        )
        for key, each in recorded.items()
        if key not in listed
    ]
    db.executemany("INSERT OR IGNORE INTO daily_tries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    db.executemany(
        "INSERT INTO daily_pars VALUES (?, ?, ?, ?)",
        [(day.isoformat(), game, *par) for game, pars in stored.pars.items() for day, par in pars.items()],
    )


def import_puzzles(db: Connection, files: OldFiles, old_people: OldPeople) -> None:
    for old_id, puzzles in (files.read("puzzles.json", _Solved) or _Solved()).people.items():
        if person := old_people.owner(old_id):
            people.mark_played(db, person)
            db.executemany("REPLACE INTO solved_puzzles VALUES (?, ?)", [(person, each) for each in puzzles])


def import_kept_positions(db: Connection, files: OldFiles, old_people: OldPeople) -> None:
    for old_id, positions in (files.read("kept.json", _Kept) or _Kept()).people.items():
        for each in positions if (person := old_people.owner(old_id)) else ():
            try:
                played = record.from_json(each.record)
            except Refusal:
                files.damaged.append(files.home / "kept.json")
                continue
            players = people.without_names(old_people.recognised(played.players, each.since))
            played = replace(played, players=players)
            db.execute(
                "REPLACE INTO kept_positions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(
                        person,
                        each.id,
                        played.game,
                        json.dumps(record.to_json(played)),
                        json.dumps(each.move),
                    ),
                    *(each.number, each.loss, int(each.since.timestamp()), each.mended),
                ),
            )


def import_habits(db: Connection, files: OldFiles) -> None:
    habits = (files.read("habits.json", _Habits) or _Habits()).games
    db.executemany(
        "INSERT INTO habits VALUES (?, ?)", [(key, json.dumps(made)) for key, made in habits.items()]
    )


def import_house_settings(db: Connection, files: OldFiles) -> None:
    try:
        house.keep(db, (files.read("house.json", _House) or _House()).settings)
    except msgspec.ValidationError:
        files.damaged.append(files.home / "house.json")


def import_pads(db: Connection, files: OldFiles, old_people: OldPeople, imported: Imported) -> None:
    """A pad that was being corrected gets the id of its counted game, which counting again then replaces."""
    for path in files.waiting("pads"):
        if not (file := files.read(path, OldPadFile)):
            continue
        counted = imported.by_digest.get(text_digest(path.stem.encode(errors="replace")))
        try:
            pad = file.pad.checked(counted or imported.new_id(None, path.name))
        except Refusal:
            files.damaged.append(path)
            continue
        saved = showable_time(path.stat().st_mtime)
        players = people.without_names(people.register(db, old_people.seated_unfinished(pad.players, saved)))
        db.execute(
            "REPLACE INTO score_pads VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                pad.id,
                pad.game.id,
                pad.mode,
                msgspec.json.encode(players).decode(),
                json.dumps(pad.entries),
                int(saved.timestamp()),
                path.suffix == ".away",
            ),
        )


def import_joined_tables(db: Connection, files: OldFiles, old_people: OldPeople) -> None:
    for path in files.waiting("joined"):
        if table := files.read(path, tuple[str, str, str]):
            invitation, name, game = table
            joined = showable_time(path.stat().st_mtime)
            person = (name and old_people.seated([Player(name)], joined)[0].id) or people.current_id(db)
            db.execute(
                "REPLACE INTO joined_tables VALUES (?, ?, ?, ?, ?)",
                (invitation, person, game, int(joined.timestamp()), path.suffix == ".away"),
            )
