"""Opening, copying and checking SQLite files, and saying what SQLite's errors mean."""

import contextlib
import errno
import functools
import os
import sqlite3
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection

from common.profile import schema
from common.saves import files

_BUSY_SECONDS = 3  # to wait for another running copy's transaction
_ERRNO = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_LOCKED: errno.EBUSY,
    sqlite3.SQLITE_READONLY: errno.EROFS,
    sqlite3.SQLITE_PERM: errno.EROFS,
    sqlite3.SQLITE_CANTOPEN: errno.EROFS,
    sqlite3.SQLITE_IOERR: errno.EIO,
}
# Gives a row if somebody is playing, and the JSON that every list of games needs is whole.
_READABLE = """
    SELECT 1 FROM people JOIN facts ON facts.name = 'current person' AND value = json_quote(id)
    WHERE NOT EXISTS (SELECT 1 FROM facts WHERE NOT json_valid(value))
        AND NOT EXISTS (SELECT 1 FROM games WHERE NOT json_valid(summary))
"""


class Damaged(Exception):
    """The file is not a database, or part of it is corrupt."""


@contextlib.contextmanager
def plain_errors() -> Iterator[None]:
    """Raise SQLite's troubles with the disk as OSError, and corruption as Damaged."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _ERRNO:
            raise OSError(_ERRNO[code], os.strerror(_ERRNO[code])) from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "Could not decode" in str(error):
            raise Damaged from error
        raise
    except UnicodeDecodeError as error:  # SQLite quotes a damaged schema in its message
        raise Damaged from error


@contextlib.contextmanager
def connect(path: Path) -> Iterator[Connection]:
    """Open a file that exists. Raises OSError or Damaged.

    It keeps SQLite's rollback journal, since a write-ahead log does not work on a network disk.
    """
    if not path.is_file():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    with (
        plain_errors(),
        contextlib.closing(sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)) as db,
    ):
        if schema.version_of(db) <= len(schema.STEPS):  # this SQLite may not be able to parse a newer schema
            db.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
                "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
            )
        yield db


def in_memory(source: Path | None = None) -> Connection:
    """A database in memory: an upgraded copy of `source`, or else empty. Raises OSError or Damaged."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        with connect(source) as original:
            original.backup(db)
    db.execute("PRAGMA foreign_keys = ON")
    schema.upgrade(db)
    return db


def save_as(db: Connection, path: Path) -> None:
    """Write a database to a file in one step, replacing what is there. Raises OSError or Damaged.

    Only its owner can read it, since a profile holds invitations and visitors' keys.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    files.sweep_drafts(path.parent)
    with files.draft_of(path, private=True) as draft, plain_errors():
        db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))


def version_if_valid(path: Path) -> int | None:
    """The version of a profile, after checking all of it. None if it is damaged. Raises OSError."""
    try:
        with connect(path) as db:
            version = schema.version_of(db)
            if version > len(schema.STEPS):
                return version
            return version if version > 0 and _is_valid(db, version) else None
    except (Damaged, sqlite3.DatabaseError):  # some damage is reported as a mere error in the query
        return None


def _is_valid(db: Connection, version: int) -> bool:
    """SQLite checks only the file's structure, so the rows are read too. Raises Damaged."""
    expected = _columns_made_by(*schema.STEPS[:version])
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",) or not _columns(db) >= expected:
        return False
    for table in {table for table, _column in expected}:
        deque(db.execute(f"SELECT * FROM {table}"), maxlen=0)
    return not db.execute("PRAGMA foreign_key_check").fetchone() and bool(db.execute(_READABLE).fetchone())


def _columns(db: Connection) -> set[tuple[str, str]]:
    """Every column, with its table."""
    query = """
        SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table'
    """
    return set(db.execute(query))


@functools.cache
def _columns_made_by(*steps: str) -> frozenset[tuple[str, str]]:
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(steps))
        return frozenset(_columns(db))
