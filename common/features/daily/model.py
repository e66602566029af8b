"""A person's first tries at the daily garden, the pars, and which kind of game a day's deal is for them."""

import contextlib
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from common.core import record
from common.core.daily import Deal, Finish, Tag
from common.core.errors import Refusal
from common.core.match import Match
from common.core.record import Player, Record
from common.features.daily import streaks
from common.profile.people import Person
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
class Calendar:
    """One person's month, and their streaks."""

    person: Person
    tries: dict[tuple[str, date], Try]  # by game and day
    pars: dict[tuple[str, date], Finish]
    days: frozenset[date]  # those of the month that were played, and the nearest such day on either side
    streaks: list[tuple[date, date]]  # the first and last day of each
    longest_streak: int

    def first_try(self, deal: Deal) -> Try | None:
        return self.tries.get((deal.game.id, deal.day))

    def par(self, deal: Deal) -> Finish | None:
        return self.pars.get((deal.game.id, deal.day))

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
        frozenset(each for each in days if streaks.FIRST_DAY <= each <= streaks.LAST_DAY),
        runs,
        streaks.longest(runs),
    )


def keep_par(db: Connection, deal: Deal, par: Finish) -> None:
    """A par that is stored never changes."""
    db.execute(
        "INSERT OR IGNORE INTO daily_pars VALUES (?, ?, ?, ?)", (deal.day.isoformat(), deal.game.id, *par)
    )


def next_game(db: Connection, person: Person, deal: Deal, *, rated: bool) -> Slot | Match:
    """The first try if it is waiting, or else a new game. That is practice for someone who knows the deal."""
    first = load(db, person, deal.day).first_try(deal)
    if first and first.waiting:
        return first.waiting
    seen = db.execute(
        "SELECT 1 FROM seen_deals WHERE person = ? AND game = ? AND seed = ?",
        (person.id, deal.game.id, str(deal.seed)),
    ).fetchone()
    return new_game(person, deal, practice=bool(first or seen), rated=rated)


def new_game(person: Person, deal: Deal, *, practice: bool, rated: bool = False) -> Match:
    bots = [Player(default_name(0, level), level) for level in deal.setup.opponents]
    return deal.match(
        [person.player, *bots], Tag(deal.day, late=deal.day < streaks.today(), practice=practice), rated=rated
    )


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
