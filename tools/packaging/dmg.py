"""The macOS package: what the app says of itself, and the disk image that dmgbuild puts it in."""

import importlib.util
import platform
import re
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from tools.packaging.product import NAME, TITLE, VERSION, Failure, icon

APP = f"{TITLE}.app"
PROGRAM = Path(APP, "Contents", "MacOS", NAME)
IDENTIFIER = "games.spring-table"  # macOS keeps the player's permissions under it, so it must not change
# Shown when macOS asks whether the app may use the local network.
LOCAL_NETWORK = {
    "en": "Spring Table uses your network to share a game with the computers and phones near you.",
    "ko": "가까이 있는 컴퓨터나 휴대폰과 함께 게임하려면 로컬 네트워크가 필요해요.",
}
_ICON_SIDE, _ICON_MARGIN = 1024, 100  # the margin makes it as large as its neighbours in the Dock


def check_tools() -> None:
    if not importlib.util.find_spec("dmgbuild"):
        raise Failure("dmgbuild is not installed; it comes with this project's `bundle` extra")


def write_icon(folder: Path) -> Path:
    picture = Image.new("RGBA", (_ICON_SIDE, _ICON_SIDE))
    picture.paste(icon(_ICON_SIDE - 2 * _ICON_MARGIN), (_ICON_MARGIN, _ICON_MARGIN))
    picture.save(file := folder / "icon.icns")
    return file


def properties(wheels: Iterable[str]) -> dict[str, object]:
    """The entries of `Info.plist`. The bundled packages' `WHEEL` files say which macOS they need."""
    needs = [re.findall(r"macosx_(\d+)_(\d+)", wheel) for wheel in wheels]
    oldest = max(min((int(major), int(minor)) for major, minor in tags) for tags in needs if tags)
    return {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(LOCAL_NETWORK),
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": ".".join(map(str, oldest)),
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": LOCAL_NETWORK["en"],
    }


def resources(build: Path, licences: Path) -> list[tuple[str, str, str]]:
    """Write each language's wording. Returns that and the licences, as PyInstaller lists data files."""
    files = [file for file in licences.rglob("*") if file.is_file()]
    for language, wording in LOCAL_NETWORK.items():
        files.append(file := build / f"{language}.lproj" / "InfoPlist.strings")
        file.parent.mkdir(exist_ok=True)
        file.write_text(f'"NSLocalNetworkUsageDescription" = "{wording}";\n', "utf-16")
    return [(file.relative_to(build).as_posix(), str(file), "DATA") for file in files]


def package(build: Path, dist: Path) -> Path:
    """The image opens on the app beside a link to Applications. Unlike a folder, it keeps the app's links."""
    import dmgbuild

    image = dist / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    settings = {
        "files": [str(build / APP)],
        "symlinks": {"Applications": "/Applications"},
        "icon": str(build / "icon.icns"),
        "window_rect": ((200, 200), (520, 300)),
        "icon_locations": {APP: (140, 120), "Applications": (380, 120)},
    }
    dmgbuild.build_dmg(str(image), TITLE, settings=settings)
    return image
