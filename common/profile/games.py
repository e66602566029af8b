"""Storing games as they begin and end, and reading them back."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection

import msgspec

from common import catalog
from common.core import daily, record
from common.core.errors import Malformed
from common.core.game import Json
from common.core.match import derived_match_id
from common.core.record import Player, Record
from common.core.scorepad import ScorePad
from common.profile import people, ratings, totals
from common.profile.people import People
from common.profile.results import PastGame, Summary
from common.saves.files import showable_time


def begin(db: Connection, played: Record) -> None:
    """List a game's new people, and note their deal and any daily first try. Doing so twice is harmless."""
    players = people.register(db, played.players)
    _note_deal(db, players, played.game, played.seed)
    match = catalog.open_match(replace(played, moves=(), resigned=()))
    if (tag := daily.tag_of(match)) and not tag.practice and players[0].id:
        db.execute(
            """
            INSERT OR IGNORE INTO daily_tries (match_id, person, game, day, late, rated)
            SELECT :id, :person, :game, :day, :late, :rated
            WHERE NOT EXISTS
                (SELECT 1 FROM daily_tries WHERE person = :person AND day = :day AND game = :game)
            """,
            {
                "id": played.match_id or derived_match_id(played),
                "person": players[0].id,
                "game": played.game,
                "day": tag.date.isoformat(),
                "late": tag.late,
                "rated": played.rated,
            },
        )


def finish(db: Connection, played: Record, ended: datetime) -> None:
    """Store a game that is over or abandoned, with all that follows from it. A game gets one result only."""
    match, match_id = catalog.open_match(played), played.match_id or derived_match_id(played)
    stored = db.execute("SELECT kind FROM games WHERE id = ?", (match_id,)).fetchone()
    if stored and stored[0] != "abandoned":
        return
    begin(db, played)
    if tag := daily.tag_of(match):
        # Two windows may each have begun a first try. The profile has kept only one of them.
        match.rated &= bool(
            db.execute("SELECT 1 FROM daily_tries WHERE match_id = ?", (match_id,)).fetchone()
        )
        if match.finished and not tag.practice:
            db.execute(
                "UPDATE daily_tries SET score = ?, rival = ? WHERE match_id = ? AND score IS NULL",
                (*daily.finish_of(match), match_id),
            )
    if played.moves:
        delete(db, match_id)
        insert(db, PastGame.of_match(match, match_id, ended, daily=bool(tag)), record.to_json(match.record()))


def insert(db: Connection, past: PastGame, content: Json | None) -> None:
    """Add a game that the profile lacks. `content` is its record, or the entries of its score pad."""
    past = replace(past, players=people.register(db, past.players))
    counts = bool(past.summary.winners) and not past.summary.played_on
    people_met = sum(not player.bot for player in past.players) > 1
    _note_deal(db, past.players, past.game, content.get("seed") if content else None)
    number = db.execute(
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(past.id, past.game, past.mode, len(past.players), int(past.ended.timestamp()), past.kind),
            *(counts and people_met, msgspec.json.encode(past.summary).decode()),
        ),
    ).lastrowid
    assert number
    if content is not None:
        data = json.dumps(
            {key: value for key, value in content.items() if key != "players"}, separators=(",", ":")
        )
        db.execute("INSERT INTO records VALUES (?, ?)", (number, zlib.compress(data.encode())))
    for seat in range(len(past.players)):
        _insert_seat(db, number, past, seat, counted=counts)
    totals.count_each_player_once(db, number)
    if past.kind == "rated":
        ratings.rate_game(db, number, past)
        _note_achievements(db, number, past)
    totals.add_game(db, number)


def delete(db: Connection, match_id: str) -> None:
    """Remove a casual or abandoned game. A rated one stays, since ratings rest on it."""
    players = db.execute(
        "SELECT player FROM games JOIN seats USING (number) WHERE id = ? AND kind != 'rated' AND counted",
        (match_id,),
    ).fetchall()
    db.execute("DELETE FROM games WHERE id = ? AND kind != 'rated'", (match_id,))
    totals.recount(db, [player for (player,) in players])


def load(db: Connection, number: int) -> PastGame:
    """A stored game. Its people have only their ids; `People.as_now` gives them their names."""
    query = "SELECT id, game, mode, ended, kind, summary FROM games WHERE number = ?"
    match_id, game, mode, ended, kind, summary = db.execute(query, (number,)).fetchone()
    seats = db.execute(
        "SELECT name, bot, emblem, person FROM seats WHERE number = ? ORDER BY seat", (number,)
    )
    players = tuple(Player(*row) for row in seats)
    summary = msgspec.json.decode(summary, type=Summary)
    return PastGame(match_id, game, mode, showable_time(ended), players, summary, kind == "rated")


def load_content(db: Connection, past: PastGame, listed: People) -> Record | ScorePad:
    """The record or the score pad of a stored game, with people's present names. Raises Malformed."""
    row = db.execute("SELECT data FROM games JOIN records USING (number) WHERE id = ?", (past.id,)).fetchone()
    try:
        content = json.loads(zlib.decompress(row[0] if row else b""))
    except zlib.error as error:
        raise Malformed("the moves of this game are lost; only its result is left") from error
    players = listed.as_now(past.players)
    if past.summary.score_pad:
        return ScorePad(catalog.load_game(past.game), past.mode, players, content["entries"], past.id)
    return replace(record.from_json(content | {"players": []}), players=players)


def _note_deal(db: Connection, players: Sequence[Player], game_id: str, seed: int | None) -> None:
    rows = [(player.id, game_id, str(seed)) for player in players if player.id and seed is not None]
    db.executemany("INSERT OR IGNORE INTO seen_deals VALUES (?, ?, ?)", rows)


def _insert_seat(db: Connection, number: int, past: PastGame, seat: int, *, counted: bool) -> None:
    (player,), summary = people.without_names([past.players[seat]]), past.summary
    side = summary.side_of(seat)
    alone = len(summary.sides[side]) == 1
    score = summary.scores[side] if summary.played_to_the_end and seat not in summary.resigned else None
    db.execute(
        "INSERT INTO seats "
        "(number, seat, side, person, bot, name, emblem, counted, won, alone, won_outright, score, "
        "of_game, of_kind) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(number, seat, side, player.id, player.bot, player.name, player.emblem, counted),
            *(side in summary.winners, alone, alone and summary.winners == (side,), score),
            *(past.game, past.kind),
        ),
    )


def _note_achievements(db: Connection, number: int, past: PastGame) -> None:
    """Mark each personal best and each new rung. The totals must not hold this game yet."""
    ladder, levels = catalog.load_game(past.game).ladder, {player.bot for player in past.players}
    seats = db.execute(
        "SELECT seat, person, score, won_outright FROM seats "
        "WHERE number = ? AND counted AND person IS NOT NULL",
        (number,),
    ).fetchall()
    for seat, person, score, won_outright in seats:
        (best,) = db.execute(
            "SELECT max(best) FROM totals "
            "WHERE player = ? AND game = ? AND kind = 'rated' AND mode = ? AND size = ?",
            (person, past.game, past.mode, len(past.players)),
        ).fetchone()
        rung = (
            next((each for each in reversed(ladder) if each.level in levels), None) if won_outright else None
        )
        highest = rung and ratings.load(db, person, past.game).highest(ladder)
        climbed = rung and not (highest and highest.rating >= rung.rating)
        db.execute(
            "UPDATE seats SET new_best = ?, new_rung = ? WHERE number = ? AND seat = ?",
            (
                None not in (best, score) and score > best,
                rung.level if rung and climbed else None,
                number,
                seat,
            ),
        )
