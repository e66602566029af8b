"""The game record: a save file, a replay and a bug report in one JSON object."""

import contextlib
import errno
import json
import os
import re
import unicodedata
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from common.core.errors import Malformed, Refusal
from common.core.fields import expect, optional, required, tidy_id
from common.core.game import Json
from common.core.phrase import Phrase

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_NAME = 100  # characters; more than any screen shows

_MAX_TEXT = 1000
_KEYS = {"format", "game", "mode", "players", "deal", "moves", "seed", "assisted"}
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[][{}]', re.DOTALL)
_BEFORE_PUNCTUATION = re.compile(r'"[^]}:,\r\n]*(?=[]}:,\r\n])')
_PERSON_ID = re.compile(r"[0-9a-f]{12}(-[0-9]{1,9})?")
_MATCH_ID = re.compile(r"[0-9a-f]{16}")
_FLAGS = ("rated", "hints", "open_hands", "played_on")
_CONTAINERS = frozenset((list, dict))
_CLOSING = {"[": "]", "{": "}"}
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    emblem: str | None = None  # the picture that a person has chosen
    id: str | None = None  # which person of the computer that it was played at


@dataclass(frozen=True)
class Record:
    """The deal and moves stay as JSON here: only the game can read them."""

    game: str
    mode: str
    players: tuple[Player, ...]
    deal: Json
    moves: tuple[Any, ...] = ()
    seed: int | None = None
    assisted: bool = False
    match_id: str | None = None  # the same in every copy of one game, so that it counts only once
    rated: bool = False
    resigned: tuple[int, ...] = ()  # seats, in the order in which they resigned
    hints: bool = False  # the players agreed to allow hints in a game between people
    open_hands: bool = False  # the people at one screen play with every hand face up
    played_on: bool = False  # begun in the middle of another game, and so counted for nobody
    extra: Json = field(default_factory=dict)  # other keys, kept so that saving again loses none


def clean_name(name: str, limit: int = _MAX_TEXT) -> str:
    """A name or other line without control characters, safe to print and to draw."""
    kept = (char for char in name if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs"))
    visible = " ".join(_DIRECTION_MARKS.sub("", "".join(kept)).split())
    # Cut first as well: the time to compose a run of accents grows with the square of its length.
    return unicodedata.normalize("NFC", visible[: 4 * limit]).strip()[:limit].rstrip()


def tidy_emblem(value: object) -> str | None:
    """An emblem is only decoration, so one that is not a plain word is dropped rather than refused."""
    return value if isinstance(value, str) and re.fullmatch("[a-z-]{1,32}", value) else None


def load(path: Path) -> Record:
    return loads(read_file(path))


def read_file(path: Path) -> bytes:
    """Raises Refusal."""
    try:
        return read_capped(path)
    except OSError as error:
        # Windows calls a wildcard that matched nothing an invalid argument.
        cause = os.strerror(errno.ENOENT) if error.errno == errno.EINVAL else error.strerror
        raise Refusal("the file cannot be read: {cause}", cause=cause) from error


def read_capped(path: Path) -> bytes:
    """No more than it takes to know that a file is too large. Raises OSError."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def loads(data: bytes) -> Record:
    return from_json(read_json(data))


def read_json(data: bytes) -> object:
    """Parse JSON that was saved as UTF-8, -16 or -32, with or without a byte-order mark. Raises Malformed."""
    if len(data) > MAX_BYTES:
        raise Malformed("the record is larger than 1 MB")
    value = _parse(data)
    if _depth(value) > MAX_DEPTH:
        raise _too_deep()
    return value


def valid_beginning(data: bytes) -> object:
    """Parse damaged JSON up to its fault, keeping the complete keys and moves. Raises Malformed if none are.

    >>> valid_beginning(b'{"format": 1, "moves": [{"seat": 0}, {"seat": 1, "ce')
    {'format': 1, 'moves': [{'seat': 0}]}
    """
    try:
        return read_json(data)
    except Malformed as error:
        if not isinstance(fault := error.__cause__, json.JSONDecodeError):
            raise
        with contextlib.suppress(Malformed):
            return read_json(_closed(fault.doc[: fault.pos]).encode(errors="surrogatepass"))
        raise


def dumps(record: Record) -> bytes:
    """The record as UTF-8, one key or move a line."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    data = to_json(record)
    moves = ",".join(f"\n  {line(move)}" for move in data.pop("moves"))
    keys = "".join(f" {line(key)}: {line(value)},\n" for key, value in data.items())
    text = f'{{\n{keys} "moves": [{moves}\n ]\n}}\n'.encode(errors="backslashreplace")
    if len(text) > MAX_BYTES and record.extra:  # another program's notes must not make a save unreadable
        return dumps(replace(record, extra={}))
    return text


def to_json(record: Record) -> Json:
    return {
        "format": FORMAT,
        "game": record.game,
        "mode": record.mode,
        "players": [_player_json(player) for player in record.players],
        **({} if record.seed is None else {"seed": record.seed}),
        **({"assisted": True} if record.assisted else {}),
        **record.extra,
        **({"match_id": record.match_id} if record.match_id else {}),
        **{flag: True for flag in _FLAGS if getattr(record, flag)},
        **({"resigned": list(record.resigned)} if record.resigned else {}),
        "deal": record.deal,
        "moves": list(record.moves),
    }


def from_json(value: object) -> Record:
    data = expect(value, dict, "record")
    version = required(data, "format", int)
    if version > FORMAT:
        raise Malformed("format {version} is from a newer Spring Table; update to open it", version=version)
    if version < FORMAT:
        raise Malformed("there is no format {version}", version=version)
    seed, optional_keys = data.get("seed"), _optional_keys(data)
    return Record(
        game=tidy_id(required(data, "game", str)),
        mode=tidy_id(required(data, "mode", str)),
        players=tuple(_player(entry, seat) for seat, entry in enumerate(required(data, "players", list))),
        deal=required(data, "deal", dict),
        moves=tuple(required(data, "moves", list)),
        # Other programs may use these two names for notes of their own, so neither can refuse a record.
        seed=seed if type(seed) is int else None,
        assisted=data.get("assisted") is True,
        extra={key: item for key, item in data.items() if key not in _KEYS and key not in optional_keys},
        **optional_keys,
    )


def _optional_keys(data: Json) -> Json:
    """The keys that say how a game counts. A value of another type is some other program's own note."""
    found: Json = {flag: True for flag in _FLAGS if data.get(flag) is True}
    if isinstance(match_id := data.get("match_id"), str) and _MATCH_ID.fullmatch(match_id):
        found["match_id"] = match_id
    if isinstance(seats := data.get("resigned"), list) and all(type(seat) is int for seat in seats):
        found["resigned"] = tuple(dict.fromkeys(seats))
    return found


def _player_json(player: Player) -> Json:
    extras = {"bot": player.bot, "emblem": player.emblem, "id": player.id}
    return {"name": player.name} | {key: value for key, value in extras.items() if value}


def _player(value: object, seat: int) -> Player:
    try:
        entry = expect(value, dict, "player")
        name, bot = required(entry, "name", str), optional(entry, "bot", str)
    except Malformed as error:
        raise Malformed("player {number}: {cause}", number=seat + 1, cause=error.phrase) from error
    name, bot = (clean_name(text, MAX_NAME) for text in (name, bot or ""))
    person = entry.get("id")  # another program may have a note of its own under this name
    return Player(
        name or f"Player {seat + 1}",
        tidy_id(bot) or None,
        tidy_emblem(entry.get("emblem")),
        person if isinstance(person, str) and _PERSON_ID.fullmatch(person) else None,
    )


def _parse(data: bytes) -> object:
    try:
        return json.loads(data)
    except UnicodeDecodeError as error:
        offset = len(data) - len(error.object) + error.start  # the error may not count a byte-order mark
        if error.reason in ("unexpected end of data", "truncated data"):  # cut off inside a character
            return _parse(data[:offset])
        raise Malformed(
            "byte {offset}: the text is not UTF-8; save the file as UTF-8", offset=offset
        ) from error
    except json.JSONDecodeError as error:
        raise _explain(error) from error
    except ValueError as error:
        raise Malformed("the record holds a number that is too long") from error
    except RecursionError as error:
        raise _too_deep() from error


def _explain(error: json.JSONDecodeError) -> Malformed:
    """Turn the parser's error into one that tells a player what is wrong, and on which line."""
    text = error.doc
    if not text.strip():
        return Malformed("the record is empty")
    tokens = _STRING_OR_BRACKET.findall(text)
    unclosed = sum(token in _CLOSING for token in tokens) > sum(
        token in _CLOSING.values() for token in tokens
    )
    if unclosed and "}" not in text[error.pos :]:
        return Malformed(
            "line {line}, column {column}: the record is cut off", line=error.lineno, column=error.colno
        )
    offset, cause = _locate_mistake(error)
    place = json.JSONDecodeError("", text, offset)
    return Malformed(
        "line {line}, column {column}: not valid JSON ({cause})",
        line=place.lineno,
        column=place.colno,
        cause=cause,
    )


def _locate_mistake(error: json.JSONDecodeError) -> tuple[int, Phrase | str]:
    """The offset and cause of the writer's mistake, which is not always where and why the parser stopped."""
    text, stop = error.doc, error.pos
    # Python 3.13 and later stop at such a comma, and earlier ones after it.
    comma = len(text[: stop + 1].rstrip("]}").rstrip()) - 1
    if extra := re.compile(r",\s*[]}]").match(text, max(comma, 0)):
        return extra.end() - 1, Phrase("no comma may come before this bracket")
    for token in _STRING_OR_BRACKET.finditer(text):
        # A string that lacks its quote runs on over punctuation, to the next quote or the line's end.
        if token.start() <= stop <= token.end() and "escape" not in error.msg:
            ran_on = _BEFORE_PUNCTUATION.match(text, *token.span())
            if ran_on:
                return ran_on.end(), Phrase("a closing quote is missing")
    return stop, error.msg.removesuffix(" at")


def _depth(value: Any) -> int:
    """How many levels of lists and objects a parsed value has."""
    depth, level = 0, [value]
    while containers := [each for each in level if type(each) in _CONTAINERS]:
        depth += 1
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    return depth


def _too_deep() -> Malformed:
    return Malformed("the record is nested more than {depth} levels deep", depth=MAX_DEPTH)


def _closed(text: str) -> str:
    """Cut unfinished JSON after its last complete key or move, and close the brackets that are still open."""
    end, closing, unclosed = 0, "", ""
    for token in re.finditer(f"{_STRING_OR_BRACKET.pattern}|,", text, re.DOTALL):
        if token[0] in _CLOSING:
            unclosed = _CLOSING[token[0]] + unclosed
        elif token[0] in _CLOSING.values():
            unclosed = unclosed[1:]
            if len(unclosed) <= 2:
                end, closing = token.end(), unclosed
        elif token[0] == "," and len(unclosed) == 1:
            end, closing = token.start(), unclosed
    return text[:end] + closing
