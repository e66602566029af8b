#!/usr/bin/env python3
"""Sets Spring Table up in `.venv` if need be, then plays it or tests it. Needs only Python.

python tools/run.py play [ARGUMENT ...]     the arguments are those of spring-table
python tools/run.py test [ARGUMENT ...]     the arguments are those of pytest
python tools/run.py lint                    ruff, mypy and import-linter
python tools/run.py tool NAME [ARGUMENT ...]    a module under tools/, such as art or benchmarks.window
"""

# Any Python from 2.7 on must be able to run this file, so it only finds one that can run tasks.py.

import glob
import os
import re
import subprocess
import sys

LEAST = (3, 11)
SCRIPT = os.path.abspath(__file__)
ROOT = os.path.dirname(os.path.dirname(SCRIPT))
# Where installers put a Python that PATH may not lead to.
USUAL_FOLDERS = [
    "/Library/Frameworks/Python.framework/Versions/*/bin",
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "~/.pyenv/versions/*/bin",
    "~/.local/share/uv/python/*/bin",
    "~/AppData/Local/Programs/Python/*",
]


def candidates():
    # type: () -> list[list[str]]
    """The commands that may start a newer Python, beginning with the one that was set up before."""
    windows = sys.platform == "win32"
    folders = [os.path.join(ROOT, ".venv", "Scripts" if windows else "bin")]
    folders += os.environ.get("PATH", "").split(os.pathsep)
    for pattern in USUAL_FOLDERS:
        folders += sorted(glob.glob(os.path.expanduser(pattern)), reverse=True)
    commands = []
    for folder in folders:
        try:
            names = sorted(os.listdir(folder), reverse=True)
        except OSError:
            continue
        for name in names:
            numbered = re.match(r"python3\.(\d+)(\.exe)?$", name)
            if (numbered and (3, int(numbered.group(1))) >= LEAST) or name == "python.exe":
                commands.append([os.path.join(folder, name)])
            elif name == "py.exe":
                commands.append([os.path.join(folder, name), "-3"])
    return commands


def is_new_enough(command):
    # type: (list[str]) -> bool
    """It is asked, since a name proves nothing: pyenv and Windows keep stand-ins that only fail."""
    question = "import sys; sys.exit(sys.version_info < " + str(LEAST) + ")"
    try:
        with open(os.devnull, "r+") as null:
            return subprocess.call(command + ["-c", question], stdin=null, stdout=null, stderr=null) == 0
    except OSError:
        return False


def main(arguments):
    # type: (list[str]) -> int
    if sys.version_info >= LEAST:
        sys.path[0] = ROOT
        from tools import tasks

        return tasks.main(__doc__, *arguments)
    os.environ.pop("__PYVENV_LAUNCHER__", None)  # by this an old Python on macOS misleads a new one
    for command in candidates():
        if is_new_enough(command):
            return subprocess.call(command + [SCRIPT] + arguments)
    sys.exit(
        "Spring Table needs Python {}.{} or later: install it from https://www.python.org/downloads/ "
        "and run this command again.".format(*LEAST)
    )


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
