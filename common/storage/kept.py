"""The positions that each person has kept from a review, to try again."""

from datetime import UTC, datetime
from typing import Annotated

import msgspec
from msgspec.structs import replace

from common.core import record
from common.core.game import Json
from common.core.phrase import Phrase
from common.core.record import Record
from common.storage import slips
from common.storage.document import Document
from common.storage.people import Moment, Person

# Every time zone can show a moment between these.
_EARLIEST, _LATEST = datetime(1971, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


class Kept(msgspec.Struct, frozen=True):
    id: str
    record: Json  # it stops at the position
    move: Json  # the one that was played there
    number: Annotated[int, msgspec.Meta(ge=1, le=9999)]  # of that move
    loss: Annotated[float, msgspec.Meta(ge=0, le=1000)]
    since: Moment
    mended: bool = False  # a try has found a move that the review accepts

    def __post_init__(self) -> None:
        if not _EARLIEST < self.since < _LATEST:
            raise ValueError("not a date that can be shown")

    @classmethod
    def new(cls, before: Record, move: Json, number: int, loss: float) -> "Kept":
        return cls(
            slips.key(before, move["seat"]), record.to_json(before), move, number, loss, datetime.now(UTC)
        )


class _File(msgspec.Struct):
    people: dict[str, list[Kept]] = {}


_DOCUMENT = Document(
    "kept.json", _File, Phrase("The kept positions are gone, but reviews can keep them again.")
)


def load(person: Person) -> list[Kept]:
    """The latest first."""
    people = _DOCUMENT.read().people
    found = {each.id: each for key in reversed(person.keys) for each in people.get(key, ())}
    return sorted(found.values(), key=lambda each: each.since, reverse=True)


def add(person: Person, position: Kept) -> None:
    def put(file: _File) -> None:
        _drop(file, person, position)
        file.people.setdefault(person.id, []).append(position)

    _DOCUMENT.change(put)


def mend(person: Person, position: Kept) -> None:
    add(person, replace(position, mended=True))


def remove(person: Person, position: Kept) -> None:
    _DOCUMENT.change(lambda file: _drop(file, person, position))


def _drop(file: _File, person: Person, position: Kept) -> None:
    for key in file.people.keys() & set(person.keys):
        file.people[key] = [each for each in file.people[key] if each.id != position.id]
