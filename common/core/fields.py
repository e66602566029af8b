"""Typed values out of decoded JSON, with errors that name the key."""

import json
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from common.core.errors import Malformed
from common.core.game import Json
from common.core.phrase import Phrase

T = TypeVar("T")
Id = TypeVar("Id", bound=str)

_MAX_ID = 200  # longer than any, and quick to normalise whatever it holds
_KINDS: dict[type, Phrase] = {
    int: Phrase("a whole number"),
    str: Phrase("text"),
    bool: Phrase("true or false"),
    list: Phrase("a list"),
    dict: Phrase("an object"),
}


def quoted(value: object) -> str:
    """A value from a file as it may be shown: short, and with nothing that could steer a terminal."""
    text = json.dumps(value, ensure_ascii=False)
    text = text if len(text) <= 40 else text[:39] + "…"
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def expect(value: Any, kind: type[T], place: str) -> T:
    if type(value) is not kind:  # exact, because true is not seat 1
        raise Malformed(
            "{place} must be {kind}, not {value}", place=place, kind=_KINDS[kind], value=quoted(value)
        )
    if isinstance(value, int) and value.bit_length() > 64:  # so that no message need repeat it in full
        raise Malformed("{place} is too large: {value}", place=place, value=quoted(value))
    return value


def required(data: Json, key: str, kind: type[T]) -> T:
    if key not in data:
        raise Malformed("{place} is missing", place=key)
    return expect(data[key], kind, key)


def optional(data: Json, key: str, kind: type[T]) -> T | None:
    return None if data.get(key) is None else expect(data[key], kind, key)


def figures(data: Json, key: str, places: Sequence[T], digits: int) -> dict[T, int]:
    """From a list with a small number, or null, for each place."""
    values = optional(data, key, list) or [None] * len(places)
    numbers = [expect(value, int, key) for value in values if value is not None]
    if len(values) != len(places) or not all(0 <= number < 10**digits for number in numbers):
        raise Malformed("{place} has the unknown value {value}", place=key, value=quoted(values))
    return {place: value for place, value in zip(places, values, strict=True) if value is not None}


def tidy_id(text: str) -> str:
    """An id as the rules spell it, whatever its case and spaces, and in a Korean keyboard's wide letters."""
    return "".join(unicodedata.normalize("NFKC", "".join(text.split())[:_MAX_ID]).split()).lower()


def known_id(value: Any, known: Iterable[Id], place: str) -> Id:
    name = tidy_id(expect(value, str, place))
    for candidate in known:
        if candidate == name:
            return candidate
    raise Malformed("{place} has the unknown value {value}", place=place, value=quoted(value))
