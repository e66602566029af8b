"""The Windows package: the frozen programs' icon and details, and the installer that NSIS makes of them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from common.ui import theme
from tools.packaging.product import HERE, NAME, TITLE, VERSION, icon, need

PROGRAM = Path(NAME, f"{NAME}.exe")
INSTALLER = f"{NAME}-{VERSION}-windows-setup.exe"
SCRIPT = HERE / "installer.nsi"
_FOUR_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]
_ICON_SIDES = (16, 24, 32, 48, 64, 256)
_PANEL = (328, 628)  # twice the size of the first and last pages' picture, for a dense display


def check_tools() -> None:
    _makensis()


def write_icon(folder: Path) -> Path:
    icon(256).save(file := folder / "icon.ico", sizes=[(side, side) for side in _ICON_SIDES])
    return file


def version_resource() -> object:
    """The programs' details. The firewall and the Task Manager list a program by its description."""
    from PyInstaller.utils.win32 import versioninfo as info

    texts = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    english_in_unicode = (0x0409, 1200)
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=_FOUR_NUMBERS, prodvers=_FOUR_NUMBERS),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", english_in_unicode)])],
    )


def package(build: Path, dist: Path) -> Path:
    """NSIS also runs on Linux, where it can pack a program that was frozen under Wine."""
    installer = dist / INSTALLER
    write_icon(build)
    panel, emblem = Image.new("RGB", _PANEL, theme.PAPER), icon(224)
    panel.paste(emblem, ((panel.width - emblem.width) // 2, 120), emblem)
    panel.save(build / "panel.bmp")
    values = {
        "BUILD": build,
        "INSTALLER": installer,
        "VERSION": VERSION,
        "FOUR_NUMBERS": ".".join(map(str, _FOUR_NUMBERS)),
        "KILOBYTES": sum(file.stat().st_size for file in (build / NAME).rglob("*")) // 1024,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, SCRIPT], check=True)
    return installer


def _makensis() -> str:
    """NSIS's own installer does not put it on the PATH."""
    usual = shutil.which("makensis", path=Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS"))
    return usual or need("makensis", "NSIS: `winget install NSIS.NSIS`, or Debian's nsis")
