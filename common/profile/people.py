"""The people who play at this computer. A seat holds a person's id; their name is only a label."""

import hashlib
import re
import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from common.core.players import as_read, distinct_name, free_emblem
from common.core.record import Player
from common.profile import facts, house
from common.profile.names import named_apart, number_in, numbered_name
from common.saves.files import showable_time

_ID_DIGITS = 12
_CURRENT, _PARTY, _SEATS = "current person", "last party", "seats of the party"
_EVENING_SECONDS = 8 * 3600


class Person(NamedTuple):
    id: str
    name: str  # empty until they give one; only one person at a time can be without
    emblem: str
    visitor_key: str  # a secret that a host is sent, so that it knows them when they return
    last_played: int = 0  # larger for whoever played later, and 0 before their first game or puzzle

    @classmethod
    def new(cls, name: str, emblem: str, person_id: str | None = None) -> "Person":
        return cls(person_id or secrets.token_hex(_ID_DIGITS // 2), name, emblem, secrets.token_hex(16))

    @property
    def label(self) -> str:
        """The name to show."""
        return self.name or numbered_name(1)

    @property
    def has_name(self) -> bool:
        """False also for a label that they did not choose, such as "Player 1 (12-29 19:30)"."""
        return bool(self.name) and not number_in(self.name.partition(" (")[0])

    @property
    def player(self) -> Player:
        return Player(self.label, None, self.emblem, self.id)


class KeptSeat(NamedTuple):
    """A seat of the party, as it was left on the new-game screen or the score pad."""

    kind: str  # how a person takes it, or a bot's level
    person_id: str | None = None
    typed: str | None = None  # a name that was typed there, and is not yet known to mean anybody
    emblem: str | None = None  # one that was chosen there, and is not yet stored
    place: int | None = None  # round the table


@dataclass(frozen=True)
class People:
    """The list of people as it was read at one moment."""

    by_id: Mapping[str, Person] = field(default_factory=dict)  # whoever played last comes first
    former_ids: Mapping[str, str | None] = field(default_factory=dict)
    current_id: str = ""
    party_ids: Sequence[str] = ()
    party_seats: Sequence[KeptSeat] = ()
    seated_at: float = 0  # when those seats were kept
    shared: bool = False  # whether the computer is shared by one party of guests after another

    @property
    def listed(self) -> list[Person]:
        return list(self.by_id.values())

    @property
    def offered(self) -> list[Person]:
        """Whom a player may pick from. On a shared computer that is only their own party."""
        ids = [self.current_id, *self.party_ids, *(seat.person_id for seat in self.party_seats)]
        party = set(map(self.get, ids))
        return [each for each in self.listed if each in party or not self.shared]

    @property
    def current(self) -> Person:
        """Who is playing at this computer."""
        return self.by_id[self.current_id]

    @property
    def party(self) -> list[Person]:
        """Whom a new table seats: the last party again, or else whoever is playing."""
        party = list(dict.fromkeys(filter(None, map(self.get, self.party_ids))))
        return party if len(party) > 1 else [self.current]

    @property
    def still_seated(self) -> Sequence[KeptSeat]:
        """The party's seats in turn order, for as long as the evening lasts."""
        return self.party_seats if abs(time.time() - self.seated_at) < _EVENING_SECONDS else ()

    def get(self, person_id: str | None) -> Person | None:
        """The person with this id, or the one whom they were merged into."""
        return self.by_id.get(self.former_ids.get(person_id or "", person_id) or "")

    def named(self, name: str) -> Person | None:
        """For asking whether a typed name means somebody who is listed. It never decides that."""
        sought = as_read(name)
        return next(
            (each for each in self.by_id.values() if each.name and as_read(each.name) == sought), None
        )

    def namesakes(self, name: str) -> list[Person]:
        """Whoever has this name, and then those who have it with a number, the latest to play first."""
        sought = as_read(name)
        pattern = re.compile(re.escape(sought) + r"( \d+)?")
        found = [each for each in self.listed if each.name and pattern.fullmatch(as_read(each.name))]
        return sorted(found, key=lambda each: as_read(each.name) != sought)

    def visitor_id(self, visitor_key: str) -> str:
        """The id of a guest on the network. It is the same at every visit, until they are removed."""
        if own := next((each for each in self.by_id.values() if each.visitor_key == visitor_key), None):
            return own.id  # they have joined from a second window on this computer
        person_id = _digest(visitor_key)
        while self.former_ids.get(person_id, "") is None:
            person_id = _digest(person_id)
        return self.former_ids.get(person_id) or person_id

    def as_now(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The players of a stored game, with people's present names. Somebody who was removed has none."""
        return named_apart([self._as_now(player) for player in players])

    def without_strangers(self, players: Iterable[Player]) -> tuple[Player, ...]:
        """The players of a record from elsewhere, less the ids that mean nothing at this computer."""
        return tuple(
            player if player.id in self.by_id or player.id in self.former_ids else replace(player, id=None)
            for player in players
        )

    def _as_now(self, player: Player) -> Player:
        if person := self.get(player.id):
            return person.player
        return Player("") if player.id in self.former_ids else player


def without_names(players: Iterable[Player]) -> tuple[Player, ...]:
    """The players as the profile stores them: a person by id alone, so that their name is in one place."""
    return tuple(Player("", id=player.id) if player.id else player for player in players)


def load(db: Connection) -> People:
    rows = db.execute(
        "SELECT id, name, emblem, visitor_key, last_played FROM people ORDER BY last_played DESC, rowid DESC"
    )
    by_id = {row[0]: Person(*row) for row in rows}
    former_ids = dict(db.execute("SELECT id, person FROM former_ids"))
    seated_at, seats = facts.get(db, _SEATS, (0, []))
    kept = [KeptSeat(*seat) for seat in seats]
    party = facts.get(db, _PARTY, [])
    return People(by_id, former_ids, current_id(db), party, kept, seated_at, house.is_shared(db))


def resolve(db: Connection, person_id: str | None) -> str | None:
    """The id that a person has now. None if they have been removed, or were never listed."""
    query = "SELECT id FROM people WHERE id = :id UNION ALL SELECT person FROM former_ids WHERE id = :id"
    row = db.execute(query, {"id": person_id}).fetchone()
    return row[0] if row else None


def add(db: Connection, person: Person) -> None:
    """List somebody, with a number after their name if another has it. A known id changes nothing."""
    query = "SELECT 1 FROM people WHERE id = :id UNION ALL SELECT 1 FROM former_ids WHERE id = :id"
    if not db.execute(query, {"id": person.id}).fetchone():
        name = _unused_name(db, person.id, person.name)
        db.execute(
            "INSERT INTO people VALUES (?, ?, ?, ?, ?, ?)",
            (person.id, name, as_read(name), person.emblem, person.visitor_key, person.last_played),
        )


def register(db: Connection, players: Iterable[Player]) -> tuple[Player, ...]:
    """List those of a game's people who are new. Returns the players with the ids that they have now."""
    seated = []
    for player in players:
        if player.id and not player.bot:
            add(db, Person.new(player.name, player.emblem or free_emblem(()), player.id))
            person_id = mark_played(db, player.id)
            seated.append(replace(player, id=person_id) if person_id else Player(""))
        else:
            seated.append(replace(player, id=None))
    return tuple(seated)


def mark_played(db: Connection, person_id: str) -> str | None:
    """Move a person to the head of the list. Returns their id as `resolve` does."""
    found = resolve(db, person_id)
    db.execute(
        "UPDATE people SET last_played = (SELECT max(last_played) + 1 FROM people) WHERE id = ?", (found,)
    )
    return found


def rename(db: Connection, person_id: str, name: str) -> None:
    if found := resolve(db, person_id):
        name = _unused_name(db, found, name)
        db.execute("UPDATE people SET name = ?, name_as_read = ? WHERE id = ?", (name, as_read(name), found))


def set_emblem(db: Connection, person_id: str, emblem: str) -> None:
    db.execute("UPDATE people SET emblem = ? WHERE id = ?", (emblem, resolve(db, person_id)))


def choose(db: Connection, person_id: str) -> None:
    """Make somebody the one who is playing, and give them the first seat of the next table.

    A party that is still seated stays as it is if they belong to it, and otherwise gets up.
    """
    if found := resolve(db, person_id):
        _seated_at, seats = facts.get(db, _SEATS, (0, []))
        if all(resolve(db, KeptSeat(*seat).person_id) != found for seat in seats):
            facts.remove(db, _SEATS)
        others = [each for each in facts.get(db, _PARTY, [])[1:] if each != found]
        facts.put(db, _CURRENT, found)
        facts.put(db, _PARTY, [found, *others])


def choose_unnamed(db: Connection) -> None:
    """Make the person without a name the one who is playing, and list one if there is none."""
    row = db.execute("SELECT id FROM people WHERE name = ''").fetchone()
    if not row:
        emblems = (emblem for (emblem,) in db.execute("SELECT emblem FROM people"))
        add(db, person := Person.new("", free_emblem(emblems)))
        row = (person.id,)
    choose(db, row[0])


def current_id(db: Connection) -> str:
    person_id: str = facts.get(db, _CURRENT)
    return person_id


def current(db: Connection) -> Person:
    """Who is playing at this computer."""
    return find(db, current_id(db))


def find(db: Connection, person_id: str) -> Person:
    """Somebody who is listed under this id now."""
    query = "SELECT id, name, emblem, visitor_key, last_played FROM people WHERE id = ?"
    return Person(*db.execute(query, (person_id,)).fetchone())


def last_game(db: Connection, person_id: str) -> datetime | None:
    """When their latest game ended."""
    query = "SELECT ended FROM seats JOIN games USING (number) WHERE person = ? ORDER BY number DESC LIMIT 1"
    row = db.execute(query, (person_id,)).fetchone()
    return showable_time(row[0]) if row else None


def set_party(db: Connection, person_ids: Sequence[str], seats: Sequence[KeptSeat] = ()) -> None:
    """Note who sat down last. With their `seats`, they stay seated for the evening."""
    facts.put(db, _PARTY, list(person_ids))
    if seats:
        facts.put(db, _SEATS, (time.time(), seats))
    else:
        facts.remove(db, _SEATS)


def _unused_name(db: Connection, person_id: str, name: str) -> str:
    query = "SELECT 1 FROM people WHERE name_as_read = ? AND id != ?"
    if not db.execute(query, (as_read(name), person_id)).fetchone():
        return name
    others = db.execute("SELECT name FROM people WHERE id != ?", (person_id,))
    return distinct_name(name or numbered_name(1), [each or numbered_name(1) for (each,) in others])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_ID_DIGITS]
