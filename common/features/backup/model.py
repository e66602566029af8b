"""The backup file: a ZIP archive of the profile, the settings, the saved games and the seats' tokens.

`back_up` and `restore` are jobs for `Profile.submit`, so that they run between two transactions.
"""

import contextlib
import os
import re
import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from common.core.errors import Refusal
from common.core.record import MAX_BYTES, read_file
from common.profile import backups, schema, sqlite_files
from common.profile.database import FILE, Database, newer_version
from common.saves import shared, slots
from common.saves.files import draft_of, home, showable_time, unused_path
from common.saves.lock import Lock

_PREFIX = "spring-table-backup"
_BEFORE_RESTORE = "before-restore"
_KEPT_BEFORE_RESTORE = 3
# The files that go with the profile. No other name is ever read from an archive.
_SMALL_FILE = re.compile(
    r"settings\.json|games/[^./\\:][^/\\:]*\.(json|away|private|link)|tickets/[\w-]+\.ticket"
)
_SQLITE_HEADER = b"SQLite format 3\0"
_PRIVATE = (".private", ".ticket")
_MAX_PROFILE_BYTES = 4_000_000_000
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_NOT_A_BACKUP = (
    zipfile.BadZipFile,
    zlib.error,
    KeyError,
    EOFError,
    NotImplementedError,
    RuntimeError,
    ValueError,
)


Kind = Literal["saved", "before restore", "dated"]


class Found(NamedTuple):
    path: Path
    made: float
    kind: Kind


def back_up(database: Database, path: Path) -> None:
    """Write the archive, which only its owner can read. Raises OSError or Refusal."""
    _refuse_if_newer(database)
    with tempfile.TemporaryDirectory() as scratch, draft_of(path, private=True) as draft:
        database.copy_to(copy := Path(scratch) / FILE)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(copy, FILE)
            for name in _small_files():
                with contextlib.suppress(FileNotFoundError):  # a game that has just ended
                    archive.write(home() / name, os.fsencode(name).decode(errors="replace"))


def back_up_to_documents(database: Database) -> Path:
    """Back up to where Share saves, under a new name. Raises OSError or Refusal."""
    path = shared.save_shared(_PREFIX, ".zip", b"")
    path.unlink()  # that only found a folder and a free name
    back_up(database, path)
    return path


def restore(database: Database, path: Path) -> Path:
    """Replace what is stored by an archive, or the profile alone by one of its dated backups.

    Returns the backup of what was replaced. Nothing changes unless all of the file is valid and no game is
    being played. Raises OSError or Refusal.
    """
    _refuse_if_newer(database)
    with tempfile.TemporaryDirectory() as scratch, _no_game_being_played():
        profile = Path(scratch) / FILE
        small_files = _unpack(path, profile)
        version = sqlite_files.version_if_valid(profile)
        if not version:
            raise Refusal("this is not a backup of Spring Table, or it is damaged")
        if version > len(schema.STEPS):
            raise Refusal("this backup is from a newer Spring Table; update to restore it")
        kept = _keep_what_is_replaced(database)
        with contextlib.nullcontext() if small_files is None else _replacing_small_files(small_files):
            database.replace_by(profile)
    _drop_older_than(kept)
    return kept


def find() -> list[Found]:
    """The backups that a player may want to restore, the newest first."""
    by_kind: dict[Kind, Iterable[Path]] = {
        "saved": (path for folder in shared.folders() for path in folder.glob(f"{_PREFIX}*.zip")),
        "before restore": (home() / backups.FOLDER).glob(f"{_BEFORE_RESTORE}-*.zip"),
        "dated": backups.newest_first(home()),
    }
    found = [
        Found(path, path.stat().st_mtime, kind)
        for kind, paths in by_kind.items()
        for path in paths
        if path.is_file()
    ]
    return sorted(found, key=lambda each: -each.made)


def _refuse_if_newer(database: Database) -> None:
    if database.is_newer:
        phrase = newer_version(database.path)
        raise Refusal(phrase.template, **phrase.values)


def _small_files() -> list[str]:
    paths = (home() / "settings.json", *home().glob("games/*"), *home().glob("tickets/*"))
    names = []
    for path in paths:
        with contextlib.suppress(FileNotFoundError):  # a game that has just ended
            if path.is_file() and path.stat().st_size <= MAX_BYTES:
                names.append(path.relative_to(home()).as_posix())
    return sorted(filter(_SMALL_FILE.fullmatch, names))


def _unpack(path: Path, profile: Path) -> dict[str, bytes] | None:
    """Write the backup's database to `profile`. Returns its other files, or None if it has none."""
    if read_file(path).startswith(_SQLITE_HEADER):
        shutil.copyfile(path, profile)
        return None
    try:
        with zipfile.ZipFile(path) as archive:
            small = [each for each in archive.infolist() if _SMALL_FILE.fullmatch(each.filename)]
            for each in (archive.getinfo(FILE), *small):
                limit = _MAX_PROFILE_BYTES if each.filename == FILE else MAX_BYTES
                if each.file_size > limit or each.header_offset < 0 or each.compress_type not in _METHODS:
                    raise ValueError("not as `back_up` writes it")
            archive.extract(FILE, profile.parent)
            return {os.fsdecode(each.filename.encode()): archive.read(each) for each in small}
    except _NOT_A_BACKUP as error:
        raise Refusal("this is not a backup of Spring Table, or it is damaged") from error


@contextlib.contextmanager
def _no_game_being_played() -> Iterator[None]:
    with contextlib.ExitStack() as held:
        for slot in slots.all_slots():
            lock = Lock(slot.lock)
            if not lock.acquire():
                raise Refusal("a game is being played, here or in another window; leave its table first")
            held.callback(lock.release, for_good=True)
        yield


def _keep_what_is_replaced(database: Database) -> Path:
    folder = home() / backups.FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    now = showable_time(time.time()).astimezone()
    back_up(database, path := unused_path(folder / f"{_BEFORE_RESTORE}-{now:%Y-%m-%d-%H%M%S}.zip"))
    return path


def _drop_older_than(kept: Path) -> None:
    """Only the last few restores can be undone."""
    with contextlib.suppress(OSError):
        earlier = set(kept.parent.glob(f"{_BEFORE_RESTORE}-*.zip")) - {kept}
        for old in sorted(earlier, key=lambda each: -each.stat().st_mtime_ns)[_KEPT_BEFORE_RESTORE - 1 :]:
            old.unlink()


@contextlib.contextmanager
def _replacing_small_files(files: dict[str, bytes]) -> Iterator[None]:
    """Write them all as drafts first, so that a full disk or an impossible name changes nothing.

    They take the place of the present files once the block has succeeded.
    """
    with contextlib.ExitStack() as drafts:
        for name, data in files.items():
            (path := home() / name).parent.mkdir(exist_ok=True)
            if not path.exists():  # Windows refuses an impossible name only when a file is given it
                path.touch()
                path.unlink()
            drafts.enter_context(draft_of(path, private=name.endswith(_PRIVATE))).write_bytes(data)
        yield
        for name in set(_small_files()) - set(files):
            (home() / name).unlink(missing_ok=True)
