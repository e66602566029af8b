"""Reading the old files, and noting those that cannot be read."""

import json
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


class OldFiles:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.damaged: list[Path] = []

    def read(self, name: str | Path, kind: type[T]) -> T | None:
        """None if the file is missing or damaged. Raises OSError, so that a passing failure loses nothing."""
        path = self.home / name
        if not path.is_file():
            return None
        try:
            return msgspec.convert(json.loads(path.read_bytes()), kind)
        except (ValueError, msgspec.MsgspecError, RecursionError):
            self.damaged.append(path)
            return None

    def waiting(self, folder: str) -> list[Path]:
        """The files of a folder whose games were under Continue, or had been put away."""
        return sorted(
            path for path in (self.home / folder).glob("[!.]*") if path.suffix in (".json", ".away")
        )
