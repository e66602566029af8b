"""The puzzles that each person has solved."""

import msgspec

from common.core.phrase import Phrase
from common.storage.document import Document
from common.storage.people import Person


class _File(msgspec.Struct):
    people: dict[str, list[str]] = {}


_DOCUMENT = Document("puzzles.json", _File, Phrase("The puzzles count as unsolved again."))


def load(person: Person) -> list[str]:
    """The puzzles' ids, the latest last."""
    people = _DOCUMENT.read().people
    return [puzzle for key in reversed(person.keys) for puzzle in people.get(key, ())]


def add(person: Person, puzzle: str) -> None:
    def append(file: _File) -> None:
        file.people[person.id] = [
            *(each for each in file.people.get(person.id, ()) if each != puzzle),
            puzzle,
        ]

    _DOCUMENT.change(append)
