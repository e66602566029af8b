"""Where the records and pictures go that a player saves to pass on."""

import contextlib
import os
from datetime import datetime
from pathlib import Path

import platformdirs

from common.storage.files import home, write_new


def save_shared(game_id: str, suffix: str, data: bytes) -> Path:
    """Write a new file and return its path. Its name owes nothing to the players'. Raises OSError."""
    name = f"{game_id}-{datetime.now():%Y-%m-%d-%H%M}{suffix}"
    if not os.environ.get("SPRING_TABLE_HOME"):  # whoever sets it wants everything in one place
        with contextlib.suppress(OSError):
            return write_new(platformdirs.user_documents_path() / "Spring Table" / name, data)
    return write_new(home() / "shared" / name, data)
