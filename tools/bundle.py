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
import PyInstaller.__main__

from common import catalog, translations
from common.ui import art

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
NAME = "spring-table"
# Optional imports of our libraries, which the game never reaches. readline would also bring the GPL along.
LEFT_OUT = ("tkinter", "setuptools", "pkg_resources", "mypy", "psutil", "readline")


def modules() -> list[str]:
    """Games, commands and screens are imported by name, where PyInstaller cannot see it."""
    files = [file for package in ("common", *catalog.GAME_IDS) for file in (ROOT / package).rglob("*.py")]
    return [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files if file.stem[0] != "_"]


def copy_licences(folder: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    folder.mkdir()
    for path in project["license-files"]:
        shutil.copy(ROOT / path, folder)
    for place in (sys.base_prefix, sysconfig.get_path("stdlib")):  # on Windows, and elsewhere
        for licence in Path(place).glob("LICENSE.txt"):
            shutil.copy(licence, folder / "Python.txt")
    for requirement in project["dependencies"]:
        name = re.split("[<>=]", requirement)[0]
        for file in importlib.metadata.files(name) or ():
            if re.match("licen[cs]e|copying|lgpl", file.name, re.IGNORECASE):
                (folder / name).mkdir(exist_ok=True)
                shutil.copy(str(file.locate()), folder / name / "-".join(file.parts[1:]))


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    translations.compile_all()
    icon = BUILD / "icon.png"
    pygame.image.save(art.picture("common/icon", (256, 256)), icon)
    PyInstaller.__main__.run(
        [
            str(ROOT / "tools" / "bundle_entry.py"),
            *("--name", NAME, "--noconfirm", "--log-level", "WARN", "--paths", str(ROOT)),
            *("--distpath", str(DIST), "--workpath", str(BUILD), "--specpath", str(BUILD)),
            f"--add-data={ROOT / 'assets'}:assets",
            *(f"--hidden-import={module}" for module in modules()),
            *(f"--exclude-module={module}" for module in LEFT_OUT),
            # The commands need a console; a double click on Windows should not leave one showing.
            *(("--icon", str(icon), "--hide-console", "hide-early") if sys.platform == "win32" else ()),
        ]
    )
    copy_licences(DIST / NAME / "licences")
    print(f"Built {DIST / NAME}")


if __name__ == "__main__":
    main()
