"""A player's results in one game. A `player` here is a person's id or a bot's level."""

from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from common.profile import facts, games
from common.profile.results import Kind, PastGame

COUNTED: tuple[Kind, ...] = ("rated", "casual")  # an abandoned game has no result
LATEST = 30  # games
LATEST_SEATS = (
    "SELECT number, seat, side, won, score FROM seats "
    "WHERE player = ? AND of_game = ? AND of_kind = ? AND counted ORDER BY number DESC LIMIT ?"
)
_LOOKED_AT = "game last looked at"
_OWN = "player = :player AND game = :game AND (:kind IS NULL OR kind = :kind)"
_SUMS = "coalesce(sum(games), 0), coalesce(sum(wins), 0), max(best), 1.0 * sum(points) / sum(scored)"


class Seating(NamedTuple):
    """A kind of table. Scores differ with both the mode and the number of players."""

    mode: str
    seats: int


class Tally(NamedTuple):
    games: int
    wins: int  # a shared win counts for each
    best: int | None  # None if no game was played to the end
    average: float | None


class Played(NamedTuple):
    """A past game, as one of its players had it."""

    past: PastGame
    seat: int
    side: int
    won: bool
    score: int | None  # only if they played to the end

    @property
    def seating(self) -> Seating:
        return Seating(self.past.mode, len(self.past.players))


@dataclass(frozen=True)
class Results:
    total: Tally
    seatings: dict[Seating, Tally]  # the most played first
    latest: list[Played]  # the newest first


def load(db: Connection, player: str, game_id: str, kind: Kind | None = None) -> Results:
    """Of rated or of casual games, or else of both."""
    values = {"player": player, "game": game_id, "kind": kind}
    total = db.execute(f"SELECT {_SUMS} FROM totals WHERE {_OWN}", values).fetchone()
    seatings = db.execute(
        f"SELECT mode, size, {_SUMS} FROM totals WHERE {_OWN} GROUP BY 1, 2 ORDER BY 3 DESC", values
    )
    return Results(
        Tally(*total),
        {Seating(mode, size): Tally(*sums) for mode, size, *sums in seatings},
        latest(db, player, game_id, [kind] if kind else COUNTED),
    )


def opponents(db: Connection, player: str, game_id: str, kind: Kind | None = None) -> dict[str, Tally]:
    """The player's own figures against each opponent, the most met first."""
    query = f"SELECT opponent, {_SUMS} FROM meetings WHERE {_OWN} GROUP BY 1 ORDER BY 2 DESC"
    rows = db.execute(query, {"player": player, "game": game_id, "kind": kind})
    return {opponent: Tally(*sums) for opponent, *sums in rows}


def latest(db: Connection, player: str, game_id: str, kinds: Sequence[Kind] = COUNTED) -> list[Played]:
    """The newest first."""
    rows = [row for kind in kinds for row in db.execute(LATEST_SEATS, (player, game_id, kind, LATEST))]
    return [
        Played(games.load(db, number), seat, side, bool(won), score)
        for number, seat, side, won, score in sorted(rows, reverse=True)[:LATEST]
    ]


def last_game(db: Connection, player: str) -> str | None:
    """The id of the game that they played last, or of the one that their page has shown since."""
    query = "SELECT of_game FROM seats WHERE player = ? ORDER BY number DESC LIMIT 1"
    row = db.execute(query, (player,)).fetchone()
    whose, number, game_id = facts.get(db, _LOOKED_AT, (None, None, None))
    looked_at: str | None = game_id if (whose, number) == (player, _last_number(db, player)) else None
    return looked_at or (row[0] if row else None)


def note_looked_at(db: Connection, player: str, game_id: str) -> None:
    facts.put(db, _LOOKED_AT, (player, _last_number(db, player), game_id))


def _last_number(db: Connection, player: str) -> int | None:
    number: int | None = db.execute("SELECT max(number) FROM seats WHERE player = ?", (player,)).fetchone()[0]
    return number
