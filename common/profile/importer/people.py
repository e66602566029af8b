"""Finding out who played, as the old releases did: by a record's ids, or else by name."""

import hashlib
import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Annotated

import msgspec

from common.core.players import EMBLEMS, as_read
from common.core.record import MAX_NAME, Player, clean_name
from common.profile import people
from common.profile.importer.files import OldFiles
from common.profile.names import number_in
from common.profile.people import Person

NOW = datetime.max.replace(tzinfo=UTC)  # later than any change of name, whatever the clock says
_UNNAMED = "Player 1"


class _Person(msgspec.Struct):
    id: str
    name: str  # empty once removed
    emblem: str | None = None
    merged: tuple[str, ...] = ()
    former: tuple[
        tuple[str, Annotated[datetime, msgspec.Meta(tz=True)]], ...
    ] = ()  # a name's digest, and until when


class _List(msgspec.Struct):
    people: list[_Person] = []


class _Settings(msgspec.Struct):
    names: list[str] = []


class OldPeople:
    """Adds each person to the profile when first met, under the id that the old release gave them."""

    def __init__(self, db: Connection, files: OldFiles) -> None:
        self._db = db
        self._ids: dict[str, str | None] = {}  # every known id, and whose it is now
        self._by_name: dict[str, str] = {}
        self._former: dict[str, list[tuple[datetime, str]]] = defaultdict(list)
        for old in reversed((files.read("players.json", _List) or _List()).people):
            self._add_listed(old)
        names = list(filter(None, (files.read("settings.json", _Settings) or _Settings()).names))
        party = [self._named(name) for name in names or [_UNNAMED]]
        people.choose(db, party[0])
        people.set_party(db, party)

    def seated(self, players: Sequence[Player], ended: datetime) -> tuple[Player, ...]:
        """The players of a game that ended then, with their ids. Somebody who was removed has none."""
        return tuple(
            replace(player, id=None if player.bot else self._find(player, ended)) for player in players
        )

    def seated_now(self, players: Sequence[Player], remote: Iterable[int] = ()) -> tuple[Player, ...]:
        """As `seated`, for an unfinished game. There an unnamed guest is nobody."""

        def is_guest(seat: int, player: Player) -> bool:
            number = number_in(player.name) if player.name else seat + 1
            return not player.id and number is not None and (number > 1 or seat in remote)

        return tuple(
            player
            if is_guest(seat, player)
            else self.seated([replace(player, name=player.name or _UNNAMED)], NOW)[0]
            for seat, player in enumerate(players)
        )

    def owner(self, old_id: str) -> str | None:
        """Whose progress was filed under this id. A person could have some without being listed."""
        if old_id not in self._ids:
            self._add(old_id, _UNNAMED if old_id == _digest(_UNNAMED) else "?", None)
        return self._ids[old_id]

    def _find(self, player: Player, ended: datetime) -> str | None:
        if player.id:
            if player.id not in self._ids:
                self._add(player.id, player.name, player.emblem)
            return self._ids[player.id]
        if bearers := [each for each in self._former.get(_digest(player.name), ()) if ended < each[0]]:
            return self._ids[min(bearers)[1]]
        return self._named(player.name, player.emblem)

    def _named(self, name: str, emblem: str | None = None) -> str:
        digest = _digest(name)
        if digest not in self._by_name:
            ids = itertools.chain([digest], (f"{digest}-{number}" for number in itertools.count(2)))
            self._add(next(each for each in ids if each not in self._ids), name, emblem)
        return self._by_name[digest]

    def _add_listed(self, old: _Person) -> None:
        if old.name:
            self._add(old.id, old.name, old.emblem)
        successor = old.id if old.name else None
        for former_id in old.merged if old.name else (old.id, *old.merged):
            self._ids[former_id] = successor
            self._db.execute("REPLACE INTO former_ids VALUES (?, ?)", (former_id, successor))
        for digest, until in old.former:
            self._former[digest].append((until, old.id))

    def _add(self, person_id: str, name: str, emblem: str | None) -> None:
        number = number_in(name)
        emblem = emblem or EMBLEMS[((number or len(self._ids) + 1) - 1) % len(EMBLEMS)]
        people.add(self._db, Person.new("" if number == 1 else clean_name(name, MAX_NAME), emblem, person_id))
        self._ids[person_id] = person_id
        self._by_name.setdefault(_digest(name), person_id)


def _digest(name: str) -> str:
    """The same for names that read alike, and for a name such as "Player 2" in every language."""
    number = number_in(name)
    return hashlib.sha256(
        (f"player {number}" if number else as_read(name)).encode(errors="replace")
    ).hexdigest()[:12]
