"""A player's costliest habits: each notable loss is put down to the move's weightiest fault."""

import contextlib
import hashlib
import json
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from common import catalog
from common.core.errors import Refusal
from common.core.match import Match
from common.core.record import Record
from common.features.review import judging
from common.features.review.judging import NOTABLE, Verdict
from common.profile import games, people
from common.profile.people import People
from common.profile.results import KINDS

HABITS_SHOWN = 2
RECENT_GAMES = 5  # with the one under review
_SEARCHED = 50  # games of each kind; those from the score pad have no moves to judge


class Mistake(NamedTuple):
    habit: str
    loss: float


class Earlier(NamedTuple):
    """One of a player's past games."""

    key: str
    record: Record
    seat: int
    mistakes: list[Mistake] | None  # None until it has been judged


class Cost(NamedTuple):
    habit: str
    points: float
    moves: int


def mistakes_of(verdicts: Iterable[Verdict]) -> list[Mistake]:
    return [
        Mistake(each.faults[0].habit, each.loss) for each in verdicts if each.faults and each.loss >= NOTABLE
    ]


def costliest_habits(made: Iterable[Mistake]) -> list[Cost]:
    losses = defaultdict[str, list[float]](list)
    for mistake in made:
        losses[mistake.habit].append(mistake.loss)
    costs = (Cost(habit, round(sum(each), 2), len(each)) for habit, each in losses.items())
    return sorted(costs, key=lambda cost: (-cost.points, cost.habit))[:HABITS_SHOWN]


def moves_key(record: Record, seat: int) -> str:
    """Names one seat's moves in a game, whatever the players are called."""
    text = json.dumps([record.game, record.mode, record.deal, record.moves, seat], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def earlier_games(db: Connection, record: Record, seat: int) -> list[Earlier]:
    """The newest other games of this kind that the same person, or level of bot, played to the end."""
    player = record.players[seat].bot or people.resolve(db, record.players[seat].id)
    return recent_games(db, player, record.game, RECENT_GAMES - 1, but=moves_key(record, seat))


def recent_games(
    db: Connection, player: str | None, game_id: str, count: int = RECENT_GAMES, *, but: str = ""
) -> list[Earlier]:
    """The newest games that a person or a level of bot played to the end, `but` for the one with that key."""
    load_coaching = catalog.load_game(game_id).load_coaching
    habits = load_coaching().HABITS if load_coaching else {}
    query = (
        "SELECT number, seat FROM seats WHERE player = ? AND of_game = ? AND of_kind = ? "
        "AND counted AND score IS NOT NULL ORDER BY number DESC LIMIT ?"
    )
    rows = [row for kind in KINDS for row in db.execute(query, (player, game_id, kind, _SEARCHED))]
    found: dict[str, Earlier] = {}
    for number, seat in sorted(rows, reverse=True):
        with contextlib.suppress(Refusal):  # the history's own page says what is wrong with it
            played = games.load_content(db, games.load(db, number).with_former_players(), People())
            if isinstance(played, Record) and (key := moves_key(played, seat)) != but:
                found[key] = Earlier(key, played, seat, _stored(db, key, habits))
        if len(found) == count:
            break
    return list(found.values())


def judge_games(earlier: Sequence[Earlier]) -> dict[str, list[Mistake]]:
    """The mistakes of each game, by its key. It judges those that are not known yet, which takes seconds."""
    found = {}
    for each in earlier:
        with contextlib.suppress(Refusal):
            found[each.key] = (
                _judge(catalog.open_match(each.record), each.seat) if each.mistakes is None else each.mistakes
            )
    return found


def store(db: Connection, mistakes: Mapping[str, Sequence[Mistake]]) -> None:
    db.executemany(
        "REPLACE INTO habits VALUES (?, ?)", [(key, json.dumps(made)) for key, made in mistakes.items()]
    )


def _stored(db: Connection, key: str, habits: Container[str]) -> list[Mistake] | None:
    """A game's stored mistakes. None if there are none, or if they name a habit that no longer exists."""
    row = db.execute("SELECT mistakes FROM habits WHERE key = ?", (key,)).fetchone()
    made = [Mistake(*each) for each in json.loads(row[0])] if row else None
    return made if made is not None and all(each.habit in habits for each in made) else None


def _judge(match: Match, seat: int) -> list[Mistake]:
    own = (each for each in judging.decisions(match) if each.move.seat == seat)
    return mistakes_of(judging.judge(match.game.id, each.view, each.move, then=each.then) for each in own)
