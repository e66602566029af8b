# PyInstaller runs this for tools/bundle.py. Only a spec file can put two programs in one folder.

import sys
from pathlib import Path

from tools.bundle import BUILD, LICENCES
from tools.packaging import contents, dmg, licences, nsis
from tools.packaging.product import HERE, NAME, ROOT, TITLE, VERSION

found = Analysis(
    [str(HERE / "bundle_entry.py")],
    pathex=[str(ROOT)],
    datas=contents.data(),
    hiddenimports=contents.modules(),
    excludes=list(contents.LEFT_OUT),
)
found.datas = [entry for entry in found.datas if Path(entry[0]).name != contents.UNUSED_FONT]
if sys.platform == "linux":
    found.exclude_system_libraries()  # the package depends on them, so OpenSSL gets the system's updates

everything = [*found.scripts, *found.pure, *found.binaries, *found.datas]
owned = licences.owners(Path(source) for _name, source, kind in everything if kind != "SYMLINK")
licences.gather(LICENCES, owned, [Path(source) for _name, source, kind in found.binaries if kind == "BINARY"])

archive = PYZ(found.pure)


def program(name, **options):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # The commands need a console, and a double click wants none.
    details = {"icon": str(nsis.write_icon(BUILD)), "version": nsis.version_resource()}
    programs = [program(NAME, **details), program(TITLE, console=False, **details)]
else:
    programs = [program(NAME, console=sys.platform != "darwin")]
folder = COLLECT(*programs, found.binaries, found.datas, name=NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        dmg.resources(BUILD, LICENCES),  # now, since a file added later would break the app's signature
        name=dmg.APP,
        icon=str(dmg.write_icon(BUILD)),
        bundle_identifier=dmg.IDENTIFIER,
        version=VERSION,
        info_plist=dmg.properties(package.read_text("WHEEL") or "" for package in set(owned.values())),
    )
