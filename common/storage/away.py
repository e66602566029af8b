"""Putting away all that Continue offers, and bringing it back. Either way a file only changes its suffix."""

from dataclasses import dataclass
from pathlib import Path

from common.core.phrase import Phrase
from common.saves.files import cause, move
from common.saves.lock import Lock
from common.saves.slots import AWAY, WAITING, all_slots
from common.storage import joined, pads


@dataclass
class Outcome:
    moved: int = 0
    in_use: int = 0  # by another running copy, and so left alone
    failure: Phrase | str | None = None  # why some others stayed where they were


def count(*, away: bool) -> int:
    """How many games, score pads and seats at other tables are put away, or else are under Continue."""
    return len(_files(away=away))


def put_all_away() -> Outcome:
    return _rename(_files(away=False), AWAY)


def bring_back(path: Path | None = None) -> Outcome:
    """One file, or else all. Each then has the suffix `WAITING`."""
    return _rename({file: lock for file, lock in _files(away=True).items() if path in (None, file)}, WAITING)


def _files(*, away: bool) -> dict[Path, Path | None]:
    """Each with its lock, if it has one."""
    return {
        **{slot.record: slot.lock for slot in all_slots(away=away)},
        **{file.path: file.lock for file in pads.all_files(away=away)},
        **dict.fromkeys(joined.file_of(table, away=away) for table in joined.tables(away=away)),
    }


def _rename(files: dict[Path, Path | None], suffix: str) -> Outcome:
    outcome = Outcome()
    for path, lock_path in files.items():
        lock = Lock(lock_path) if lock_path else None
        try:
            if lock and not lock.acquire():
                outcome.in_use += 1
                continue
            move(path, path.with_suffix(suffix))
            outcome.moved += 1
        except FileNotFoundError:
            continue  # another copy has just finished it, or moved it
        except OSError as error:
            outcome.failure = cause(error)
        finally:
            if lock:
                lock.release()
    return outcome
