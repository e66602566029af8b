"""Reading the past games a screenful at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.core.record import Record
from common.core.scorepad import ScorePad
from common.profile import games
from common.profile.people import People
from common.profile.results import KINDS, Kind, PastGame

_FILTER = "(:game IS NULL OR game = :game) AND (:kind IS NULL OR kind = :kind)"
_NEWEST_FIRST = "ORDER BY ended DESC, number DESC"


class Filter(NamedTuple):
    """Which games to show. None means all."""

    game: str | None = None
    kind: Kind | None = None


@dataclass(frozen=True)
class Stretch:
    """Some neighbouring rows of the list, which has the newest game first."""

    counts: dict[Kind, int]  # whatever kind is shown
    total: int
    rows: dict[int, PastGame]  # by their place in the list
    played: set[str]  # the games of which there is a past one, whatever the filter


class Opened(NamedTuple):
    past: PastGame
    content: Record | ScorePad | Phrase  # or what is wrong with it


def stretch(db: Connection, shown: Filter, first: int, count: int) -> Stretch:
    tallied = db.execute("SELECT game, kind, games FROM game_counts WHERE games").fetchall()
    counts = {
        kind: sum(n for game, each, n in tallied if each == kind and shown.game in (None, game))
        for kind in KINDS
    }
    rows = {
        place: games.load(db, number) for place, number in enumerate(_numbers(db, shown, first, count), first)
    }
    total = counts[shown.kind] if shown.kind else sum(counts.values())
    return Stretch(counts, total, rows, {game for game, _kind, _count in tallied})


def open_game(db: Connection, shown: Filter, place: int, people: People) -> Opened | None:
    """The game at this place in the list, or the last one if the list has shrunk."""
    numbers = _numbers(db, shown, place, 1) or _numbers(db, shown, 0, place)[-1:]
    return read_content(db, games.load(db, numbers[0]), people) if numbers else None


def read_content(db: Connection, past: PastGame, people: People) -> Opened:
    try:
        return Opened(past, games.load_content(db, past.with_former_players(), people))
    except Refusal as refusal:
        return Opened(past, refusal.phrase)


def every_game(db: Connection) -> Iterator[PastGame]:
    """The newest first."""
    for (number,) in db.execute(f"SELECT number FROM games {_NEWEST_FIRST}").fetchall():
        yield games.load(db, number)


def _numbers(db: Connection, shown: Filter, first: int, count: int) -> list[int]:
    query = f"SELECT number FROM games WHERE {_FILTER} {_NEWEST_FIRST} LIMIT :count OFFSET :first"
    return [number for (number,) in db.execute(query, shown._asdict() | {"first": first, "count": count})]
