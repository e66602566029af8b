"""The people who play at this computer, and which of them a seat in a record stands for.

A record names a person by id. One without ids, from an earlier version or from the network, goes to whoever
bore that name when the game ended. An id comes from its person's first name, so a name that is not listed
yet already has the id that it will keep.
"""

import functools
import hashlib
import itertools
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from typing import Annotated

import msgspec
from msgspec.structs import replace

from common import i18n
from common.core.phrase import Phrase
from common.core.players import EMBLEMS, as_read, distinct_name
from common.core.record import MAX_NAME, Player, clean_name
from common.saves.files import showable_time
from common.saves.settings import Settings
from common.storage import history
from common.storage.document import Document
from common.storage.history import Entry

_MOST_SEATS = 8
Moment = Annotated[datetime, msgspec.Meta(tz=True)]


class Person(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    name: str  # empty once they are removed
    emblem: str | None = None
    merged: tuple[str, ...] = ()  # the ids of those who became this person
    former: tuple[tuple[str, Moment], ...] = ()  # the digest of each earlier name, and when it was given up

    def __post_init__(self) -> None:
        if self.name != clean_name(self.name, MAX_NAME):
            raise ValueError("not a name")

    @property
    def keys(self) -> tuple[str, ...]:
        """What is stored for a person goes under `id`, and is looked for under all of these."""
        return self.id, *self.merged

    @property
    def unnamed(self) -> bool:
        return as_read(self.name) in _default_names()

    @property
    def label(self) -> str:
        """The name to show. "Player 1" follows the language."""
        number = _default_names().get(as_read(self.name))
        return _default_name(number) if number else self.name

    @property
    def player(self) -> Player:
        return Player(self.label, None, self.emblem, self.id)


class _File(msgspec.Struct):
    people: list[Person] = []  # whoever sat down last comes first


_DOCUMENT = Document(
    "players.json", _File, Phrase("The players are listed again from the history; check their names.")
)


class People:
    """The list as it was read."""

    def __init__(self, people: Sequence[Person] = ()) -> None:
        self.listed = [person for person in people if person.name]
        self._by_id = {key: person for person in people for key in person.keys}
        self._by_name = {_digest(person.name): person for person in reversed(self.listed)}
        self._former: dict[str, list[tuple[datetime, str]]] = defaultdict(list)
        for person in people:
            for name, until in person.former:
                self._former[name].append((until, person.id))

    @property
    def changes(self) -> list[Person]:
        """Those who were renamed, merged or removed: all that can move a past game to somebody else."""
        return sorted({person for person in self._by_id.values() if person.former}, key=lambda each: each.id)

    def named(self, name: str) -> Person:
        """Whoever bears the name now, or would if they were added."""
        digest = _digest(name)
        if person := self._by_name.get(digest):
            return person
        ids = itertools.chain([digest], (f"{digest}-{number}" for number in itertools.count(2)))
        return _unlisted(next(each for each in ids if each not in self._by_id), name)

    def emblem_of(self, name: str) -> str | None:
        person = self._by_name.get(_digest(name))
        return person.emblem if person else None

    def at(self, player: Player, ended: datetime) -> Person | None:
        """The person in a seat of a game. None for a bot, and for somebody who has been removed."""
        if player.bot:
            return None
        if player.id:
            person = self._by_id.get(player.id) or _unlisted(player.id, player.name)
        elif bearers := [each for each in self._former.get(_digest(player.name), ()) if ended < each[0]]:
            person = self._by_id[min(bearers)[1]]
        else:
            person = self.named(player.name)
        return person if person.name else None

    def identity(self, player: Player, ended: datetime) -> Player | None:
        """The same for all the games of one person, or of one level of bot, whatever it was called."""
        if player.bot:
            return Player("", player.bot)
        person = self.at(player, ended)
        return person.player if person else None

    def label(self, player: Player, ended: datetime) -> str:
        """What whoever had a seat is called now."""
        person = self.at(player, ended)
        return person.label if person else player.name

    def unlisted(self, entries: Iterable[Entry]) -> list[Person]:
        """Those who played in these games and are not on the list, as the first such game shows them."""
        found: dict[str, Person] = {}
        for entry in entries:
            for player in entry.players:
                person = self.at(player, entry.ended)
                if person and person.id not in self._by_id and person.id not in found:
                    place = _default_names().get(as_read(person.name), len(found) + 1) - 1
                    found[person.id] = replace(person, emblem=player.emblem or EMBLEMS[place % len(EMBLEMS)])
        return list(found.values())


def load(entries: Sequence[Entry] = ()) -> People:
    """Without a list, as at first or after damage, one is made from the history's entries."""
    people = _DOCUMENT.read().people
    return People(people) if people else adopt(entries or history.read_newest()[0])


def adopt(entries: Sequence[Entry]) -> People:
    """Add whoever played in these games, which are newest first."""
    people = People(_DOCUMENT.read().people)
    if not (unlisted := people.unlisted(entries)):
        return people

    def add(file: _File) -> None:
        known = {key for person in file.people for key in person.keys}
        file.people += [person for person in unlisted if person.id not in known]

    return People(_DOCUMENT.change(add).people)


def current(settings: Settings, people: People | None = None) -> Person:
    """Who is playing: the first of those who played last."""
    return (people or load()).named(next(filter(None, settings.names), None) or _default_name(1))


def make_current(settings: Settings, person: Person) -> None:
    if _digest(person.name) == _digest(_default_name(1)):
        settings.names = []
    else:
        settings.names = [person.label, *(name for name in settings.names[1:] if name != person.label)]


def seat(players: Iterable[Player]) -> list[Player]:
    """The players with their ids. The people among them move to the head of the list, with their emblems."""
    players, people = list(players), load()
    seated = [None if player.bot else people.named(player.name) for player in players]

    def move_up(file: _File) -> None:
        for player, person in reversed(list(zip(players, seated, strict=True))):
            if person:
                latest = _take(file, person)
                file.people.insert(0, replace(latest, emblem=player.emblem or latest.emblem))

    if any(seated):
        _DOCUMENT.change(move_up)
    return [
        Player(player.name, player.bot, player.emblem, person.id if person else None)
        for player, person in zip(players, seated, strict=True)
    ]


def set_emblem(person: Person, emblem: str) -> None:
    _edit(person, lambda latest: replace(latest, emblem=emblem))


def rename(person: Person, name: str) -> None:
    _edit(person, lambda latest: replace(latest, name=clean_name(name, MAX_NAME), former=_given_up(latest)))


def date_unnamed() -> None:
    """Put the time after each default name, so that the next to play under it is somebody new."""
    people, now = load(), showable_time(time.time()).astimezone()
    names = [person.name for person in people.listed]
    for person in people.listed:
        if person.unnamed:
            rename(person, distinct_name(f"{person.label} ({now:%m-%d %H:%M})", names))


def remove(person: Person) -> None:
    """Their games stay in the history, and count for nobody. Their name is not kept."""
    _edit(person, lambda latest: replace(latest, name="", emblem=None, former=_given_up(latest)))


def merge(person: Person, into: Person) -> None:
    def join(file: _File) -> None:
        gone, kept = _take(file, person), _take(file, into)
        if gone.id != kept.id:  # another copy may have merged them already
            kept = replace(kept, merged=kept.merged + gone.keys, former=kept.former + _given_up(gone))
        file.people.insert(0, kept)

    _DOCUMENT.change(join)


def _edit(person: Person, edited: Callable[[Person], Person]) -> None:
    def in_place(file: _File) -> None:
        if (place := _place(file, person)) is None:
            file.people.insert(0, edited(person))
        else:
            file.people[place] = edited(file.people[place])

    _DOCUMENT.change(in_place)


def _place(file: _File, person: Person) -> int | None:
    return next((place for place, each in enumerate(file.people) if person.id in each.keys), None)


def _take(file: _File, person: Person) -> Person:
    """Out of the list, as it has them now."""
    place = _place(file, person)
    return person if place is None else file.people.pop(place)


def _given_up(person: Person) -> tuple[tuple[str, datetime], ...]:
    return *person.former, (_digest(person.name), datetime.now(UTC))


@functools.lru_cache(maxsize=65536)
def _unlisted(key: str, name: str) -> Person:
    return Person(key, clean_name(name, MAX_NAME))


@functools.lru_cache(maxsize=65536)
def _digest(name: str) -> str:
    """The same for names that read alike, and for a default name in every language."""
    read = as_read(name)
    number = _default_names().get(read)
    return hashlib.sha256((f"player {number}" if number else read).encode()).hexdigest()[:12]


def _default_name(number: int) -> str:
    return i18n._("Player {number}", number=number)


@functools.cache
def _default_names() -> dict[str, int]:
    names: dict[str, int] = {}
    for language in i18n.LANGUAGES:
        with i18n.speaking(language):
            names |= {as_read(_default_name(number)): number for number in range(1, _MOST_SEATS + 1)}
    return names
