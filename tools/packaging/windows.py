"""Tries the Windows build under Wine, as a user with a Korean name, in a folder with a Korean name.

python tools/run.py tool packaging.windows [STEP ...] [--scratch FOLDER] [-- ARGUMENT ...]

It needs Linux with wine, nsis, binutils, Xvfb and micromamba. Every run first brings the scratch folder up to
date: a Windows Python, the wheels, and a copy of this working tree. Arguments go to pytest, or to the game.
"""

import argparse
import contextlib
import dataclasses
import filecmp
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PIL import ImageGrab

from common.core.errors import Refusal
from common.saves.loading import load_match
from tools import bundle as bundling
from tools.packaging import nsis
from tools.packaging.product import HERE, NAME, ROOT, TITLE, VERSION, Failure
from tools.packaging.wine import ENGLISH, KOREAN, Wine, display, wait_until, windows_path

FOLDER = "봄 식탁"
RUN = "tools/run.py"
_BUILT = (".venv", "build", "dist")
_IN_APPS = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_KOREAN_TITLE = "스프링 테이블"
_REFUSED = 2  # the status of an installer that gave up
_GAME, _DIALOG = "pygame", "#32770"  # window classes


def play(wine: Wine) -> None:
    """Run the README's first command, then play a game with a Korean path in `.venv`."""
    with wine.started(wine.python, RUN, "play") as wait_for:
        wait_for(lambda: _game_window(wine, "close"))
    (path_file,) = wine.folder.glob(".venv/Lib/site-packages/*spring_table.pth")
    path_file.write_text(windows_path(wine.folder), "utf-8")
    _play_game(wine, "garden", wine.python, RUN, "play")


def test(wine: Wine, arguments: Sequence[str] = ()) -> None:
    """Run the tests with the README's command."""
    wine.run(wine.python, RUN, "test", *arguments)


def bundle(wine: Wine) -> None:
    """Freeze the program under Wine, and make its installer with Linux's NSIS."""
    nsis.check_tools()
    wine.run(wine.python, RUN, "tool", "bundle", "--no-package")
    _installer(wine).parent.mkdir(exist_ok=True)
    nsis.package(wine.folder / bundling.BUILD.relative_to(ROOT), _installer(wine).parent)


def install(wine: Wine) -> None:
    """Go through the installer in Korean. Then play a game, and score it with a command."""
    wine = _as_player(wine, KOREAN)
    with wine.started(_installer(wine)):
        _answer(wine, "관리자 권한이 필요 없어요", "ok", picture="install-1")
        _answer(wine, "설치를 마쳤어요", "ok", picture="install-2")
    _expect_installed(wine, _KOREAN_TITLE)
    _play_game(wine, "ohanami", _folder(wine) / f"{TITLE}.exe")
    sheet = wine.output(_folder(wine) / nsis.PROGRAM.name, "score", "../기록/*.json")
    _expect("기록".encode() in sheet and b"Winner" in sheet, f"score sheets, not {sheet!r}")


def upgrade(wine: Wine) -> None:
    """Make the installed copy look older, and install over it in English, at first with the game open."""
    wine = _as_player(wine, ENGLISH)
    _expect(_folder(wine).is_dir(), "an installed copy; run the install step")
    history = wine.output(_folder(wine) / nsis.PROGRAM.name, "history", "--json")
    _expect(b"ohanami" in history, "a past game; run the install step")
    (stale := _folder(wine) / "_internal" / "stale.dll").touch()
    wine.run("reg", "add", _IN_APPS, "/v", "DisplayVersion", "/d", "0.1.0", "/f")
    with wine.started(_installer(wine)):
        with wine.started(_folder(wine) / f"{TITLE}.exe") as wait_for:
            wait_for(lambda: _game_window(wine))
            _expect(wine.status(_installer(wine), "/S") == _REFUSED, "a silent installer to give up")
            _answer(wine, "needs no administrator", "ok", picture="upgrade-1")
            wait_for(lambda: _control(wine, _DIALOG, "is open"))
            _expect(stale.exists(), "nothing to change while the game is open")
            wait_for(lambda: _game_window(wine, "close"))
        _answer(wine, "is open", "retry", picture="upgrade-2")
        _answer(wine, "Ready to play", "ok", picture="upgrade-3")
    _expect_installed(wine, TITLE)
    _expect(not stale.exists(), "the older version's files to be gone")
    _expect(wine.output(_folder(wine) / nsis.PROGRAM.name, "history", "--json") == history, "the past games")
    _play_game(wine, "garden", _folder(wine) / f"{TITLE}.exe")


def uninstall(wine: Wine) -> None:
    """Go through the uninstaller in Korean. The program must be gone, and the player's data unchanged."""
    wine, data = _as_player(wine, KOREAN), _player_data(wine)
    _expect(_folder(wine).is_dir() and bool(data), "an installed copy with data; run the install step")
    wine.run(_folder(wine) / "Uninstall.exe")  # it starts a copy of itself, and ends
    _answer(wine, "프로그램만 지워요", "ok", picture="uninstall-1")
    _answer(wine, "제거했어요", "ok", picture="uninstall-2")
    _expect(not _folder(wine).exists(), "the program's folder to be gone")
    _expect(not _shortcuts(wine), "no entry in the Start menu")
    _expect(wine.status("reg", "query", _IN_APPS) != 0, "no entry in Apps")
    _expect(_player_data(wine) == data, "the player's data to be unchanged")


def window(wine: Wine, arguments: Sequence[str] = ()) -> None:
    """Open the window for you to use, until you close it. It runs only when named."""
    wine.run(wine.python, RUN, "play", *arguments)


STEPS: dict[str, Callable[[Wine], None]] = {
    step.__name__: step for step in (play, test, bundle, install, upgrade, uninstall, window)
}


def _play_game(wine: Wine, game: str, *program: str | Path) -> None:
    """Play against a bot to the end, with the Enter key."""
    records = wine.folder.with_name("기록")
    records.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/data/format-1/garden-standard.json", records)  # so a wildcard finds several
    (save := records / f"{game}.json").unlink(missing_ok=True)

    def finished() -> bool:
        _game_window(wine, *["enter"] * 20)
        with contextlib.suppress(Refusal):
            return load_match(save).finished
        return False

    options = ("--seats=human,easy", "--speed=instant", "--save", windows_path(save))
    with wine.started(*program, "play", game, *options) as wait_for:
        wait_for(finished)
        _photograph(wine, f"game-{game}")
        wait_for(lambda: _game_window(wine, "close"))


def _control(wine: Wine, *words: str) -> bool:
    wine = dataclasses.replace(wine, python_on_path=True)
    return wine.status(wine.python, windows_path(HERE / "window_control.py"), *words) == 0


def _game_window(wine: Wine, *presses: str) -> bool:
    """Whether the game's window is open. Its title follows the language, so any will do."""
    return _control(wine, _GAME, "", *presses)


def _answer(wine: Wine, text: str, button: str, picture: str) -> None:
    """Wait for the installer to show the text, keep a picture of the screen, and press the button."""
    wait_until(lambda: _control(wine, _DIALOG, text), f"a page that says '{text}'")
    _photograph(wine, picture)
    _expect(_control(wine, _DIALOG, text, button), f"'{text}' to wait for an answer")


def _photograph(wine: Wine, name: str) -> None:
    time.sleep(1)  # for the window to be painted
    (wine.scratch / "pages").mkdir(exist_ok=True)
    ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).save(wine.scratch / "pages" / f"{name}.png")


def _as_player(wine: Wine, locale: str) -> Wine:
    return dataclasses.replace(wine, locale=locale, python_on_path=False)


def _installer(wine: Wine) -> Path:
    return wine.folder / "dist" / nsis.INSTALLER


def _folder(wine: Wine) -> Path:
    return wine.user_folder / "AppData" / "Local" / "Programs" / TITLE


def _shortcuts(wine: Wine) -> list[str]:
    return [file.stem for file in wine.user_folder.glob("AppData/Roaming/**/Start Menu/**/*.lnk")]


def _player_data(wine: Wine) -> dict[Path, bytes]:
    files = (wine.user_folder / "AppData" / "Local" / NAME).rglob("*")
    return {file: file.read_bytes() for file in files if file.is_file()}


def _expect(holds: bool, what: str) -> None:
    if not holds:
        raise Failure(f"expected {what}")


def _expect_installed(wine: Wine, shortcut: str) -> None:
    """The installer's last page has opened the game. Close that, and look at what was installed."""
    wait_until(lambda: _game_window(wine, "close"), "the game's window")
    wait_until(lambda: not _game_window(wine), "the game's window to close")
    _expect(_shortcuts(wine) == [shortcut], f"only {shortcut} in the Start menu")
    _expect((_folder(wine) / "licences" / "Python").is_dir(), "Python's licence")
    version = VERSION.encode()
    _expect(version in wine.output("reg", "query", _IN_APPS, "/v", "DisplayVersion"), "the version in Apps")
    _expect(version in wine.output(_folder(wine) / nsis.PROGRAM.name, "--version"), "--version to give it")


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
    steps = STEPS | {step.__name__: partial(step, arguments=words[split + 1 :]) for step in (test, window)}
    wine = Wine(arguments.scratch.resolve(), arguments.scratch.resolve() / FOLDER)
    failed: list[str] = []
    with contextlib.ExitStack() as stack:
        with _reported("set-up", failed):
            stack.enter_context(display())
            copy_working_tree(wine.folder)
            wine.install()
        for name in () if failed else arguments.steps or [name for name in steps if name != "window"]:
            with _reported(name, failed):
                steps[name](wine)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
