"""The bundle's main script: the game, or the game's worker process."""

import os
import sys

from common.bots import serve
from common.bots.worker import FROZEN_FLAG
from common.cli import main


def restore_environment() -> None:
    """On Linux the launcher puts our libraries first, and a file manager that we open would load them too."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the worker's launcher finds them afresh


if __name__ == "__main__":
    if sys.argv[1:] == [FROZEN_FLAG]:
        serve.main()
    if sys.platform == "linux":
        restore_environment()
    sys.exit(main())
