"""What a per-user folder holds, and disks that refuse to change it."""

import contextlib
import errno
import os
import shutil
import sqlite3
from pathlib import Path
from unittest import mock

from common.profile.database import FILE
from tests.support.paths import DATA
from tests.support.profiles import open_profile, read


def copy_release(name, home):
    """Fill a per-user folder with one that an earlier release wrote."""
    shutil.copytree(DATA / f"release-{name}" / "home", home, dirs_exist_ok=True)


def opened(folder=None):
    """As `open_profile`, for a `with` statement."""
    return contextlib.closing(open_profile(folder))


def files_in(folder):
    """The bytes of every file but the locks, by relative name."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def rows_of(profile):
    """Every row of every table, less the keys that are drawn at random."""

    def everything(db):
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        rows = {name: sorted(db.execute(f"SELECT * FROM {name}"), key=repr) for name in tables}
        return rows | {"people": [row[:4] + row[5:] for row in rows["people"]]}

    return read(profile, everything)


def told(profile):
    """The messages that wait for the player, which are thereby taken."""
    return [str(profile.messages.popleft()) for _ in range(len(profile.messages))]


def direct(home):
    """Another program's connection to the database."""
    return contextlib.closing(sqlite3.connect(home / FILE, isolation_level=None))


def set_version(path, version):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {version}")


@contextlib.contextmanager
def refusing_disk(number=errno.EROFS, *, files=True):
    """No database can be written, with this error. With `files`, no other file can be made or replaced."""
    connect, touch = sqlite3.connect, Path.touch

    class Refusing(sqlite3.Connection):
        def execute(self, sql, *values):
            if sql == "BEGIN IMMEDIATE":
                error = sqlite3.OperationalError()
                error.sqlite_errorcode = {errno.ENOSPC: sqlite3.SQLITE_FULL}.get(
                    number, sqlite3.SQLITE_READONLY
                )
                raise error
            return super().execute(sql, *values)

    def refuse(*arguments, **options):
        raise OSError(number, os.strerror(number))

    with (
        mock.patch("sqlite3.connect", lambda *given, **options: connect(*given, **options, factory=Refusing)),
        mock.patch.object(Path, "touch", refuse if files else touch),
    ):
        yield
