"""A lock between running copies. The system frees it when its process dies, however that happens."""

import contextlib
import errno
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

_NO_LOCKS_HERE = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: BaseFileLock | None = None

    def acquire(self, seconds: float = 0) -> bool:
        """False if somebody else still holds it after that long. Raises OSError if it cannot be made."""
        if self._held:
            return True
        import filelock  # slow to import, and the menu needs no lock

        self._path.parent.mkdir(parents=True, exist_ok=True)
        # Only the system's own lock is freed when its process dies.
        lock = filelock.FileLock(
            self._path, thread_local=False, fallback_to_soft=False, preserve_lock_file=True
        )
        try:
            lock.acquire(seconds, poll_interval=0.01)
        except filelock.Timeout:
            return False
        except OSError as error:
            if error.errno not in _NO_LOCKS_HERE:  # as on some network disks, where saving goes on unlocked
                raise
        self._held = lock
        return True

    def release(self, *, for_good: bool = False) -> None:
        """`for_good` also removes the lock's file, for when the file that it guarded is gone."""
        if self._held:
            self._held.release()
            self._held = None
            if for_good:
                with contextlib.suppress(OSError):
                    self._path.unlink()
