"""A guest's token, kept on disk so that a program that is killed gets its seat back."""

import contextlib
import hashlib
import secrets
import time
from pathlib import Path

from common.saves.files import home, write_atomically
from common.saves.lock import Lock

_TOKEN_BYTES = 16
_KEPT_SECONDS = 180 * 24 * 3600


class SeatToken:
    """A running guest holds its file locked, so that another in the same folder takes a different one."""

    def __init__(self, code: str, name: str) -> None:
        self.token = secrets.token_hex(_TOKEN_BYTES)
        self.fresh = True
        self.spares: list[str] = []  # the folder's other tokens for this table, whose programs may be stuck
        self._held: tuple[Path, Lock] | None = None
        with contextlib.suppress(OSError):  # without a disk, the seat is held for as long as this runs
            _sweep()
            # By the code alone, since the same table may be reached at another address.
            self._take(_digest(code), _digest(name))

    def release(self, *, for_good: bool = False) -> None:
        if self._held:
            (path, lock), self._held = self._held, None
            if for_good:
                with contextlib.suppress(OSError):
                    path.unlink()
            lock.release(for_good=for_good)

    def _take(self, table: str, owner: str) -> None:
        own_first = sorted(_folder().glob(f"{table}-*.ticket"), key=lambda path: owner not in path.name)
        new = _folder() / f"{table}-{owner}-{secrets.token_hex(4)}.ticket"
        tokens = {path: _read(path) for path in own_first}
        for path in (*own_first, new):
            lock = Lock(path.with_suffix(".lock"))
            if lock.acquire():
                self._held = path, lock
                token = tokens.pop(path, None)
                self.spares = list(filter(None, tokens.values()))
                if token:
                    self.token, self.fresh = token, False
                    path.touch()  # only a token that is no longer used is swept away
                else:
                    write_atomically(path, self.token.encode(), private=True)
                return


def _read(path: Path) -> str | None:
    try:
        token = path.read_text("ascii")
    except (OSError, UnicodeError):
        return None
    return token if len(token) == 2 * _TOKEN_BYTES and token.isalnum() else None


def _folder() -> Path:
    return home() / "tickets"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _sweep() -> None:
    for path in _folder().glob("*"):
        with contextlib.suppress(OSError):
            if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                path.unlink()
