"""The tables at which this user is a guest in an unfinished game, so that Continue can find them again."""

import contextlib
import json
import time
import zlib
from pathlib import Path
from typing import NamedTuple

from common.saves.files import home, write_atomically
from common.saves.slots import AWAY, WAITING, waiting_files

_KEPT_SECONDS = 30 * 24 * 3600


class Joined(NamedTuple):
    invitation: str
    name: str  # as it was given, since the seat's token is filed under it
    game: str


def remember(table: Joined) -> None:
    with contextlib.suppress(OSError):  # then the invitation has to be typed again
        _folder().mkdir(parents=True, exist_ok=True)
        write_atomically(file_of(table), json.dumps(table).encode(), private=True)


def forget(table: Joined) -> None:
    for away in (False, True):
        with contextlib.suppress(OSError):
            file_of(table, away=away).unlink()


def tables(*, away: bool = False) -> list[Joined]:
    """The newest first. One that is damaged, or was left a month ago, is passed over."""
    found = []
    for path in waiting_files(_folder(), away=away):
        with contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
            age = time.time() - path.stat().st_mtime
            table = Joined(*json.loads(path.read_bytes()))
            if age < _KEPT_SECONDS and all(isinstance(each, str) for each in table):
                found.append((age, table))
    return [table for _age, table in sorted(found)]


def _folder() -> Path:
    return home() / "joined"


def file_of(table: Joined, *, away: bool = False) -> Path:
    checksum = zlib.crc32(json.dumps([table.invitation, table.name]).encode())
    return _folder() / f"{checksum:08x}{AWAY if away else WAITING}"
