"""Where an unfinished game waits: its record, and the small files that go with it."""

import contextlib
import hashlib
import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from common.core.phrase import Phrase
from common.core.record import read_capped
from common.saves.files import home, showable_time

WAITING, AWAY = ".json", ".away"  # the suffix of a file that Continue offers, and of one put away
IN_USE = Phrase("this game is already being played, here or in another window")


@dataclass(frozen=True)
class Slot:
    record: Path

    @classmethod
    def new(cls) -> "Slot":
        return cls(folder() / f"{os.urandom(8).hex()}.json")

    @property
    def match_id(self) -> str:
        """An id for the game here, in case its record has none."""
        return hashlib.sha256(os.fsencode(self.record.stem)).hexdigest()[:16]

    @property
    def saved(self) -> datetime:
        """When its last move was saved. Raises OSError."""
        return showable_time(self.record.stat().st_mtime)

    @property
    def put_away(self) -> bool:
        return self.record.suffix == AWAY

    @property
    def lock(self) -> Path:
        """Held by the running copy that is playing this game."""
        return self.record.with_suffix(".lock")

    @property
    def private(self) -> Path:
        """What a host must remember and must not share: the invitation, and the seats' tokens."""
        return self.record.with_suffix(".private")

    @property
    def link(self) -> Path:
        """Names the player's own file for this game, if there is one."""
        return self.record.with_suffix(".link")

    @property
    def exists(self) -> bool:
        return os.path.exists(self.record)  # noqa: PTH110 (never raises)

    @property
    def hosted(self) -> bool:
        return self.private.exists()

    def read_private(self) -> bytes | None:
        try:
            return read_capped(self.private)
        except OSError:
            return None

    def linked_file(self) -> Path | None:
        try:
            return Path(os.fsdecode(read_capped(self.link))).resolve()
        except (OSError, ValueError, RuntimeError):  # no link, a damaged one, or a loop of symbolic links
            return None

    def remove(self) -> None:
        """Delete the saved game with its small files. If the disk refuses, it stays, which harms nothing."""
        with contextlib.suppress(OSError):
            for path in (self.record, self.private, self.link):
                path.unlink(missing_ok=True)
            self.lock.unlink()


def folder() -> Path:
    return home() / "games"


def all_slots(*, away: bool = False) -> list[Slot]:
    """The saved games that Continue offers, or those that have been put away."""
    try:
        return [Slot(path) for path in folder().glob(f"[!.]*{AWAY if away else WAITING}")]
    except OSError:
        return []
