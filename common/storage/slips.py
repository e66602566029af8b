"""What each reviewed game showed of a player's habits. Whatever is lost here is only worked out again."""

import contextlib
import hashlib
import json
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from common.core.record import MAX_BYTES, Record
from common.saves.files import home, write_atomically

_KEPT = 100  # games; the least lately used go first


class Mistake(msgspec.Struct, frozen=True, array_like=True):
    habit: str
    loss: Annotated[float, msgspec.Meta(ge=0, le=1000)]


class _File(msgspec.Struct):
    format: Literal[1]
    games: dict[str, list[Mistake]]


def key(record: Record, seat: int) -> str:
    """A seat of a game, whatever the players are called. It gives away no name."""
    text = json.dumps([record.game, record.mode, record.deal, record.moves, seat], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def load(habits: Container[str]) -> dict[str, list[Mistake]]:
    """The games whose slips are all of these habits."""
    return {key: made for key, made in _read().items() if all(slip.habit in habits for slip in made)}


def store(games: Mapping[str, list[Mistake]]) -> None:
    others = [(key, made) for key, made in _read().items() if key not in games]
    with contextlib.suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        write_atomically(_path(), msgspec.json.encode(_File(1, dict([*games.items(), *others][:_KEPT]))))


def _read() -> dict[str, list[Mistake]]:
    with (
        contextlib.suppress(OSError, msgspec.MsgspecError, UnicodeError, RecursionError),
        _path().open("rb") as file,
    ):
        return msgspec.json.decode(file.read(MAX_BYTES), type=_File).games
    return {}


def _path() -> Path:
    return home() / "habits.json"
