"""Each person's rating in each game. A rated game changes it once, as that game is stored.

A bot always counts at the rating of its rung, so beating a bird means the same on every computer.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

import msgspec

from common import catalog
from common.core.ladder import Ladder, Rung
from common.core.record import Player
from common.profile.rating_model import BOT_SIGMA, ELO, NEWCOMER_SIGMA, Skill, rate
from common.profile.results import PastGame, Summary

_FIRST_OPPONENT = "easy"  # a newcomer begins at its rating
_CHARTED = 40  # games
_JUST_LOST_TO = """
    SELECT other.bot
    FROM (SELECT number, seat FROM ratings WHERE person = ? AND game = ? ORDER BY number DESC LIMIT 1)
    JOIN seats AS own USING (number, seat) JOIN seats AS other USING (number)
    WHERE NOT own.won AND other.side != own.side AND other.bot IS NOT NULL
"""


@dataclass(frozen=True)
class Rating:
    """One person's standing in one game, from their rated games."""

    mean: float
    games: int
    recent: Sequence[int]  # the rating before each of the latest games, the oldest first
    against: Mapping[str, tuple[int, int]]  # by bot level: outright wins, and games without a partner
    just_lost_to: Collection[str]  # the levels of the bots in their latest rated game, if they lost it

    @property
    def points(self) -> int:
        return round(self.mean)

    def record(self, rung: Rung) -> tuple[int, int]:
        return self.against.get(rung.level, (0, 0))

    def beat(self, rung: Rung) -> bool:
        return self.record(rung)[0] > 0

    def highest(self, ladder: Ladder) -> Rung | None:
        """The strongest bird that they have beaten."""
        return next((rung for rung in reversed(ladder) if self.beat(rung)), None)

    def next_opponent(self, ladder: Ladder) -> Rung:
        """The bird for the most even game, but none beyond one that they have just, or only, lost to."""
        above = ladder[ladder.index(top) + 1 :] if (top := self.highest(ladder)) else ladder
        limit = next((rung for rung in above if self.record(rung)[1]), ladder[-1])
        latest = next((rung for rung in reversed(ladder) if rung.level in self.just_lost_to), limit)
        allowed = ladder[: min(ladder.index(limit), ladder.index(latest)) + 1]
        return min(allowed, key=lambda rung: abs(rung.rating - self.mean))

    def chance(self, rung: Rung) -> float:
        return 1 / (1 + math.exp(min((rung.rating - self.mean) / ELO, 50)))


def load(db: Connection, person_id: str, game_id: str) -> Rating:
    key = person_id, game_id
    skill, games = _latest(db, *key)
    recent = db.execute(
        "SELECT mean_before FROM ratings WHERE person = ? AND game = ? ORDER BY number DESC LIMIT ?",
        (*key, _CHARTED),
    ).fetchall()
    met = db.execute(
        "SELECT opponent, wins_outright, games_alone FROM meetings "
        "WHERE player = ? AND game = ? AND kind = 'rated'",
        key,
    )
    against = {opponent: (wins, count) for opponent, wins, count in met}
    lost_to = {level for (level,) in db.execute(_JUST_LOST_TO, key)}
    return Rating(skill.mean, games, [round(mean) for (mean,) in reversed(recent)], against, lost_to)


def rate_game(db: Connection, number: int, past: PastGame) -> None:
    """Change the ratings by a rated game that has just been stored under this number.

    A solo game changes none. Nor does one in which a person sat twice, or a bot that has no rung.
    """
    levels = _levels(past.game)
    people = [player.id for player in past.players if player.id]
    unknown_bot = any(player.bot and player.bot not in levels for player in past.players)
    if not people or len(set(people)) < len(people) or unknown_bot or not all(past.summary.sides):
        return

    def standing(player: Player) -> tuple[Skill, int]:
        return (Skill(levels[player.bot], BOT_SIGMA), 0) if player.bot else _latest(db, player.id, past.game)

    before, counts = zip(*map(standing, past.players), strict=True)
    after = rate(before, past.summary.sides, past.summary.ranks())
    db.executemany(
        "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (number, seat, player.id, past.game, counts[seat] + 1, *before[seat], *after[seat])
            for seat, player in enumerate(past.players)
        ],
    )


def rate_again(db: Connection, person_id: str) -> None:
    """Go through one person's rated games in order, as after a merge. Nobody else's rating changes."""
    db.execute(
        """
        UPDATE ratings SET person = NULL WHERE person = :id AND number IN
            (SELECT number FROM ratings WHERE person = :id GROUP BY number HAVING count(*) > 1)
        """,
        {"id": person_id},
    )
    played = db.execute(
        "SELECT number, seat, ratings.game, summary FROM ratings JOIN games USING (number) "
        "WHERE person = ? ORDER BY number",
        (person_id,),
    ).fetchall()
    standing: dict[str, tuple[Skill, int]] = {}
    for number, seat, game_id, text in played:
        skill, games = standing.get(game_id, (newcomer(game_id), 0))
        rows = db.execute(
            "SELECT mean_before, sigma_before FROM ratings WHERE number = ? ORDER BY seat", (number,)
        )
        before = [skill if other == seat else Skill(*row) for other, row in enumerate(rows)]
        summary = msgspec.json.decode(text, type=Summary)
        after = rate(before, summary.sides, summary.ranks())[seat]
        standing[game_id] = after, games + 1
        db.execute(
            "UPDATE ratings SET games = ?, mean_before = ?, sigma_before = ?, mean = ?, sigma = ? "
            "WHERE number = ? AND seat = ?",
            (games + 1, *skill, *after, number, seat),
        )


def _latest(db: Connection, person_id: str | None, game_id: str) -> tuple[Skill, int]:
    """A person's skill and their number of rated games. Somebody who is not listed counts as a newcomer."""
    row = db.execute(
        "SELECT mean, sigma, games FROM ratings WHERE person = ? AND game = ? ORDER BY number DESC LIMIT 1",
        (person_id, game_id),
    ).fetchone()
    return (Skill(*row[:2]), row[2]) if row else (newcomer(game_id), 0)


def newcomer(game_id: str) -> Skill:
    return Skill(_levels(game_id)[_FIRST_OPPONENT], NEWCOMER_SIGMA)


def _levels(game_id: str) -> dict[str, int]:
    return {rung.level: rung.rating for rung in catalog.load_game(game_id).ladder}
