"""Builds `dist/spring-table/`, which runs without Python, for the system that this runs on.

python tools/run.py tool bundle
"""

import importlib.metadata
import re
import shutil
import sys
import sysconfig
import tomllib
from pathlib import Path

import pygame

from common import catalog
from common.ui import art
from tools.packaging.catalogues import compile_all

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
ICON = BUILD / "icon.png"
NAME = "spring-table"
# Each program, and whether it has a console. On Windows the commands need one and a double click wants none.
PROGRAMS = {NAME: True, "Spring Table": False} if sys.platform == "win32" else {NAME: True}
# Optional imports of our libraries, which the game never reaches. readline would also bring the GPL along.
LEFT_OUT = ("tkinter", "setuptools", "pkg_resources", "mypy", "psutil", "readline")


def modules() -> list[str]:
    """Every module of ours. Many are imported by name at run time, so PyInstaller would miss them."""
    files = [file for package in ("common", *catalog.GAME_IDS) for file in (ROOT / package).rglob("*.py")]
    return [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files if file.stem[0] != "_"]


def licences() -> dict[Path, Path]:
    """Map each licence's path in the bundle to its file. Exits if Python's or a library's is not found."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    libraries = [re.split(r"[^\w.-]", requirement)[0] for requirement in project["dependencies"]]
    by_owner = {"Python": python_licences(), **{name: library_licences(name) for name in libraries}}
    if missing := [owner for owner, files in by_owner.items() if not files]:
        sys.exit(f"No licence was found for {', '.join(missing)}, so the bundle could not be passed on.")
    ours = {Path(Path(path).name): ROOT / path for path in project["license-files"]}
    return ours | {
        Path(owner, name): file for owner, files in by_owner.items() for name, file in files.items()
    }


def python_licences() -> dict[str, Path]:
    places = (sys.base_prefix, sysconfig.get_path("stdlib"))  # on Windows, and elsewhere
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # the second is conda's
    return {name: file for place in places for name in names if (file := Path(place, name)).is_file()}


def library_licences(name: str) -> dict[str, Path]:
    return {
        "-".join(file.parts[1:]): Path(str(file.locate()))
        for file in importlib.metadata.files(name) or ()
        if re.match("licen[cs]e|copying|lgpl", file.name, re.IGNORECASE)
    }


def main() -> None:
    import PyInstaller.__main__  # only the `bundle` extra has it

    texts = licences()
    BUILD.mkdir(exist_ok=True)
    compile_all()
    pygame.image.save(art.picture("common/icon", (256, 256)), ICON)
    places = ("--distpath", str(DIST), "--workpath", str(BUILD))
    PyInstaller.__main__.run(
        [str(ROOT / "tools" / "packaging" / "bundle.spec"), "--noconfirm", "--log-level=WARN", *places]
    )
    for place, file in texts.items():
        target = DIST / NAME / "licences" / place
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)
    print(f"Built {(DIST / NAME).relative_to(ROOT)}")


if __name__ == "__main__":
    main()
