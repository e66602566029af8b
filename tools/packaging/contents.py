"""What PyInstaller is told to put in the bundle, and to leave out."""

import importlib.metadata
import re
from pathlib import Path

from common import catalog
from tools.packaging.product import NAME, PROJECT, ROOT, VERSION, Failure

# Optional imports of our libraries, which the game never reaches. readline would also bring the GPL along.
LEFT_OUT = (
    *("tkinter", "curses", "readline", "setuptools", "pkg_resources", "mypy", "psutil"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp"),
)
UNUSED_FONT = "freesansbold.ttf"  # pygame's default, which is under the GPL
_IMPORTED_AS = {"pillow": "PIL.Image", "pygame-ce": "pygame"}


def modules() -> list[str]:
    """Every module of ours, and every dependency. PyInstaller would miss those that are imported by name."""
    files = [file for package in ("common", *catalog.GAME_IDS) for file in (ROOT / package).rglob("*.py")]
    ours = [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files if file.stem[0] != "_"]
    libraries = [re.split(r"[^\w.-]", requirement)[0] for requirement in PROJECT["dependencies"]]
    return [*sorted(ours), *(_IMPORTED_AS.get(name, name) for name in libraries)]


def data() -> list[tuple[str, str]]:
    """Each file, with its folder in the bundle: the assets, and the metadata that holds the version."""
    installed = importlib.metadata.distribution(NAME)
    if installed.version != VERSION:
        raise Failure(f"version {installed.version} is installed, not {VERSION}; use tools/run.py")
    (metadata,) = (file for file in installed.files or () if file.name == "METADATA")
    assets = [file for file in (ROOT / "assets").rglob("*") if file.is_file() and _is_asset(file)]
    return [
        (str(metadata.locate()), metadata.parent.name),
        *((str(file), str(file.parent.relative_to(ROOT))) for file in assets),
    ]


def _is_asset(file: Path) -> bool:
    return file.suffix not in (".py", ".pyc") and not file.name.startswith(".")
