"""Reading the old files, and noting those that cannot be read."""

import json
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

T = TypeVar("T")
Figure = Annotated[int, msgspec.Meta(ge=-(10**6), le=10**6)]

_MAX_BYTES = 32_000_000  # the old releases read no more of a store


class OldFiles:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.damaged: list[Path] = []

    def read(self, name: str | Path, kind: type[T]) -> T | None:
        """None if the file is missing or damaged. Raises OSError as `read_bytes` does."""
        path = self.home / name
        if not path.is_file():
            return None
        try:
            # `json` reads any Unicode encoding. msgspec then refuses what SQLite could not store.
            return msgspec.json.decode(msgspec.json.encode(json.loads(read_bytes(path))), type=kind)
        except (ValueError, msgspec.MsgspecError, RecursionError):
            self.damaged.append(path)
            return None

    def waiting(self, folder: str) -> list[Path]:
        """The files of a folder whose games were under Continue, or had been put away."""
        return sorted(
            path for path in (self.home / folder).glob("[!.]*") if path.suffix in (".json", ".away")
        )


def read_bytes(path: Path, limit: int = _MAX_BYTES) -> bytes:
    """Empty for a file that this user may never read, which thus counts as damaged.

    Any other failure raises OSError: it may pass, and the import is then begun again without loss.
    """
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except (PermissionError, IsADirectoryError, FileNotFoundError):
        return b""
