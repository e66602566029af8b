"""Running a transaction on `profile.db`, after creating, upgrading or restoring that file if need be."""

import contextlib
import errno
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from common.core.phrase import Phrase
from common.profile import backups, facts, people, schema, sqlite_files
from common.profile.sqlite_files import Damaged
from common.saves.files import readable, showable_time, unused_path
from common.saves.lock import Lock

T = TypeVar("T")

FILE = "profile.db"
# A damaged row shows as any of these. If the file turns out to be valid, the error is raised again.
_SIGNS_OF_DAMAGE = (Damaged, sqlite3.DatabaseError, ValueError, LookupError, TypeError)


class Newer(OSError):
    """The profile is from a newer version, and must not be touched."""


class Database:
    """Every transaction opens the file anew, so another running copy may replace it in between.

    Whatever is to become the file is built in memory first. If the disk will not take it, reading goes on
    from that copy and writing fails, until the disk does.
    """

    def __init__(
        self, home: Path, report: Callable[[Phrase], object], progress: Callable[[float], object]
    ) -> None:
        """`report` takes messages for the player, and `progress` the share of an import that is done."""
        self.path = home / FILE
        self._report = report
        self._progress = progress
        self._unsaved: Connection | None = None
        self._when_saved: list[Phrase] = []  # what to tell the player once that copy is on the disk
        self._import_checked = False

    @property
    def is_newer(self) -> bool:
        with contextlib.suppress(OSError):
            return self._version() > len(schema.STEPS)
        return False

    def stamp(self) -> object:
        """A value that changes whenever the file does."""
        with contextlib.suppress(OSError):
            status = self.path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def run(self, work: Callable[[Connection], T], *, writing: bool) -> T:
        """Do the work in one transaction. Raises OSError."""
        try:
            return self._run(work, writing=writing)
        except _SIGNS_OF_DAMAGE:
            self._prepare()
            return self._run(work, writing=writing)

    def copy_to(self, path: Path) -> None:
        """Write a copy of the profile. Raises OSError."""

        def copy(db: Connection) -> None:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged
            with contextlib.closing(sqlite3.connect(path)) as target:
                db.backup(target)

        self.run(copy, writing=False)

    def replace_by(self, path: Path) -> None:
        """Take over the content of a valid profile, in one transaction. Raises OSError."""
        self.run(lambda db: None, writing=True)  # so that there is a file to write to
        with (
            contextlib.closing(sqlite_files.in_memory(path)) as source,
            sqlite_files.connect(self.path) as target,
        ):
            source.backup(target)

    def back_up(self, *, repair: bool = True) -> None:
        """Bring the dated backups up to date, as far as the disk allows.

        That reads the whole file, and so may find damage. Without `repair`, the file is then left as it is.
        """
        with contextlib.suppress(OSError):
            try:
                if not self._unsaved and not self.is_newer:
                    backups.update(self.path)
            except _SIGNS_OF_DAMAGE:
                if repair:
                    self._prepare()

    def close(self) -> None:
        if self._unsaved:
            self._unsaved.close()
            self._unsaved = None

    def _run(self, work: Callable[[Connection], T], *, writing: bool) -> T:
        if not self._unsaved and self._version() != len(schema.STEPS):
            self._prepare()
        if self._unsaved and not writing:
            return work(self._unsaved)
        if self._unsaved:
            with self._locked():
                self._save()
        with sqlite_files.connect(self.path) as db:
            if not self._import_checked:
                self._finish_import(db)
            db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            result = work(db)
            db.execute("COMMIT")
            return result

    def _version(self) -> int:
        """0 if there is no usable file. Raises OSError while another program holds it."""
        try:
            with sqlite_files.connect(self.path) as db:
                return max(schema.version_of(db), 0)
        except (Damaged, sqlite3.DatabaseError):
            return 0
        except OSError as error:
            if error.errno == errno.EBUSY:
                raise
            return 0

    def _prepare(self) -> None:
        """Check the whole file. If it is missing, damaged or old, build its successor and try to save it."""
        with self._locked():
            try:
                version = sqlite_files.version_if_valid(self.path) if self.path.exists() else None
            except OSError as error:
                if error.errno == errno.EBUSY:
                    raise
                version = None  # saving will find that it cannot be read, and leave it alone
            if version == len(schema.STEPS):  # another running copy may just have prepared it
                return
            if version and version > len(schema.STEPS):
                self._report(newer_version(self.path))
                self._unsaved = _new_profile()
            else:
                self._unsaved = sqlite_files.in_memory(self.path) if version else self._rebuild()
                with contextlib.suppress(OSError):
                    self._save()

    def _rebuild(self) -> Connection:
        """In place of a file that is missing or damaged: the newest valid backup, an import, or nothing."""
        from common.profile.importer import import_folder, is_needed  # rarely needed, and slow to load

        home = self.path.parent
        for backup in backups.newest_first(home):
            with contextlib.suppress(OSError, Damaged):
                if 0 < (sqlite_files.version_if_valid(backup) or 0) <= len(schema.STEPS):
                    time = f"{showable_time(backup.stat().st_mtime).astimezone():%Y-%m-%d %H:%M}"
                    self._when_saved = [
                        Phrase(
                            "The profile was damaged or missing, so its backup has been restored. "
                            "Games, players and progress from after {time} are missing.",
                            time=time,
                        )
                    ]
                    return sqlite_files.in_memory(backup)
        lost = Phrase(
            "The profile was damaged, and it had no backup. Its players and past games are missing."
        )
        self._when_saved = [lost] if self.path.exists() or backups.newest_first(home) else []
        if not is_needed(home):
            return _new_profile()
        db = sqlite_files.in_memory()
        self._when_saved += import_folder(db, home, self._progress)
        return db

    def _save(self) -> None:
        """Put the copy that is in memory on the disk, and keep whatever it replaces. Raises OSError."""
        assert self._unsaved
        version = sqlite_files.version_if_valid(self.path) if self.path.exists() else None
        if version and version > len(schema.STEPS):
            raise Newer(errno.EPERM, "newer")
        if version != len(schema.STEPS):
            with self._keeping_old_file(version) as kept:
                sqlite_files.save_as(self._unsaved, self.path)
            told = list(self._when_saved)
            if kept and not version:
                told.append(Phrase("The damaged file is kept as {path}", path=readable(kept)))
            if told:
                self._report(Phrase.lines(told))
            with contextlib.suppress(OSError):
                backups.update(self.path)
        self.close()
        self._import_checked, self._when_saved = False, []

    @contextlib.contextmanager
    def _keeping_old_file(self, version: int | None) -> Iterator[Path | None]:
        """Copy the file that is about to be replaced. If replacing it fails, the copy is removed again."""
        home = self.path.parent
        self.path.with_name(f"{FILE}-journal").unlink(missing_ok=True)  # it would be applied to the new file
        if not self.path.is_file() or not self.path.stat().st_size:
            yield None
            return
        kept = unused_path(
            home / backups.FOLDER / f"before-upgrade-{version}.db" if version else home / "damaged" / FILE
        )
        kept.parent.mkdir(exist_ok=True)
        try:
            shutil.copy(self.path, kept)
            yield kept
        except OSError:
            kept.unlink(missing_ok=True)
            raise

    def _finish_import(self, db: Connection) -> None:
        """Move the imported files away, also if the copy that imported them was killed before it could."""
        self._import_checked = True
        if facts.get(db, facts.UNFINISHED_IMPORT) is not None:
            from common.profile.importer import put_originals_away

            with contextlib.suppress(OSError), self._locked(), sqlite_files.plain_errors():
                put_originals_away(db, self.path.parent)

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        """Wait for any other running copy that is preparing the file, however long its import takes."""
        lock = Lock(self.path.with_suffix(".lock"))
        with contextlib.suppress(OSError):  # in a read-only folder nobody can change the file either
            while not lock.acquire(0.1):
                self._progress(0)
        try:
            yield
        finally:
            lock.release()


def newer_version(path: Path) -> Phrase:
    return Phrase("{path} is from a newer Spring Table, and is left as it is.", path=readable(path))


def _new_profile() -> Connection:
    db = sqlite_files.in_memory()
    people.choose_unnamed(db)
    return db
