"""The per-user folder, and writing to it so that a crash leaves the old file or the new one."""

import contextlib
import errno
import itertools
import os
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path

import platformdirs

from common.core.phrase import Phrase
from common.core.record import clean_name

_MACOS = sys.platform == "darwin"
_DRAFTS = ".spring-table-*.tmp"
_DRAFT_SECONDS = 60  # an older draft belongs to no running copy
_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), Phrase("the disk is full")),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), Phrase("the folder or file is read-only")),
    errno.EBUSY: Phrase("another program has the file open"),
    errno.ENAMETOOLONG: Phrase("this disk does not allow that name"),
    errno.EISDIR: Phrase("a folder or device has that name"),
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), Phrase("the folder is not there")),
}
_WINDOWS_ERRORS = {32: errno.EBUSY, 33: errno.EBUSY, 123: errno.ENAMETOOLONG, 206: errno.ENAMETOOLONG}
_REPLACE_PAUSES = (0.02, 0.1, 0.3) if os.name == "nt" else ()
# Windows can give the local time of no moment before 1970 or after 3000.
EARLIEST, LATEST = datetime(1970, 1, 3, tzinfo=UTC), datetime(2999, 12, 31, tzinfo=UTC)


def home() -> Path:
    return Path(
        os.environ.get("SPRING_TABLE_HOME") or platformdirs.user_data_dir("spring-table", appauthor=False)
    )


def cause(error: OSError) -> Phrase | str:
    """Why writing failed, in plain words."""
    number = _WINDOWS_ERRORS.get(getattr(error, "winerror", 0), error.errno)
    return _CAUSES.get(number or 0) or error.strerror or str(error)


def readable(path: Path | str) -> str:
    """A path to show. Under a locale without UTF-8 its Hangul arrives as bytes, which no font can draw."""
    return clean_name(str(path).encode(errors="surrogateescape").decode(errors="replace"))


def showable_time(timestamp: float) -> datetime:
    """The nearest moment that every system can show. A wrong clock or a damaged disk may give any."""
    return datetime.fromtimestamp(min(max(timestamp, EARLIEST.timestamp()), LATEST.timestamp()), UTC)


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace a file durably. Only its owner can read a `private` one. Raises OSError."""
    with draft_of(path, private=private) as draft:
        draft.write_bytes(data)


@contextlib.contextmanager
def draft_of(path: Path, *, private: bool = False) -> Iterator[Path]:
    """An empty file to fill, which then replaces `path` durably and in one step. Raises OSError."""
    with contextlib.suppress(FileNotFoundError):  # unlike `exists`, this raises for an impossible name
        if not stat.S_ISREG(path.stat().st_mode):
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    draft = path.with_name(_DRAFTS.replace("*", os.urandom(6).hex()))
    try:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        yield draft
        with draft.open("r+b") as file:
            _sync(file.fileno())
        with contextlib.suppress(OSError):  # there may be no old file, or no permissions on this disk
            shutil.copymode(path, draft)
        move(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.chmod(0o600)  # Windows removes no read-only file
        with contextlib.suppress(OSError):
            draft.unlink()


def unused_path(path: Path) -> Path:
    """This path, or if it is taken the first free one with a number after its stem."""
    return next(name for name in _numbered(path) if not name.exists())


def move(source: Path, target: Path) -> None:
    """Rename durably: the file is in one place or the other, whenever the power fails."""
    _replace(source, target)
    for folder in {target.parent, source.parent}:
        with contextlib.suppress(OSError):  # Windows, and some network disks, cannot sync a folder
            handle = os.open(folder, os.O_RDONLY)
            try:
                _sync(handle)
            finally:
                os.close(handle)


def write_new(path: Path, data: bytes) -> Path:
    """Write under this name, or a numbered one if it is taken, and return the path used."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path = _claim(path)
    try:
        write_atomically(path, data)
    except OSError:
        path.unlink()
        raise
    return path


def set_aside(path: Path) -> Path:
    """Move a damaged file to where nothing reads or replaces it. Returns where it is now."""
    folder = home() / "damaged"
    try:
        folder.mkdir(exist_ok=True)
        aside = unused_path(folder / path.name)
        move(path, aside)
    except OSError:
        return path
    return aside


def sweep_drafts(folder: Path) -> None:
    """Remove what killed copies were in the middle of writing."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(f"{_DRAFTS}*"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def _sync(handle: int) -> None:
    """Wait until the disk has it. On macOS, `fsync` leaves it in the drive's own cache."""
    os.fsync(handle)
    if _MACOS:
        fcntl = import_module("fcntl")
        with contextlib.suppress(OSError):  # some network disks allow only `fsync`
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _replace(source: Path, target: Path) -> None:
    """Windows refuses while a viewer or a virus scanner has the file open, as if it were read-only."""
    for pause in _REPLACE_PAUSES:
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    try:
        source.replace(target)
    except PermissionError as error:
        if _REPLACE_PAUSES and os.access(target, os.W_OK):
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(target)) from error
        raise


def _claim(path: Path) -> Path:
    names = _numbered(path)
    while True:
        with contextlib.suppress(FileExistsError):
            (name := next(names)).touch(exist_ok=False)
            return name


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem} ({number})")
