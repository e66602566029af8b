"""Where the records and pictures go that a player saves to pass on."""

import contextlib
import os
import subprocess
import sys
import threading
from datetime import datetime
from pathlib import Path

import platformdirs

from common.saves.files import home, write_new


def save_shared(game_id: str, suffix: str, data: bytes) -> Path:
    """Write a new file and return its path. Its name owes nothing to the players'. Raises OSError."""
    name = f"{game_id}-{datetime.now():%Y-%m-%d-%H%M}{suffix}"
    if not os.environ.get("SPRING_TABLE_HOME"):  # whoever sets it wants everything in one place
        with contextlib.suppress(OSError):
            return write_new(platformdirs.user_documents_path() / "Spring Table" / name, data)
    return write_new(home() / "shared" / name, data)


def show_folder(folder: Path) -> None:
    """Open it in the system's file manager. Raises OSError if there is none."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        process = subprocess.Popen([opener, folder.absolute()], stdin=quiet, stdout=quiet, stderr=quiet)
        threading.Thread(target=process.wait, daemon=True).start()  # it may last as long as its window
