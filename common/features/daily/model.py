"""A person's first tries at the daily garden, the birds' games, and what a day's deal is for them."""

import contextlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection

from common.core import record
from common.core.daily import Deal, Finish, Tag, finish_of
from common.core.errors import Refusal
from common.core.match import Match
from common.core.record import Player, Record
from common.features.daily import marks, streaks
from common.features.daily.marks import Marks
from common.profile import games
from common.profile.people import People, Person
from common.saves.slots import Slot, all_slots
from common.session.names import default_name


@dataclass(frozen=True)
class Try:
    match_id: str
    day: date
    late: bool
    rated: bool
    finish: Finish | None
    waiting: Slot | None  # where it can be taken up again, even if it has been put away


@dataclass(frozen=True)
class BirdGame:
    deal: Deal
    level: str
    finish: Finish
    moves: tuple[object, ...]  # as a record has them


@dataclass(frozen=True)
class Calendar:
    """One person's month, and their streaks."""

    person: Person
    tries: dict[tuple[str, date], Try]  # by game and day
    pars: dict[tuple[str, date], Finish]
    birds: dict[tuple[str, date, str], Finish]  # by game, day and level
    days: frozenset[date]  # those of the month that were played, and the nearest such day on either side
    streaks: list[tuple[date, date]]  # the first and last day of each
    longest_streak: int

    def first_try(self, deal: Deal) -> Try | None:
        return self.tries.get(deal.key)

    def par(self, deal: Deal) -> Finish | None:
        return self.pars.get(deal.key)

    def marks(self, deal: Deal) -> Marks:
        known = (level for level in marks.levels(deal) if (*deal.key, level) in self.birds)
        return marks.marks_of(deal, {level: self.birds[*deal.key, level] for level in known}, self.par(deal))

    def reached_par(self, deal: Deal) -> bool:
        """Whether the first try was rated, and did as well as par."""
        first, par = self.first_try(deal), self.par(deal)
        return bool(first and first.finish and first.rated and par and first.finish.lead >= par.lead)

    def streak(self, day: date) -> int:
        return streaks.length(self.streaks, day)


def load(db: Connection, person: Person, day: date) -> Calendar:
    """The month that this day is in."""
    month = {"person": person.id, "first": day.replace(day=1).isoformat(), "last": f"{day:%Y-%m}-31"}
    tries = _tries(db, month)
    pars = db.execute(
        "SELECT game, day, score, rival FROM daily_pars WHERE day BETWEEN :first AND :last", month
    )
    birds = db.execute(
        "SELECT game, day, level, score, rival FROM daily_birds WHERE day BETWEEN :first AND :last", month
    )
    beyond = db.execute(
        "SELECT (SELECT max(day) FROM daily_tries WHERE person = :person AND day < :first), "
        "(SELECT min(day) FROM daily_tries WHERE person = :person AND day > :last)",
        month,
    ).fetchone()
    days = {played for _game, played in tries} | set(map(date.fromisoformat, filter(None, beyond)))
    runs = streaks.load(db, person.id)
    return Calendar(
        person,
        tries,
        {(game, date.fromisoformat(text)): Finish(score, rival) for game, text, score, rival in pars},
        {(game, date.fromisoformat(text), level): Finish(*end) for game, text, level, *end in birds},
        frozenset(each for each in days if streaks.FIRST_DAY <= each <= streaks.LAST_DAY),
        runs,
        streaks.longest(runs),
    )


def keep_bird_game(db: Connection, played: BirdGame) -> None:
    """Crane's game also sets par. Neither a game nor a par that is stored ever changes."""
    deal, moves = (played.deal.day.isoformat(), played.deal.game.id), json.dumps(played.moves).encode()
    db.execute(
        "INSERT OR IGNORE INTO daily_birds VALUES (?, ?, ?, ?, ?, ?)",
        (*deal, played.level, *played.finish, zlib.compress(moves)),
    )
    if played.level == marks.PAR_LEVEL:
        db.execute("INSERT OR IGNORE INTO daily_pars VALUES (?, ?, ?, ?)", (*deal, *played.finish))


def bird_match(deal: Deal, level: str, moves: Sequence[object] = ()) -> Match:
    """The deal with a bird in the player's seat. Raises Refusal for moves that are not of this deal."""
    players = [Player(default_name(0, each), each) for each in (level, *deal.setup.opponents)]
    dealt = Match.new(deal.game, deal.setup.mode, players, deal.seed).record()
    return Match(deal.game, replace(dealt, moves=tuple(moves)))


def may_compare(db: Connection, person: Person, deal: Deal) -> bool:
    """The birds' games give the deal away, so a person must have no first try at it to begin or to end."""
    tries = db.execute(  # a merge can leave a finished try beside one that waits
        "SELECT match_id, score FROM daily_tries WHERE person = ? AND day = ? AND game = ?",
        (person.id, deal.day.isoformat(), deal.game.id),
    ).fetchall()
    if unfinished := {match_id for match_id, score in tries if score is None}:
        return unfinished.isdisjoint(played.match_id for played in _saved_records().values())
    return bool(tries) or _has_seen(db, person, deal)


def games_to_compare(
    db: Connection,
    person: Person,
    deal: Deal,
    listed: People,
    unstored: Sequence[BirdGame] = (),
    own: Match | None = None,
) -> list[Match]:
    """The `own` game or else the first try, and then the birds' by rising lead. Empty if it is too soon."""
    if not may_compare(db, person, deal):
        return []
    new = {each.level: each.moves for each in unstored if each.deal == deal}
    query = "SELECT level, moves FROM daily_birds WHERE day = ? AND game = ?"
    stored = dict(db.execute(query, (deal.day.isoformat(), deal.game.id)).fetchall())
    birds = []
    for level in (each for each in marks.levels(deal) if each in stored or each in new):
        with contextlib.suppress(Refusal, zlib.error):  # a damaged game is left out
            moves = json.loads(zlib.decompress(stored[level])) if level in stored else new[level]
            birds.append(bird_match(deal, level, moves))
    birds.sort(key=lambda match: finish_of(match).lead)
    own = own or _stored_first_try(db, person, deal, listed)
    return [own, *birds] if own else birds


def next_game(db: Connection, person: Person, deal: Deal, *, rated: bool) -> Slot | Match:
    """The first try if it is waiting, or else a new game. That is practice for someone who knows the deal."""
    first = load(db, person, deal.day).first_try(deal)
    if first and first.waiting:
        return first.waiting
    return new_game(person, deal, practice=bool(first or _has_seen(db, person, deal)), rated=rated)


def new_game(person: Person, deal: Deal, *, practice: bool, rated: bool = False) -> Match:
    bots = [Player(default_name(0, level), level) for level in deal.setup.opponents]
    return deal.match(
        [person.player, *bots], Tag(deal.day, late=deal.day < streaks.today(), practice=practice), rated=rated
    )


def _has_seen(db: Connection, person: Person, deal: Deal) -> bool:
    query = "SELECT 1 FROM seen_deals WHERE person = ? AND game = ? AND seed = ?"
    return bool(db.execute(query, (person.id, deal.game.id, str(deal.seed))).fetchone())


def _stored_first_try(db: Connection, person: Person, deal: Deal, listed: People) -> Match | None:
    """None if it had no moves, or has been deleted from the past games."""
    first = load(db, person, deal.day).first_try(deal)
    row = first and db.execute("SELECT number FROM games WHERE id = ?", (first.match_id,)).fetchone()
    with contextlib.suppress(Refusal):
        if row and isinstance(played := games.load_content(db, games.load(db, row[0]), listed), Record):
            return Match(deal.game, played)
    return None


def _tries(db: Connection, month: dict[str, str]) -> dict[tuple[str, date], Try]:
    """Where a merge has left two tries at one deal, a finished one comes first, and then the earlier."""
    rows = db.execute(
        "SELECT game, day, match_id, late, rated, score, rival FROM daily_tries "
        "WHERE person = :person AND day BETWEEN :first AND :last ORDER BY score IS NULL, late, rowid",
        month,
    ).fetchall()
    unfinished = any(row[-1] is None for row in rows)
    slots = {played.match_id: slot for slot, played in _saved_records().items()} if unfinished else {}
    tries: dict[tuple[str, date], Try] = {}
    for game, text, match_id, late, rated, score, rival in rows:
        finish, day = None if score is None else Finish(score, rival), date.fromisoformat(text)
        waiting = None if finish else slots.get(match_id)
        tries.setdefault((game, day), Try(match_id, day, bool(late), bool(rated), finish, waiting))
    return tries


def _saved_records() -> dict[Slot, Record]:
    found = {}
    for slot in (*all_slots(), *all_slots(away=True)):
        with contextlib.suppress(Refusal):  # Continue says what is wrong with it
            found[slot] = record.load(slot.record)
    return found
