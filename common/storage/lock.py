"""A lock between running copies. The system frees it when its process dies, however that happens."""

import contextlib
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError(*error.args) from error

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: BinaryIO | None = None

    def acquire(self) -> bool:
        """False if somebody else holds it. Raises OSError if its file cannot be made."""
        if self._file:
            return True
        self._path.parent.mkdir(parents=True, exist_ok=True)
        file = self._path.open("ab")
        try:
            _lock(file)
        except BlockingIOError:
            file.close()
            return False
        except OSError:
            pass  # a network disk without locks: saving unguarded is better than not saving
        self._file = file
        return True

    def release(self, *, for_good: bool = False) -> None:
        """`for_good` also removes its file, once what it guarded is gone."""
        if self._file:
            self._file.close()
            self._file = None
            if for_good:
                with contextlib.suppress(OSError):
                    self._path.unlink()
