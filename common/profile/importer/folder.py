"""Importing a whole per-user folder, in two steps that can each be killed and begun again.

`import_folder` only reads, and fills a database in memory. Once that is on the disk, `put_originals_away`
gives the saved games their ids and moves the old files into the backups.
"""

import contextlib
import json
import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

import msgspec

from common import catalog
from common.core import daily, record
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.profile import backups, facts
from common.profile.importer import progress
from common.profile.importer.files import OldFiles, read_bytes
from common.profile.importer.history import Imported, RecordedTry, import_history, text_digest
from common.profile.importer.people import OldPeople
from common.profile.people import mark_played
from common.saves.files import draft_of, move, readable, unused_path, write_atomically
from common.saves.slots import Slot

_ORIGINALS = Path(backups.FOLDER) / "before-profile"
_STORES = (
    "history", "pads", "joined", "players.json", "ratings.json", "daily.json", "puzzles.json", "kept.json",
    "habits.json", "house.json",
)  # fmt: skip
_NAMED_IN_MESSAGE = 3


class _Hosted(msgspec.Struct):
    keys: dict[int, str | None]  # by remote seat


class _Stamp(msgspec.Struct):
    """The ids and flags that are to be written into a saved game's record."""

    match_id: str
    people: list[str | None]
    rated: bool = False
    practice: bool = False


def is_needed(home: Path) -> bool:
    return any((home / name).exists() for name in (*_STORES, "games", "settings.json"))


def import_folder(db: Connection, home: Path, report_progress: Callable[[float], object]) -> list[Phrase]:
    """Fill an empty profile. Returns what to tell the player. Raises OSError."""
    files = OldFiles(home)
    db.execute("BEGIN")
    people = OldPeople(db, files)
    imported = import_history(db, files, people, report_progress)
    people.choose_party(files)
    stamps = _stamp_saved_games(db, files, people, imported)
    progress.import_daily(
        db, files, people, imported, {Path(name).stem: each.match_id for name, each in stamps.items()}
    )
    _keep_first_tries_rated(db, stamps)
    progress.import_puzzles(db, files, people)
    progress.import_kept_positions(db, files, people)
    progress.import_habits(db, files)
    progress.import_house_settings(db, files)
    progress.import_pads(db, files, people, imported)
    progress.import_joined_tables(db, files, people)
    facts.put(db, facts.UNFINISHED_IMPORT, msgspec.to_builtins(stamps))
    db.execute("COMMIT")
    return _describe_damage(files)


def put_originals_away(db: Connection, home: Path) -> None:
    """Give the saved games their ids, and move the old stores into the backups. Raises OSError."""
    if (stamps := facts.get(db, facts.UNFINISHED_IMPORT)) is None:
        return  # another running copy has just done it
    for name, stamp in msgspec.convert(stamps, dict[str, _Stamp]).items():
        _stamp_file(home, Path("games") / name, stamp)
    _drop_names_from_settings(home)
    for name in _STORES:
        if (home / name).exists():
            (home / _ORIGINALS).mkdir(parents=True, exist_ok=True)
            move(home / name, unused_path(home / _ORIGINALS / name))
        (home / name).with_suffix(".lock").unlink(missing_ok=True)
    facts.remove(db, facts.UNFINISHED_IMPORT)


def _stamp_saved_games(
    db: Connection, files: OldFiles, people: OldPeople, imported: Imported
) -> dict[str, _Stamp]:
    """An unfinished game goes on as a casual one, since nobody chose to have it rated."""
    stamps = {}
    for path in files.waiting("games"):
        data = read_bytes(path, record.MAX_BYTES + 1)
        try:
            match = catalog.open_match(played := record.loads(data))
        except Refusal:
            continue  # Continue reports it, and offers what can be rescued
        if played.match_id:
            continue
        hosted = files.read(path.with_suffix(".private"), _Hosted)
        players = people.seated_unfinished(played.players, Slot(path).saved, hosted.keys if hosted else ())
        for person_id in filter(None, (player.id for player in players)):
            mark_played(db, person_id)
        # A hosted game that is over is in the history already.
        match_id = (match.finished and imported.by_digest.get(text_digest(data))) or imported.new_id(
            played, path.stem
        )
        imported.tries += filter(None, [RecordedTry.of(match, match_id, players[0].id)])
        tag = daily.tag_of(match)
        stamps[path.name] = _Stamp(
            match_id,
            [player.id for player in players],
            match.finished and not played.assisted,
            practice=bool(tag),
        )
    return stamps


def _keep_first_tries_rated(db: Connection, stamps: dict[str, _Stamp]) -> None:
    """A saved daily garden is practice, unless it is somebody's first try."""
    for stamp in stamps.values():
        if row := db.execute(
            "SELECT rated FROM daily_tries WHERE match_id = ?", (stamp.match_id,)
        ).fetchone():
            stamp.rated, stamp.practice = bool(row[0]), False


def _stamp_file(home: Path, name: Path, stamp: _Stamp) -> None:
    path = home / name
    with contextlib.suppress(Refusal):  # it has gone, or been damaged, since it was read
        match = catalog.open_match(record.load(path))
        if match.id:
            return
        played = daily.as_practice(match) if stamp.practice else match.record()
        players = tuple(
            replace(each, id=person) for each, person in zip(played.players, stamp.people, strict=False)
        )
        saved = path.stat().st_mtime
        _copy_original(home, name)
        stamped = replace(played, players=players, match_id=stamp.match_id, rated=stamp.rated)
        with draft_of(path) as draft:
            draft.write_bytes(record.dumps(stamped))
            os.utime(draft, (saved, saved))  # Continue lists the games by this time


def _drop_names_from_settings(home: Path) -> None:
    path = home / "settings.json"
    with contextlib.suppress(ValueError, RecursionError):
        settings = json.loads(read_bytes(path))
        if isinstance(settings, dict) and settings.pop("names", None) is not None:
            _copy_original(home, Path(path.name))
            write_atomically(path, json.dumps(settings, indent=2).encode())


def _copy_original(home: Path, name: Path) -> None:
    (home / _ORIGINALS / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(home / name, home / _ORIGINALS / name)


def _describe_damage(files: OldFiles) -> list[Phrase]:
    """The settings and a hosted table's private file stay where they are, and report their own damage."""
    names = [
        path.name
        for path in dict.fromkeys(files.damaged)
        if path.name != "settings.json" and path.suffix != ".private"
    ]
    if not names:
        return []
    listed = ", ".join(map(readable, names[:_NAMED_IN_MESSAGE])) + (
        ", …" if names[_NAMED_IN_MESSAGE:] else ""
    )
    return [
        Phrase(
            "Your games and players have moved to the new profile, except for what was damaged: {names}. "
            "The old files are kept in {path}",
            names=listed,
            path=readable(files.home / _ORIGINALS),
        )
    ]
