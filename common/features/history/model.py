"""Reading the past games a screenful at a time, and each player's statistics."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from common.core.budget import LEVELS
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.core.record import Record
from common.core.scorepad import ScorePad
from common.profile import games
from common.profile.people import People
from common.profile.results import KINDS, Kind, PastGame
from common.saves.files import showable_time

_CHARTED = 30
_FILTER = "(:game IS NULL OR game = :game) AND (:kind IS NULL OR kind = :kind)"
_NEWEST_FIRST = "ORDER BY ended DESC, number DESC"
_SUMS = "sum(games), sum(wins), max(best), 1.0 * sum(points) / sum(scored)"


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
    any_games: bool  # whatever the filter


class Opened(NamedTuple):
    past: PastGame
    content: Record | ScorePad | Phrase  # or what is wrong with it


class Tally(NamedTuple):
    games: int
    wins: int  # a shared win counts for each
    best: int | None  # None if no game was played to the end
    average: float | None


class Score(NamedTuple):
    ended: datetime
    points: int
    won: bool


@dataclass(frozen=True)
class Statistics:
    """A `player` here is a person's id or a bot's level."""

    players: list[tuple[str, int]]  # with their games; people first, and whoever has played most
    player: str | None  # whose the figures below are
    total: Tally
    recent: list[Score]  # the oldest first
    modes: dict[tuple[str, int], Tally]  # by mode and number of players, since scores differ with both
    opponents: dict[str, Tally]


def stretch(db: Connection, shown: Filter, first: int, count: int) -> Stretch:
    tallied = db.execute("SELECT game, kind, games FROM game_counts WHERE games").fetchall()
    counts = {
        kind: sum(n for game, each, n in tallied if each == kind and shown.game in (None, game))
        for kind in KINDS
    }
    rows = {
        place: games.load(db, number) for place, number in enumerate(_numbers(db, shown, first, count), first)
    }
    return Stretch(counts, counts[shown.kind] if shown.kind else sum(counts.values()), rows, bool(tallied))


def open_game(db: Connection, shown: Filter, place: int, people: People) -> Opened | None:
    """The game at this place in the list, or the last one if the list has shrunk."""
    numbers = _numbers(db, shown, place, 1) or _numbers(db, shown, 0, place)[-1:]
    if not numbers:
        return None
    past = games.load(db, numbers[0])
    try:
        return Opened(past, games.load_content(db, past, people))
    except Refusal as refusal:
        return Opened(past, refusal.phrase)


def every_game(db: Connection) -> Iterator[PastGame]:
    """The newest first."""
    for (number,) in db.execute(f"SELECT number FROM games {_NEWEST_FIRST}").fetchall():
        yield games.load(db, number)


def statistics(db: Connection, shown: Filter, player: str | None) -> Statistics:
    """The figures of this player, or else of the first."""
    of_game = "game = :game" if shown.game else "true"  # SQLite uses no index for a condition with OR
    players = db.execute(
        f"SELECT player, sum(games) FROM totals WHERE {of_game} AND {_FILTER} GROUP BY player",
        shown._asdict(),
    ).fetchall()
    players.sort(key=lambda each: (each[0] in LEVELS, -each[1]))
    if player not in dict(players):
        player = players[0][0] if players else None
    values, own = shown._asdict() | {"player": player}, f"player = :player AND {_FILTER}"
    total = db.execute(f"SELECT {_SUMS} FROM totals WHERE {own}", values).fetchone()
    modes = db.execute(
        f"SELECT mode, size, {_SUMS} FROM totals WHERE {own} GROUP BY 1, 2 ORDER BY 3 DESC", values
    )
    met = db.execute(f"SELECT opponent, {_SUMS} FROM meetings WHERE {own} GROUP BY 1 ORDER BY 2 DESC", values)
    recent = db.execute(
        f"SELECT ended, score, won FROM seats JOIN games USING (number) "
        f"WHERE {own} AND counted AND score IS NOT NULL ORDER BY seats.number DESC LIMIT {_CHARTED}",
        values,
    ).fetchall()
    return Statistics(
        players,
        player,
        Tally(*total),
        [Score(showable_time(ended), score, bool(won)) for ended, score, won in reversed(recent)],
        {(mode, size): Tally(*sums) for mode, size, *sums in modes},
        {opponent: Tally(*sums) for opponent, *sums in met},
    )


def _numbers(db: Connection, shown: Filter, first: int, count: int) -> list[int]:
    query = f"SELECT number FROM games WHERE {_FILTER} {_NEWEST_FIRST} LIMIT :count OFFSET :first"
    return [number for (number,) in db.execute(query, shown._asdict() | {"first": first, "count": count})]
