"""Finding out who played, as the old releases did: by a record's ids, or else by name."""

import hashlib
import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection
from typing import Annotated

import msgspec

from common.core.players import EMBLEMS, as_read
from common.core.record import MAX_NAME, Player, clean_name, tidy_emblem
from common.profile import people
from common.profile.importer.files import OldFiles
from common.profile.names import number_in
from common.profile.people import Person

_UNNAMED = "Player 1"
_Moment = Annotated[datetime, msgspec.Meta(tz=True)]


class _Person(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(min_length=1)]
    name: str  # empty once removed
    emblem: str | None = None
    merged: tuple[str, ...] = ()
    former: tuple[tuple[str, _Moment], ...] = ()  # the digest of each earlier name, and when it was given up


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
        self._named_at: dict[str, datetime] = {}  # for those whose name comes from a game
        self._former: dict[str, list[tuple[datetime, str]]] = defaultdict(list)
        for old in reversed((files.read("players.json", _List) or _List()).people):
            self._add_listed(old)
        self._listed = set(self._ids)

    def choose_party(self, files: OldFiles) -> None:
        """Whoever was named first in the settings is the one who is playing."""
        names = [name for name in (files.read("settings.json", _Settings) or _Settings()).names if name]
        party = [self._named(name) for name in names or [_UNNAMED]]
        people.choose(self._db, party[0])
        people.set_party(self._db, party)

    def seated(self, players: Sequence[Player], ended: datetime) -> tuple[Player, ...]:
        """The players of a game that ended then, with their ids. Somebody who was removed has none."""
        return tuple(
            replace(player, id=None if player.bot else self._find(player, ended)) for player in players
        )

    def seated_unfinished(
        self, players: Sequence[Player], saved: datetime, remote: Iterable[int] = ()
    ) -> tuple[Player, ...]:
        """As `seated`, for an unfinished game that was last saved then. There an unnamed guest is nobody."""
        here = [seat for seat, player in enumerate(players) if not player.bot and seat not in remote]
        if remote and len(here) == 1 and number_in(players[here[0]].name):  # the host, named after their seat
            players = [
                replace(each, name=_UNNAMED) if seat in here else each for seat, each in enumerate(players)
            ]

        def is_guest(seat: int, player: Player) -> bool:
            number = number_in(player.name) if player.name else seat + 1
            return not player.id and number is not None and (number > 1 or seat in remote)

        return tuple(
            player
            if is_guest(seat, player)
            else self.seated([replace(player, name=player.name or _UNNAMED)], saved)[0]
            for seat, player in enumerate(players)
        )

    def recognised(self, players: Sequence[Player], moment: datetime) -> tuple[Player, ...]:
        """As `seated`, but it adds nobody, since the record may be from another computer."""

        def known(player: Player) -> str | None:
            old_id = player.id or self._bearer(player.name, moment)
            return None if player.bot else self._ids.get(old_id or "")

        return tuple(replace(player, id=known(player)) for player in players)

    def owner(self, old_id: str) -> str | None:
        """Whose progress was filed under this id. A person could have some without being listed."""
        if old_id not in self._ids:
            self._add(old_id, _UNNAMED if old_id.startswith(_digest(_UNNAMED)) else "?", None)
        return self._ids[old_id]

    def _find(self, player: Player, ended: datetime) -> str | None:
        if not player.id:
            return self._ids[self._bearer(player.name, ended) or self._named(player.name, player.emblem)]
        if player.id not in self._ids:
            self._add(player.id, player.name, player.emblem)
        if player.id not in self._listed and ended >= self._named_at.get(player.id, ended):
            # The list has been lost, so their latest game says what they are called.
            self._named_at[player.id] = ended
            people.rename(self._db, player.id, _stored_name(player.name))
            self._by_name[_digest(player.name)] = player.id
        return self._ids[player.id]

    def _bearer(self, name: str, moment: datetime) -> str | None:
        """The old id of whoever had this name at that moment."""
        digest = _digest(name)
        earlier = [each for each in self._former.get(digest, ()) if moment < each[0]]
        return min(earlier)[1] if earlier else self._by_name.get(digest)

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
        emblem = tidy_emblem(emblem) or EMBLEMS[((number or len(self._ids) + 1) - 1) % len(EMBLEMS)]
        people.add(self._db, Person.new(_stored_name(name), emblem, person_id))
        self._ids[person_id] = person_id
        self._by_name.setdefault(_digest(name), person_id)


def _stored_name(name: str) -> str:
    return "" if number_in(name) == 1 else clean_name(name, MAX_NAME)


def _digest(name: str) -> str:
    """The same for names that read alike, and for a name such as "Player 2" in every language."""
    number = number_in(name)
    return hashlib.sha256(
        (f"player {number}" if number else as_read(name)).encode(errors="replace")
    ).hexdigest()[:12]
