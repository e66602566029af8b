"""Where an unfinished game waits: its record, and the small files that go with it."""

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path

from common.core.phrase import Phrase
from common.core.record import read_capped
from common.saves.files import home

WAITING, AWAY = ".json", ".away"  # the suffix of a file that Continue offers, and of one put away
IN_USE = Phrase("this game is already being played, here or in another window")


@dataclass(frozen=True)
class Slot:
    record: Path

    @classmethod
    def new(cls) -> "Slot":
        return cls(folder() / f"{os.urandom(8).hex()}.json")

    @property
    def id(self) -> str:
        return self.record.stem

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

    def clear_away(self) -> None:
        """Remove the small files, once the record has gone."""
        for path in (self.private, self.link):
            with contextlib.suppress(OSError):
                path.unlink()


def folder() -> Path:
    return home() / "games"


def all_slots(*, away: bool = False) -> list[Slot]:
    return [Slot(path) for path in waiting_files(folder(), away=away)]


def waiting_files(parent: Path, *, away: bool) -> list[Path]:
    try:
        return list(parent.glob(f"[!.]*{AWAY if away else WAITING}"))
    except OSError:
        return []
