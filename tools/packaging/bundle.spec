# PyInstaller runs this for tools/bundle.py. Only a spec file can put two programs in one folder.

import sys

from tools.bundle import ICON, LEFT_OUT, NAME, PROGRAMS, ROOT, modules

found = Analysis(
    [str(ROOT / "tools" / "packaging" / "bundle_entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "assets")],
    hiddenimports=modules(),
    excludes=list(LEFT_OUT),
)
archive = PYZ(found.pure)
icon = str(ICON) if sys.platform == "win32" else None
programs = [
    EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in PROGRAMS.items()
]
COLLECT(*programs, found.binaries, found.datas, name=NAME)
