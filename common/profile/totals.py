"""Keeping the running sums in `totals`, `standings` and `meetings` equal to what the `seats` table says.

A `player` here is a person's id or a bot's level.
"""

from collections.abc import Iterable
from sqlite3 import Connection

_ADD = """
    games = games + excluded.games, wins = wins + excluded.wins, scored = scored + excluded.scored,
    points = points + excluded.points,
    best = max(coalesce(best, excluded.best), coalesce(excluded.best, best))
"""
_SUMS = "count(*), sum(won), count(score), coalesce(sum(score), 0), max(score)"
_TOTALS = f"""
    INSERT INTO totals
    SELECT player, game, kind, mode, size, in_standings, {_SUMS}
    FROM seats AS own JOIN games USING (number) WHERE counted AND {{which}} GROUP BY 1, 2, 3, 4, 5, 6
    ON CONFLICT (player, game, kind, mode, size, in_standings) DO UPDATE SET {_ADD}
"""
_STANDINGS = f"""
    INSERT INTO standings
    SELECT player, game, {_SUMS}
    FROM seats AS own JOIN games USING (number) WHERE counted AND in_standings AND {{which}} GROUP BY 1, 2
    ON CONFLICT (player, game) DO UPDATE SET {_ADD}
"""
_MEETINGS = f"""
    INSERT INTO meetings
    SELECT player, game, kind, opponent, {_SUMS}, sum(alone), sum(won_outright)
    FROM (
        SELECT DISTINCT own.number, own.player, other.player AS opponent,
            own.won, own.score, own.alone, own.won_outright
        FROM seats AS own JOIN seats AS other USING (number)
        WHERE own.counted AND other.side != own.side AND other.player != own.player AND {{which}}
    ) JOIN games USING (number) WHERE true GROUP BY 1, 2, 3, 4
    ON CONFLICT (player, game, kind, opponent) DO UPDATE SET {_ADD},
        games_alone = games_alone + excluded.games_alone,
        wins_outright = wins_outright + excluded.wins_outright
"""


def add_game(db: Connection, number: int) -> None:
    for query in (_TOTALS, _STANDINGS, _MEETINGS):
        db.execute(query.format(which="own.number = ?"), (number,))


def recount(db: Connection, players: Iterable[str]) -> None:
    """Add up these players' games anew, after some were deleted or changed hands."""
    for player in set(players):
        db.execute("DELETE FROM totals WHERE player = ?", (player,))
        db.execute("DELETE FROM standings WHERE player = ?", (player,))
        db.execute("DELETE FROM meetings WHERE ? IN (player, opponent)", (player,))
        for query in (_TOTALS, _STANDINGS, _MEETINGS):
            db.execute(query.format(which="own.player = ?"), (player,))
        db.execute(_MEETINGS.format(which="other.player = ?"), (player,))


def count_each_player_once(db: Connection, number: int) -> None:
    """Of the seats that one player had in a game, let only one count. No person wins against themselves."""
    db.execute(
        """
        UPDATE seats SET counted = player IS NOT NULL AND seat = (
            SELECT seat FROM seats AS twin WHERE twin.number = :number AND twin.player = seats.player
            ORDER BY iif(bot IS NULL, won, NOT won), score DESC, seat LIMIT 1
        )
        WHERE number = :number AND counted
        """,
        {"number": number},
    )
