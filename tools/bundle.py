"""Builds this system's package in `dist/`: a Windows installer, a Debian package or a macOS disk image.

python tools/run.py tool bundle [--no-package]
"""

import argparse
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

from common.bots.worker import FROZEN_FLAG
from tools.packaging import contents, deb, dmg, nsis
from tools.packaging.catalogues import compile_all
from tools.packaging.product import HERE, NAME, ROOT, VERSION, Failure

BUILD, DIST = ROOT / "build" / "bundle", ROOT / "dist"
LICENCES = BUILD / "licences"
_SYSTEMS = {"linux": deb, "darwin": dmg, "win32": nsis}


def freeze() -> None:
    """Put the game, Python and the libraries in one folder, and their licences in another."""
    import PyInstaller.__main__  # only the `bundle` extra has it

    shutil.rmtree(BUILD, ignore_errors=True)
    BUILD.mkdir(parents=True)
    compile_all()
    places = ("--distpath", str(BUILD), "--workpath", str(BUILD / "work"))
    PyInstaller.__main__.run([str(HERE / "bundle.spec"), "--noconfirm", "--log-level=WARN", *places])


def check(program: Path) -> None:
    """The frozen program must know its version, and its worker process must be able to load every module."""
    said = subprocess.run([program, "--version"], capture_output=True, encoding="utf-8", errors="replace")
    if VERSION not in said.stdout.split():
        raise Failure(f"{program} does not give its version as {VERSION}: {said.stdout}{said.stderr}")
    with subprocess.Popen([program, FROZEN_FLAG], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        assert worker.stdin and worker.stdout
        worker.stdin.write(pickle.dumps((exec, (f"import {', '.join(contents.modules())}", {}))))
        worker.stdin.flush()
        _nothing, error = pickle.load(worker.stdout)
    if error:
        raise Failure(f"{program} cannot load all of its modules: {error!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--no-package", action="store_true", help="stop at the program, in build/bundle/")
    packaged = not parser.parse_args().no_package
    if not (system := _SYSTEMS.get(sys.platform)):
        raise Failure(f"there is no package for {sys.platform}")
    if packaged:
        system.check_tools()
    freeze()
    check(BUILD / system.PROGRAM)
    built = BUILD / NAME
    if packaged:
        DIST.mkdir(exist_ok=True)
        built = system.package(BUILD, DIST)
    print(f"Built {built.relative_to(ROOT)}")


if __name__ == "__main__":
    try:
        main()
    except (Failure, subprocess.CalledProcessError) as failure:
        sys.exit(f"Nothing was built: {failure}")
