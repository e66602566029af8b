"""The owner's PIN of a shared computer. Only a salted hash is kept, in a file that the owner may delete."""

import hashlib
import os
from pathlib import Path

from common.core.record import read_capped
from common.saves.files import home, write_atomically

DIGITS = 4
_SALT_BYTES = 16
_ROUNDS = 100_000


def is_set() -> bool:
    return os.path.exists(path())  # noqa: PTH110 (never raises)


def matches(pin: str) -> bool:
    """Raises OSError."""
    stored = read_capped(path())
    return stored == _hashed(pin, stored[:_SALT_BYTES])


def keep(pin: str) -> None:
    """Raises OSError."""
    write_atomically(path(), _hashed(pin, os.urandom(_SALT_BYTES)), private=True)


def remove() -> None:
    """Raises OSError."""
    path().unlink(missing_ok=True)


def _hashed(pin: str, salt: bytes) -> bytes:
    return salt + hashlib.pbkdf2_hmac("sha256", pin.encode(), salt, _ROUNDS)


def path() -> Path:
    return home() / "owner-pin"
