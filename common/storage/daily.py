"""Everybody's first tries at the daily garden, and the pars that have been worked out."""

import time
from collections.abc import Iterable
from datetime import date, timedelta
from pathlib import Path

import msgspec

from common.core.daily import Deal, Finish
from common.core.phrase import Phrase
from common.saves import slots
from common.saves.files import EARLIEST, LATEST, showable_time
from common.saves.slots import AWAY, WAITING, Slot
from common.storage.document import Document
from common.storage.people import Person

FIRST_DAY, LAST_DAY = EARLIEST.date(), LATEST.date()
_DAY = timedelta(days=1)


class Try(msgspec.Struct, omit_defaults=True, gc=False):
    person: str
    game: str
    day: date
    slot: str = ""  # the saved game that it is, which tells it from a copy of its record
    late: bool = False
    assisted: bool = False
    outcome: Finish | None = None
    given_up: bool = False  # the history has been searched for its end, in vain

    def __post_init__(self) -> None:
        if Path(self.slot).name != self.slot:
            raise ValueError("not the id of a saved game")

    @property
    def waiting(self) -> Slot | None:
        """Where it can be taken up again, even if it has been put away."""
        if self.outcome or not self.slot:
            return None
        places = (Slot(slots.folder() / f"{self.slot}{suffix}") for suffix in (WAITING, AWAY))
        return next((slot for slot in places if slot.exists), None)

    @property
    def lost_track(self) -> bool:
        """It was abandoned, or it ended without this file hearing of it."""
        return not (self.outcome or self.given_up or self.waiting)


class _File(msgspec.Struct):
    searched: bool = False  # whether the tries that the records show have been taken in
    tries: list[Try] = []  # in the order begun, which no clock can change
    pars: dict[str, dict[date, Finish]] = {}  # by game


_DOCUMENT = Document("daily.json", _File, Phrase("The daily gardens are found again in the history."))


class Calendar:
    """One person's days, as they were read."""

    def __init__(self, person: Person, file: _File) -> None:
        keys = person.keys
        # Of two people who were merged, whoever began a deal first keeps it.
        self._tries = {(each.game, each.day): each for each in reversed(file.tries) if each.person in keys}
        self._pars = file.pars
        self._kept_up = {each.day for each in self._tries.values() if each.outcome and not each.late}
        self.days = {day for _game, day in self._tries if FIRST_DAY <= day <= LAST_DAY}
        self.incomplete = not file.searched or any(each.lost_track for each in self._tries.values())
        self.longest_streak = max(
            (self._run(day) for day in self._kept_up & self.days if day + _DAY not in self._kept_up),
            default=0,
        )

    def first_try(self, deal: Deal) -> Try | None:
        return self._tries.get((deal.game.id, deal.day))

    def par(self, deal: Deal) -> Finish | None:
        return self._pars.get(deal.game.id, {}).get(deal.day)

    def note_par(self, deal: Deal, par: Finish) -> None:
        """In memory, where it lasts even if the disk will not take it."""
        self._pars.setdefault(deal.game.id, {})[deal.day] = par

    def reached_par(self, deal: Deal) -> bool:
        """At the first try, and unassisted."""
        first, par = self.first_try(deal), self.par(deal)
        return bool(first and first.outcome and par and not first.assisted and first.outcome.lead >= par.lead)

    def streak(self, day: date) -> int:
        """Days in a row with a game begun on its own day and finished, up to this one or the one before."""
        return self._run(day) or self._run(day - _DAY)

    def _run(self, last: date) -> int:
        length = 0
        while last >= FIRST_DAY and last in self._kept_up:
            length, last = length + 1, last - _DAY
        return length


def today() -> date:
    """The local date, or under an absurd clock the nearest that every system can handle."""
    return min(max(showable_time(time.time()).astimezone().date(), FIRST_DAY), LAST_DAY)


def load(person: Person) -> Calendar:
    return Calendar(person, _DOCUMENT.read())


def enter(person: Person, played: Try) -> bool:
    """Store a try as it now stands, if it is the person's first at that deal. Says whether it is."""
    counts = False

    def store(file: _File) -> None:
        nonlocal counts
        place = _place(file, person, played)
        if place is None:
            counts = True
            file.tries.append(played)
        else:
            first = file.tries[place]
            if counts := first.slot == played.slot and first.outcome in (None, played.outcome):
                file.tries[place] = played

    _DOCUMENT.change(store)
    return counts


def keep_par(deal: Deal, par: Finish) -> None:
    _DOCUMENT.change(lambda file: file.pars.setdefault(deal.game.id, {}).setdefault(deal.day, par))


def take_in(person: Person, found: Iterable[Try]) -> Calendar:
    """Complete the file with the tries that the records show, which are oldest first."""
    earliest = {(each.person, each.game, each.day): each for each in reversed(list(found))}

    def complete(file: _File) -> None:
        unknown = dict(earliest)
        for known in file.tries:
            recorded = unknown.pop((known.person, known.game, known.day), None)
            if known.lost_track and recorded and recorded.outcome:
                known.outcome, known.assisted = recorded.outcome, recorded.assisted
            known.given_up |= known.lost_track
        file.tries += unknown.values()
        file.searched = True

    return Calendar(person, _DOCUMENT.change(complete))


def _place(file: _File, person: Person, played: Try) -> int | None:
    same_day = ((place, each) for place, each in enumerate(file.tries) if each.day == played.day)
    return next(
        (at for at, each in same_day if each.game == played.game and each.person in person.keys), None
    )
