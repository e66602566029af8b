"""Importing the old history: a file for each game, named after the time it ended and a digest of its text."""

import contextlib
import functools
import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

import msgspec

from common import catalog
from common.core import daily, record
from common.core.daily import Finish
from common.core.errors import Malformed, Refusal
from common.core.game import Json
from common.core.match import Match, derived_match_id
from common.core.record import MAX_NAME, Player, Record, clean_name
from common.core.scorepad import ScorePad
from common.profile import games
from common.profile.importer.files import OldFiles
from common.profile.importer.people import OldPeople
from common.profile.results import PastGame, Summary
from common.saves.files import showable_time

_NAME = re.compile(r"(\d{8}T\d{6}Z)-(\w+)\.(json|box)")


class OldPad(msgspec.Struct):
    game: str
    mode: str
    players: tuple[Player, ...]
    entries: Json

    def checked(self, pad_id: str) -> ScorePad:
        """Raises Malformed."""
        players = tuple(
            replace(each, name=clean_name(each.name, MAX_NAME), bot=None) for each in self.players
        )
        pad = ScorePad(catalog.load_game(self.game), self.mode, players, self.entries, pad_id)
        pad.sheet()
        return pad


class OldPadFile(msgspec.Struct):
    pad: OldPad


class _Indexed(msgspec.Struct, array_like=True):
    """A line of the index, which saves replaying its game."""

    name: str
    ended: str
    game: str
    mode: str
    players: tuple[Player, ...]
    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    assisted: bool


@dataclass(frozen=True)
class RecordedTry:
    """A first try at a daily garden, as its own record shows it."""

    match_id: str
    person: str
    game: str
    tag: daily.Tag
    rated: bool
    finish: Finish | None

    @classmethod
    def of(cls, match: Match, match_id: str, person: str | None) -> "RecordedTry | None":
        if not person or not (tag := daily.tag_of(match)) or tag.practice:
            return None
        finish = daily.finish_of(match) if match.finished else None
        return cls(match_id, person, match.game.id, tag, not match.assisted, finish)


@dataclass
class Imported:
    """What the rest of the import needs to know of the games so far."""

    ids: set[str] = field(default_factory=set)
    by_digest: dict[str, str] = field(default_factory=dict)  # of each file's text
    tries: list[RecordedTry] = field(default_factory=list)

    def new_id(self, played: Record | None, file_name: str) -> str:
        """The id that a copy of the record would get, so that finishing one cannot count again."""
        match_id = derived_match_id(played) if played else None
        if not match_id or match_id in self.ids:
            match_id = hashlib.sha256(file_name.encode(errors="replace")).hexdigest()[:16]
        self.ids.add(match_id)
        return match_id


def text_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def import_history(
    db: Connection, files: OldFiles, people: OldPeople, progress: Callable[[float], object]
) -> Imported:
    """Oldest first, which is the order in which the old release rated them."""
    folder, imported = files.home / "history", Imported()
    index = _read_index(folder / "index.jsonl")
    names = sorted(path.name for path in folder.glob("*") if _NAME.fullmatch(path.name))
    for count, name in enumerate(names):
        progress(count / len(names))
        path = folder / name
        try:
            if path.suffix == ".box":
                _import_pad(db, files, path, people, imported)
            else:
                _import_record(db, path, index.get(name), people, imported)
        except Refusal:
            files.damaged.append(path)
    return imported


def _import_pad(db: Connection, files: OldFiles, path: Path, people: OldPeople, imported: Imported) -> None:
    if file := files.read(path, OldPadFile):
        pad = file.pad.checked(imported.new_id(None, path.name))
        past = PastGame.of_pad(replace(pad, players=people.seated(pad.players, _ended(path))), _ended(path))
        imported.by_digest[path.stem.partition("-")[2].partition("_")[0]] = past.id
        games.insert(db, past, {"entries": pad.entries})


def _import_record(
    db: Connection, path: Path, indexed: _Indexed | None, people: OldPeople, imported: Imported
) -> None:
    """A damaged record keeps the result that the index has for it. Raises Refusal if that has none."""
    data, ended = record.read_capped(path), _ended(path)
    try:
        played: Record | None = record.loads(data)
    except Refusal:
        if not indexed:
            raise
        played = None
    if played and (not indexed or daily.KEY in played.extra):
        match = catalog.open_match(played)
        past = PastGame.of_match(
            match, imported.new_id(played, path.name), ended, daily=bool(daily.tag_of(match))
        )
        past = replace(past, players=people.seated(past.players, ended), rated=not played.assisted)
        imported.tries += filter(None, [RecordedTry.of(match, past.id, past.players[0].id)])
    else:
        assert indexed
        summary = Summary(
            indexed.sides, indexed.scores, indexed.winners, played_to_the_end=bool(indexed.winners)
        )
        players = people.seated(played.players if played else indexed.players, ended)
        match_id = imported.new_id(played, path.name)
        past = PastGame(match_id, indexed.game, indexed.mode, ended, players, summary, not indexed.assisted)
    imported.by_digest[text_digest(data)] = past.id
    stored = replace(played, match_id=past.id, rated=past.kind == "rated") if played else None
    games.insert(db, past, record.to_json(stored) if stored else None)


def _ended(path: Path) -> datetime:
    try:
        return showable_time(datetime.fromisoformat(path.name.partition("-")[0]).timestamp())
    except ValueError:
        return showable_time(path.stat().st_mtime)


def _read_index(path: Path) -> dict[str, _Indexed]:
    """Its valid lines. The game of any other is replayed."""
    index = {}
    for line in path.read_bytes().splitlines() if path.is_file() else ():
        with contextlib.suppress(ValueError, msgspec.MsgspecError, RecursionError, Malformed):
            entry = msgspec.json.decode(line, type=_Indexed)
            named = all(each.name == clean_name(each.name, MAX_NAME) for each in entry.players)
            sides = _sides(entry.game, entry.mode, len(entry.players))
            if (
                named
                and entry.sides == sides
                and len(entry.scores) == len(sides)
                and set(entry.winners) <= set(range(len(sides)))
            ):
                index[entry.name] = entry
    return index


@functools.cache
def _sides(game_id: str, mode: str, seats: int) -> tuple[tuple[int, ...], ...]:
    game = catalog.load_game(game_id)
    game.check_seats(mode, seats)
    sides: tuple[tuple[int, ...], ...] = game.opening_view(mode, seats).sides
    return sides
