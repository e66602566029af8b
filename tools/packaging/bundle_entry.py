"""The bundle's main script: the game, or the game's worker process."""

import contextlib
import io
import os
import sys

from common.bots import serve
from common.bots.worker import FROZEN_FLAG
from common.cli import main

_ERROR_ICON = 0x10


def restore_environment() -> None:
    """On Linux the launcher puts our libraries first, and a file manager that we open would load them too."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the worker's launcher finds them afresh


def run_without_console() -> int:
    """Windows' windowed program has nowhere to print, so a message box says why it gave up."""
    status, complaint = 2, io.StringIO()
    try:
        with contextlib.redirect_stderr(complaint):
            status = main()
    finally:
        if sys.platform == "win32" and status and complaint.getvalue():
            import ctypes

            ctypes.windll.user32.MessageBoxW(None, complaint.getvalue(), "Spring Table", _ERROR_ICON)
    return status


if __name__ == "__main__":
    if sys.argv[1:] == [FROZEN_FLAG]:
        serve.main()
    if sys.platform == "linux":
        restore_environment()
    sys.exit(run_without_console() if sys.platform == "win32" and not sys.stderr else main())
