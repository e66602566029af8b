"""What `run.py` does once it has a Python that is new enough. It needs only the standard library."""

import hashlib
import importlib.util
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))


def set_up(extra: str | None) -> None:
    """Install into the environment, unless that was done for this folder and this pyproject.toml."""
    make_path_relative()
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'play'}"
    usable = has_its_python()
    if usable and stamp.exists() and stamp.read_bytes() == wanted.encode():
        return
    has_pip = usable and any(SCRIPTS.glob("pip*"))
    if not has_pip and not importlib.util.find_spec("ensurepip"):  # Debian and Ubuntu package it apart
        package = f"python3.{sys.version_info.minor}-venv"
        sys.exit(f"Spring Table needs Python's venv package: run `sudo apt install {package}` and try again.")
    print("Setting up in .venv; this is needed only once.", file=sys.stderr)
    if not has_pip:
        venv.create(ENVIRONMENT, clear=not usable, with_pip=True, symlinks=os.name != "nt")
    project = f".[{extra}]" if extra else "."
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", project], cwd=ROOT):
        sys.exit("The set-up failed; the cause is above. It needs to reach PyPI.")
    make_path_relative()
    stamp.write_bytes(wanted.encode())


def make_path_relative() -> None:
    """Have the editable install name this folder in ASCII, whatever the folder is called.

    Its `.pth` file is written in UTF-8. Python 3.11 reads it in the system's code page, and dies of Hangul.
    """
    for packages in ("Lib/site-packages", "lib/python*/site-packages"):
        for file in ENVIRONMENT.glob(f"{packages}/*spring_table.pth"):
            if not file.read_bytes().isascii():
                file.write_bytes(os.path.relpath(ROOT, file.parent).encode())


def has_its_python() -> bool:
    """False if the environment is half made, comes from another computer, or its Python was removed."""
    try:
        home = re.search("^home = (.+)", (ENVIRONMENT / "pyvenv.cfg").read_text("utf-8"), re.MULTILINE)
    except (OSError, UnicodeError):
        return False
    return home is not None and any(Path(home[1]).glob("python*")) and Path(PYTHON).exists()


def catalogues_are_stale() -> bool:
    """Whether a translation was edited since it was compiled. The game would then start more slowly."""
    for source in (ROOT / "assets" / "locale").glob("*/*.po"):
        compiled = source.parent.with_suffix(".mo")
        edited = max(source.stat().st_mtime, source.parent.stat().st_mtime)  # a removal shows on the folder
        if not compiled.exists() or compiled.stat().st_mtime < edited:
            return True
    return False


def main(usage: str, command: str = "", *arguments: str) -> int:
    def module(*words: str) -> int:
        return subprocess.call([PYTHON, "-m", *words], cwd=ROOT)

    if command == "play":
        set_up(None)
        if catalogues_are_stale():
            module("tools.packaging.catalogues")
        return subprocess.call([str(SCRIPTS / "spring-table"), *arguments])
    if command == "test":
        set_up("dev")
        # xdist sends its workers this folder's name in UTF-8, which Windows would read in its code page.
        os.environ["PYTHONIOENCODING"] = "utf-8"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # many tests start the program anew
        workers = min((os.cpu_count() or 1) + 1, 4)  # one spare, since some tests mostly wait
        return module("pytest", f"--numprocesses={workers}", "--dist=loadgroup", *arguments)
    if command == "lint":
        set_up("dev")
        checks = [module("ruff", "check"), module("ruff", "format", "--check"), module("mypy")]
        return max(*checks, subprocess.call([str(SCRIPTS / "lint-imports")], cwd=ROOT))
    if command == "tool" and arguments:
        set_up("dev,bundle" if arguments[0] == "bundle" else "dev")
        return module(f"tools.{arguments[0]}", *arguments[1:])
    print(usage, file=sys.stderr)
    return 2
