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


def folders() -> list[Path]:
    """Where such files go: the first of these that can be written to."""
    in_one_place = os.environ.get("SPRING_TABLE_HOME")  # whoever sets it wants everything there
    return [
        *([] if in_one_place else [platformdirs.user_documents_path() / "Spring Table"]),
        home() / "shared",
    ]


def save_shared(stem: str, suffix: str, data: bytes) -> Path:
    """Write a new file and return its path. Its name owes nothing to the players'. Raises OSError."""
    name = f"{stem}-{datetime.now():%Y-%m-%d-%H%M}{suffix}"
    *preferred, last = folders()
    for folder in preferred:
        with contextlib.suppress(OSError):
            return write_new(folder / name, data)
    return write_new(last / name, data)


def show_folder(folder: Path) -> None:
    """Open it in the system's file manager. Raises OSError if there is none."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        process = subprocess.Popen([opener, folder.absolute()], stdin=quiet, stdout=quiet, stderr=quiet)
        threading.Thread(target=process.wait, daemon=True).start()  # it may last as long as its window
