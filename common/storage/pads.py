"""Score pads that are still being filled in, a file each."""

import contextlib
import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.saves.files import home, showable_time
from common.saves.lock import Lock
from common.saves.slots import IN_USE, waiting_files
from common.storage.boxed import Pad
from common.storage.document import Document

_FOLDER = "pads"


class _Content(msgspec.Struct):
    pad: Pad | None = None


@dataclass(frozen=True)
class PadFile:
    path: Path

    @classmethod
    def new(cls) -> "PadFile":
        return cls(home() / _FOLDER / f"{os.urandom(8).hex()}.json")

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def lock(self) -> Path:
        """Held by the running copy that has this pad open."""
        return self.path.with_suffix(".open")

    def read(self) -> Pad | None:
        """None if it is gone or damaged."""
        return self._document.read().pad

    def write(self, pad: Pad) -> None:
        self._document.write(_Content(pad))

    def remove(self) -> None:
        self._document.remove()

    def abandon(self) -> None:
        """Remove a pad that nobody has open. Raises Refusal or OSError."""
        lock = Lock(self.lock)
        if not lock.acquire():
            raise Refusal(IN_USE.template)
        self.remove()
        lock.release(for_good=True)

    @property
    def _document(self) -> Document[_Content]:
        return Document(
            f"{_FOLDER}/{self.path.name}", _Content, Phrase("That score pad has to be filled in again.")
        )


@dataclass(frozen=True)
class UnfinishedPad:
    file: PadFile
    pad: Pad
    saved: datetime


def all_files(*, away: bool = False) -> list[PadFile]:
    return [PadFile(path) for path in waiting_files(home() / _FOLDER, away=away)]


def unfinished(*, away: bool = False) -> list[UnfinishedPad]:
    """The newest first."""
    found = []
    for file in all_files(away=away):
        with contextlib.suppress(OSError):  # another copy has just finished it
            if pad := file.read():
                found.append(UnfinishedPad(file, pad, showable_time(file.path.stat().st_mtime)))
    return sorted(found, key=lambda each: each.saved, reverse=True)
