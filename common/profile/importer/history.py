"""Importing the old history: a file for each game, named after the time it ended and a digest of its text."""

import contextlib
import functools
import hashlib
import json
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
from common.profile.importer.files import Figure, OldFiles, read_bytes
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
    scores: tuple[Figure, ...]
    winners: tuple[int, ...]
    assisted: bool
    score_pad: bool = False

    def as_past_game(self, match_id: str, ended: datetime, *, daily: bool = False) -> PastGame:
        finished, rated = bool(self.winners), not (self.assisted or self.score_pad)
        summary = Summary(
            self.sides,
            self.scores,
            self.winners,
            played_to_the_end=finished,
            daily=daily,
            score_pad=self.score_pad,
        )
        return PastGame(match_id, self.game, self.mode, ended, self.players, summary, rated)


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
            if indexed := index.get(name):  # its result is kept, without the moves
                past = indexed.as_past_game(imported.new_id(None, name), _ended(path))
                games.insert(db, replace(past, players=people.seated(past.players, past.ended)), None)
    return imported


def _import_pad(db: Connection, files: OldFiles, path: Path, people: OldPeople, imported: Imported) -> None:
    """Raises Refusal."""
    if not (file := files.read(path, OldPadFile)):
        raise Malformed("the record is empty")
    pad = file.pad.checked(imported.new_id(None, path.name))
    past = PastGame.of_pad(replace(pad, players=people.seated(pad.players, _ended(path))), _ended(path))
    imported.by_digest[path.stem.partition("-")[2].partition("_")[0]] = past.id
    games.insert(db, past, {"entries": pad.entries})


def _import_record(
    db: Connection, path: Path, indexed: _Indexed | None, people: OldPeople, imported: Imported
) -> None:
    """It is replayed only if it was abandoned, or the index lacks its result. Raises Refusal."""
    data, ended = read_bytes(path, record.MAX_BYTES + 1), _ended(path)
    played = record.loads(data)
    opening = catalog.open_match(replace(played, moves=())) if daily.KEY in played.extra else None
    is_daily = bool(opening and daily.tag_of(opening))
    if indexed and indexed.winners and len(indexed.players) == len(played.players):
        past = indexed.as_past_game(imported.new_id(played, path.name), ended, daily=is_daily)
    else:
        match = catalog.open_match(played)
        match.rated = not played.assisted
        past = PastGame.of_match(match, imported.new_id(played, path.name), ended, daily=is_daily)
    past = replace(past, players=people.seated(played.players, ended))
    if opening and (first_try := RecordedTry.of(opening, past.id, past.players[0].id)):
        imported.tries.append(replace(first_try, finish=_daily_finish(past.summary)))
    imported.by_digest[text_digest(data)] = past.id
    games.insert(db, past, record.to_json(replace(played, match_id=past.id, rated=past.kind == "rated")))


def _daily_finish(summary: Summary) -> Finish | None:
    scores = list(summary.scores)
    return Finish(scores.pop(summary.side_of(0)), max(scores)) if summary.played_to_the_end else None


def _ended(path: Path) -> datetime:
    try:
        return showable_time(datetime.fromisoformat(path.name.partition("-")[0]).timestamp())
    except ValueError:
        return showable_time(path.stat().st_mtime)


def _read_index(path: Path) -> dict[str, _Indexed]:
    """Its valid lines. The game of any other is replayed."""
    index = {}
    data = read_bytes(path, -1)
    for line in data.decode(json.detect_encoding(data), "replace").split("\n"):
        with contextlib.suppress(ValueError, msgspec.MsgspecError, RecursionError, Malformed):
            entry = msgspec.json.decode(line, type=_Indexed)
            texts = (text for each in entry.players for text in (each.name, each.bot or ""))
            named = all(text == clean_name(text, MAX_NAME) for text in texts)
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
