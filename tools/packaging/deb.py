"""The Linux package: the frozen program with a menu entry and icons, packed by dpkg-deb."""

import shutil
import subprocess
from pathlib import Path

from tools.packaging.product import HERE, NAME, PROJECT, ROOT, TITLE, VERSION, icon, need

PROGRAM = Path(NAME, NAME)
MENU_ENTRY = HERE / f"{NAME}.desktop"
_ICON_SIDES = (32, 48, 64, 128, 256, 512)
# SDL opens these by name as it runs, so no file links to them.
_OPENED = ("libx11-6", "libxcursor1", "libxext6", "libxfixes3", "libxi6", "libxrandr2", "libxss1")
_SOUND = "libpulse0 | libasound2"
# For a far table's certificate, Korean typing, the system's fonts, and opening a folder.
_RECOMMENDED = ("ca-certificates", "libdbus-1-3", "fontconfig", "xdg-utils")


def check_tools() -> None:
    need("dpkg-deb", "Debian and Ubuntu")
    need("dpkg-shlibdeps", "Debian's dpkg-dev")


def package(build: Path, dist: Path) -> Path:
    tree = build / "debian" / NAME  # where dpkg-shlibdeps expects it
    lay_out(build, tree)
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN").chmod(0o755)
    control = describe(tree, architecture, _linked_packages(build, tree))
    (tree / "DEBIAN" / "control").write_text(control, "utf-8")
    file = dist / f"{NAME}_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, file], check=True)
    return file


def lay_out(build: Path, tree: Path) -> None:
    """Put every file where it is installed, readable by all whatever the builder's umask."""
    usr = tree / "usr"
    shutil.copytree(build / NAME, usr / "lib" / NAME, symlinks=True)
    shutil.copytree(build / "licences", usr / "lib" / NAME / "licences")  # a slim system drops share/doc
    _place(usr / "bin" / NAME).symlink_to(Path("..", "lib", PROGRAM))
    shutil.copyfile(MENU_ENTRY, _place(usr / "share" / "applications" / MENU_ENTRY.name))
    for side in _ICON_SIDES:
        icon(side).save(
            _place(usr / "share" / "icons" / "hicolor" / f"{side}x{side}" / "apps" / f"{NAME}.png")
        )
    others = f"The licences of the font, Python and the libraries are in /usr/lib/{NAME}/licences.\n"
    ours = (ROOT / "LICENSE").read_text("utf-8")
    _place(usr / "share" / "doc" / NAME / "copyright").write_text(f"{ours}\n{others}", "utf-8")
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == usr / "lib" / PROGRAM else 0o644)


def describe(tree: Path, architecture: str, linked: list[str]) -> str:
    """The package's control file."""
    fields = {
        "Package": NAME,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": f"The {TITLE} developers <{NAME}@example.invalid>",
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        "Depends": ", ".join([*linked, *_OPENED, _SOUND]),
        "Recommends": ", ".join(_RECOMMENDED),
        "Description": f"{PROJECT['description']}\n"
        " Play at one computer, on your own network or against bots, in Korean or English.",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _place(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def _linked_packages(build: Path, tree: Path) -> list[str]:
    """The system's packages that the bundled files link to, each with the oldest version that will do."""
    program = tree / "usr" / "lib" / PROGRAM
    libraries = [file for file in program.parent.rglob("*.so*") if not file.is_symlink()]
    (tree.parent / "control").write_text(f"Source: {NAME}\n", "utf-8")
    options = ["-O", "--warnings=0", "--ignore-missing-info", f"-l{program.parent / '_internal'}"]
    found = subprocess.check_output(["dpkg-shlibdeps", *options, program, *libraries], cwd=build, text=True)
    return found.strip().removeprefix("shlibs:Depends=").split(", ")
