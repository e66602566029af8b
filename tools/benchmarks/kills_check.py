"""What the next start of the program would find in a per-user folder, in a form that can be compared."""

import contextlib
import os
import shutil
import tempfile
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path
from sqlite3 import Connection
from unittest import mock

from common.profile import backups, sqlite_files
from common.profile.database import FILE
from common.profile.profile import Profile

Contents = dict[str, object]  # by the name of a table or a file

_NOT_COMPARED = (".*", "*.lock", "*.link", "*.zip", FILE, f"{FILE}-journal", "profile-*.db")


@contextlib.contextmanager
def using(home: Path) -> Iterator[None]:
    with mock.patch.dict(os.environ, SPRING_TABLE_HOME=str(home)):
        yield


def contents(home: Path, *, times: bool) -> Contents:
    """Every table and file, and under "damage" whatever is wrong. It includes `times` only if asked.

    A copy is opened, so that the next child still meets the folder just as the kill has left it.
    """
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(home, Path(scratch) / "home")
        found: Contents = {}
        damage = [path.name for path in backups.newest_first(copy) if not sqlite_files.version_if_valid(path)]
        damage += [path.name for path in copy.glob("*.zip") if not _is_whole_archive(path)]
        with using(copy), contextlib.closing(Profile()) as profile:
            profile.opened.result()
            profile.flush()
            ignored = {"visitor_key"} if times else {"visitor_key", "ended", "saved"}
            found |= profile.read(_tables, ignored).result()
            damage += map(str, profile.messages)
        if not sqlite_files.version_if_valid(copy / FILE):
            damage.append(FILE)
        for path in copy.rglob("*"):
            if path.is_file() and not any(map(path.match, _NOT_COMPARED)):
                saved = int(path.stat().st_mtime) if times and path.parent == copy / "games" else None
                found[path.relative_to(copy).as_posix()] = path.read_bytes(), saved
    return found | {"damage": damage}


def differences(found: Contents, expected: Contents) -> list[str]:
    """The names of the tables and files that differ, and any damage."""
    names = sorted(name for name in (found | expected) if found.get(name) != expected.get(name))
    return [name for name in names if name != "damage"] + [f"damage: {found['damage']}"] * bool(
        found["damage"]
    )


def _tables(db: Connection, ignored: Collection[str]) -> Contents:
    tables: Contents = {}
    for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        names = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        columns = ", ".join(name for name in names if name not in ignored)
        tables[table] = sorted(db.execute(f"SELECT {columns} FROM {table}"), key=repr)
    return tables


def _is_whole_archive(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return FILE in archive.namelist() and archive.testzip() is None
    except zipfile.BadZipFile:
        return False
