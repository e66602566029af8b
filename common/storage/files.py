"""The per-user folder, and writing to it so that a crash leaves the old file or the new one."""

import os
import secrets
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(
        os.environ.get("SPRING_TABLE_HOME") or platformdirs.user_data_dir("spring-table", appauthor=False)
    )


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file durably. Raises OSError."""
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # the new name is durable only once its folder is
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
