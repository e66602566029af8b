"""Tries the Windows build under Wine, as a user with a Korean name, in a folder with a Korean name.

python tools/run.py tool packaging.windows [STEP ...] [--scratch FOLDER] [-- PYTEST_ARGUMENT ...]

It needs Linux with wine, Xvfb and micromamba. Every run first brings the scratch folder up to date: a
Windows Python, the wheels, and a copy of this working tree.
"""

import argparse
import contextlib
import filecmp
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from common.core.errors import Refusal
from common.saves.loading import load_match
from tools.packaging.wine import ROOT, Failure, Wine, display, windows_path

FOLDER = "봄 식탁"
RUN = "tools/run.py"
_BUILT = (".venv", "build", "dist")
_BEYOND_WINE = "tests/test_types.py"  # mypy's parser needs bcryptprimitives.dll, which Wine 8 lacks
# Does what the window's close button does, and prints whether there was a window.
_CLOSE_WINDOW = """
from ctypes import windll
window = windll.user32.FindWindowW("pygame", None)
WM_CLOSE = 0x10
print(bool(windll.user32.IsWindowVisible(window) and windll.user32.PostMessageW(window, WM_CLOSE, 0, 0)))
"""


def play(wine: Wine) -> None:
    """Run the README's first command, then play a game between bots with a Korean path in `.venv`."""
    with wine.started(wine.python, RUN, "play") as wait_for:
        wait_for(lambda: _close_window(wine))
    (path_file,) = wine.folder.glob(".venv/Lib/site-packages/*spring_table.pth")
    path_file.write_text(windows_path(wine.folder), "utf-8")
    _play_bot_game(wine, "garden", wine.python, RUN, "play")


def test(wine: Wine, arguments: Sequence[str] = ()) -> None:
    """Run the tests with the README's command."""
    wine.run(wine.python, RUN, "test", f"--ignore={_BEYOND_WINE}", *arguments)


def bundle(wine: Wine) -> None:
    """Build the bundle."""
    wine.run(wine.python, RUN, "tool", "bundle")


def exe(wine: Wine) -> None:
    """Play a game between bots in the bundle's windowed program, and score it with the console one."""
    folder = wine.folder / "dist" / "spring-table"
    if not (folder / "licences" / "Python").is_dir():
        raise Failure("there is no bundle with Python's licence; run the bundle step")
    shutil.copy(wine.python.with_name("ucrtbase.dll"), folder)  # Windows has its own
    _play_bot_game(wine, "ohanami", folder / "Spring Table.exe")
    sheet = wine.output(folder / "spring-table.exe", "score", "../기록/*.json")
    if "기록".encode() not in sheet or b"Winner" not in sheet:
        raise Failure(f"the score sheets are not as expected: {sheet!r}")


STEPS: dict[str, Callable[[Wine], None]] = {step.__name__: step for step in (play, test, bundle, exe)}


def _play_bot_game(wine: Wine, game: str, *program: str | Path) -> None:
    records = wine.folder.with_name("기록")
    records.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/data/format-1/garden-standard.json", records)  # so a wildcard finds several
    (save := records / f"{game}.json").unlink(missing_ok=True)

    def finished() -> bool:
        with contextlib.suppress(Refusal):
            return load_match(save).finished
        return False

    options = ("--seats=easy,hard", "--speed=instant", "--save", windows_path(save))
    with wine.started(*program, "play", game, *options) as wait_for:
        wait_for(finished)
        wait_for(lambda: _close_window(wine))


def _close_window(wine: Wine) -> bool:
    return wine.output(wine.python, "-c", _CLOSE_WINDOW).strip() == b"True"


def copy_working_tree(folder: Path) -> None:
    """Make the folder hold what git sees here, and keep what was built there."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0")
    names = {Path(name) for name in listed if (ROOT / name).is_file()}
    for name in names:
        if not (folder / name).exists() or not filecmp.cmp(ROOT / name, folder / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for top in folder.iterdir():
        for file in () if top.name in _BUILT else (top, *top.rglob("*")):
            if file.is_file() and file.relative_to(folder) not in names and file.suffix != ".pyc":
                file.unlink()


@contextlib.contextmanager
def _reported(name: str, failed: list[str]) -> Iterator[None]:
    start, outcome = time.monotonic(), "passed"
    try:
        yield
    except (Failure, subprocess.CalledProcessError) as error:
        failed.append(name)
        outcome = f"FAILED ({error})"
    print(f"== {name}: {outcome} in {time.monotonic() - start:.0f} s", flush=True)


def main(words: list[str]) -> int:
    split = words.index("--") if "--" in words else len(words)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    summaries = "\n".join(f"{name}: {step.__doc__}" for name, step in STEPS.items())
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{summaries}\n(default: all)")
    scratch = Path(tempfile.gettempdir(), "spring-table-windows")
    parser.add_argument("--scratch", type=Path, default=scratch, help="2 GB, reused (default: %(default)s)")
    arguments = parser.parse_args(words[:split])
    if unknown := set(arguments.steps) - set(STEPS):
        parser.error(f"there is no step {unknown.pop()}")
    steps = STEPS | {"test": lambda wine: test(wine, words[split + 1 :])}
    wine = Wine(arguments.scratch.resolve(), arguments.scratch.resolve() / FOLDER)
    failed: list[str] = []
    with contextlib.ExitStack() as stack:
        with _reported("set-up", failed):
            stack.enter_context(display())
            copy_working_tree(wine.folder)
            wine.install()
        for name in () if failed else arguments.steps or steps:
            with _reported(name, failed):
                steps[name](wine)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
