"""A desktop of its own: a virtual screen, a D-Bus session and the accessibility service."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TypeVar

from jeepney import DBusAddress, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from tools.staging import virtual_screen

T = TypeVar("T")

BUS_LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")
PATIENCE = 60  # seconds
_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")


def wait_for(find: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting for {what}")
        time.sleep(0.01)
    return found


class Desktop:
    def __init__(self, stack: ExitStack) -> None:
        """Whatever it starts ends when `stack` closes."""
        self._stack = stack
        self.folder = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        self.environment = os.environ | {
            "DISPLAY": stack.enter_context(virtual_screen()),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SPRING_TABLE_HOME": str(self.folder / "home"),
            "GSETTINGS_BACKEND": "memory",
            **{f"XDG_{kind}": str(self.folder) for kind in ("RUNTIME_DIR", "CONFIG_HOME", "DATA_HOME")},
        }
        address = f"--address=unix:dir={self.folder}"
        daemon = self.start("dbus-daemon", "--session", address, "--print-address", stdout=subprocess.PIPE)
        assert daemon.stdout
        self._session = self.environment["DBUS_SESSION_BUS_ADDRESS"] = daemon.stdout.readline().strip()

    def start(self, *command: str | Path, stdout: int | IO[str] | None = None) -> subprocess.Popen[str]:
        process = subprocess.Popen(command, env=self.environment, stdout=stdout, text=True)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)  # Orca puts off a gentler signal until it next has work
        return process

    def switch_reader_on(self) -> str:
        """Tell programs that a screen reader is running, and give the address of the bus that it uses."""
        with open_dbus_connection(self._session) as bus:
            status = Properties(_LAUNCHER.with_interface("org.a11y.Status"))
            unwrap_msg(bus.send_and_get_reply(status.set("ScreenReaderEnabled", "b", True)))
            return str(unwrap_msg(bus.send_and_get_reply(new_method_call(_LAUNCHER, "GetAddress")))[0])

    def open_window(self, *arguments: str | Path) -> subprocess.Popen[str]:
        """Run `spring-table`, and give its window the keyboard."""
        program = self.start(sys.executable, "-m", "common", *arguments)
        found = self._xdotool("search", "--sync", "--onlyvisible", "--pid", str(program.pid))
        self._xdotool("windowfocus", found.split()[-1])
        return program

    def press(self, *keys: str) -> None:
        """The names are X11's, such as `Return`."""
        self._xdotool("key", "--delay", "0", *keys)

    def _xdotool(self, *words: str) -> str:
        return subprocess.check_output(["xdotool", *words], env=self.environment, text=True, timeout=PATIENCE)


@contextmanager
def desktop() -> Iterator[Desktop]:
    with ExitStack() as stack:
        yield Desktop(stack)
