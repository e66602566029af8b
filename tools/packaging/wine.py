"""A Windows Python under Wine, kept in a scratch folder, and running programs with it."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from tools.packaging.product import HERE, ROOT, Failure, need

PYTHON_VERSION = "3.11"  # the oldest that we support, and the one that reads a `.pth` in the code page
USER = "하늘"
ENGLISH, KOREAN = "C.UTF-8", "ko_KR.UTF-8"  # Wine takes the language of Windows from the locale
# pip judges markers by the system that it runs on, so it would leave these out.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
# The offers of Mono and Gecko, menu entries, the debugger, and the sound card.
_DISABLED = ("mscoree", "mshtml", "winemenubuilder.exe", "winedbg.exe", "winealsa.drv")
_PATIENCE = 900  # seconds; the first start installs everything


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


def wait_until(condition: Callable[[], bool], what: str, possible: Callable[[], bool] = lambda: True) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        if not possible() or time.monotonic() > deadline:
            raise Failure(f"waited in vain for {what}")
        time.sleep(2)


@contextlib.contextmanager
def display() -> Iterator[None]:
    """Provide an X display: the user's own if there is one, or else a virtual one."""
    if os.environ.get("DISPLAY"):
        yield
        return
    command = [need("Xvfb", "Debian's xvfb"), "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        try:
            yield
        finally:
            del os.environ["DISPLAY"]
            server.terminate()


@dataclass(frozen=True)
class Wine:
    scratch: Path
    folder: Path  # where programs start
    locale: str = ENGLISH
    python_on_path: bool = True  # without it, a program finds only the libraries that it brought

    @property
    def python(self) -> Path:
        return self.scratch / "python" / "python.exe"

    @property
    def user_folder(self) -> Path:
        return self.scratch / "prefix" / "drive_c" / "users" / USER

    def install(self) -> None:
        """Fetch Python and the wheels, and make Wine's prefix. Whatever is there already is kept."""
        if not self.python.exists():
            create = [need("micromamba", "conda-forge's micromamba"), "create", "--yes", "--quiet"]
            source = ["--platform=win-64", "--channel=conda-forge", f"python={PYTHON_VERSION}"]
            subprocess.run([*create, "--prefix", str(self.python.parent), *source], check=True)
        shutil.rmtree(self.python.parent / "lib", ignore_errors=True)  # it would shadow Lib
        self._download_wheels()
        system = self.scratch / "prefix" / "drive_c" / "windows" / "system32"
        if not (made := self.scratch / "prefix" / "made").exists():
            self.run("wineboot", "--init")
            self.run("winecfg", "-v", "win10")
            fonts = r"HKCU\Software\Wine\Fonts\Replacements"
            self.run("reg", "add", fonts, "/v", "Malgun Gothic", "/d", "NanumGothic", "/f")
            # NumPy needs Microsoft's own C library, which is part of Windows.
            shutil.copy(self.python.with_name("ucrtbase.dll"), system)
            made.touch()
        if not (library := system / "bcryptprimitives.dll").exists():
            link = [need("ld", "Debian's binutils"), "-mi386pep", "--shared", "--entry=0"]
            subprocess.run([*link, "-o", library, HERE / f"{library.stem}.def"], check=True)
        if not (korean := self.scratch / "locales" / KOREAN).exists():
            korean.parent.mkdir(exist_ok=True)
            subprocess.run([need("localedef", "Debian's locales"), "-iko_KR", "-fUTF-8", korean], check=True)

    def run(self, *command: str | Path) -> None:
        with self.started(*command):
            pass

    def status(self, *command: str | Path) -> int:
        """Run a program that may fail, and return its exit status."""
        with self._process(command, stderr=None, may_fail=True) as process:
            process.communicate()
        return process.returncode

    def output(self, *command: str | Path) -> bytes:
        with self._process(command, stderr=None) as process:
            assert process.stdout
            return process.stdout.read()

    @contextlib.contextmanager
    def started(self, *command: str | Path) -> Iterator[Callable[[Callable[[], bool]], None]]:
        """Gives a function that waits for a condition while the program runs. It must end with status 0."""
        with self._process(command, stderr=subprocess.STDOUT) as process:

            def wait_for(condition: Callable[[], bool]) -> None:
                wait_until(condition, f"more of {command[0]}", possible=lambda: process.poll() is None)

            # Python under Wine cannot start with its output in a Linux file, so it gets a pipe.
            threading.Thread(target=_relay, args=(process,), daemon=True).start()
            yield wait_for

    @contextlib.contextmanager
    def _process(
        self, command: tuple[str | Path, ...], stderr: int | None, may_fail: bool = False
    ) -> Iterator[subprocess.Popen[bytes]]:
        process = subprocess.Popen(
            [need("wine", "Debian's wine and wine64"), *command],
            cwd=self.folder,
            env=self._environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr or subprocess.DEVNULL,
            bufsize=0,
            process_group=0,
        )
        try:
            yield process
            if process.wait() and not may_fail:
                raise Failure(f"{' '.join(map(str, command))} exited with {process.returncode}")
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)

    def _environment(self) -> dict[str, str]:
        python = self.python.parent
        path = (python, python / "Library" / "bin") if self.python_on_path else ()
        inherited = {
            key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "PIP_"))
        }
        inherited.pop("SPRING_TABLE_HOME", None)  # the Korean user's own folder is part of the test
        return inherited | {
            "USER": USER,
            "LC_ALL": self.locale,
            "LOCPATH": str(self.scratch / "locales"),
            "WINEPREFIX": str(self.scratch / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{','.join(_DISABLED)}=;ucrtbase=n,b",
            "WINEPATH": ";".join(map(windows_path, path)),
            "PIP_COMPILE": "0",  # it would take minutes
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": PureWindowsPath("Z:", self.scratch / "wheels").as_uri(),
            "SPRING_TABLE_LISTEN": "127.0.0.1",
        }

    def _download_wheels(self) -> None:
        settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
        project, wheels = settings["project"], self.scratch / "wheels"
        wanted = [
            *settings["build-system"]["requires"],
            "editables",
            *project["dependencies"],
            *_WINDOWS_ONLY,
        ]
        wanted += [each for extra in project["optional-dependencies"].values() for each in extra]
        listed = wheels / "requirements.txt"
        if not listed.exists() or listed.read_text("utf-8").splitlines() != wanted:
            target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
            download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", str(wheels)]
            subprocess.run([*download, *target, *wanted], check=True)
            listed.write_text("\n".join(wanted), "utf-8")


def _relay(process: subprocess.Popen[bytes]) -> None:
    assert process.stdout
    while chunk := process.stdout.read(4096):
        os.write(sys.stdout.fileno(), chunk)
