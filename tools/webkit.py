"""Plays each game once in WebKitGTK, whose engine is Safari's, and saves screenshots. It is not part of CI.

python -m tools.webkit FOLDER

It needs Xvfb, ImageMagick and Debian's `webkit2gtk-driver`, and uses loopback only.
"""

import argparse
import contextlib
import json
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from common import catalog
from common.bots.worker import InProcess
from common.commands.stored import open_profile
from common.core.budget import Budget
from common.core.match import Match
from common.core.record import Player
from common.features.phone.site import PhoneSite
from common.net.addresses import LOOPBACK
from common.net.host import Options, open_table
from common.session.autosaver import Autosaver
from tools.phones import FIND, LAPTOP, NEXT, REFLEX, UPRIGHT
from tools.staging import virtual_screen

_PATIENCE = 60  # seconds
_PICTURED_TAP = 17
_MOST_TAPS = 200
_ZOOM = 1.25  # the window cannot be narrower than 447 pixels
_TOOLBAR = 38  # pixels
_TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
_NOTE_FAULTS = """window.faults = [];
    for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(kind, event => faults.push(`${kind} ${event.message ?? event.reason ?? ''}`));"""


class WebKit:
    """As much of WebDriver as a game needs."""

    def __init__(self, port: int, display: str) -> None:
        self._port, self._display, self._path = port, display, "/session"
        self._path += "/" + self.send("", {"capabilities": {}})["sessionId"]

    def send(self, path: str, body: object = None, method: str = "POST") -> Any:
        with contextlib.closing(HTTPConnection(LOOPBACK, self._port, timeout=_PATIENCE)) as driver:
            driver.request(method, self._path + path, None if body is None else json.dumps(body))
            response = driver.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(value)
        return value

    def run(self, script: str, *arguments: object) -> Any:
        return self.send("/execute/sync", {"script": script, "args": arguments})

    def click(self, x: float, y: float) -> None:
        steps = [{"type": "pointerMove", "x": round(x * _ZOOM), "y": round(y * _ZOOM)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.send("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def shoot(self, stem: Path) -> None:
        """From the X server, since the driver's own screenshot never comes once the window has shrunk."""
        for name, size in (("laptop", LAPTOP), ("phone", UPRIGHT)):
            width, height = (round(side * _ZOOM) for side in size)
            self.send("/window/rect", {"width": width, "height": height + _TOOLBAR})
            time.sleep(1)
            self.send("/execute/async", {"script": _TWO_FRAMES, "args": []})
            time.sleep(1)
            area = ("-window", "root", "-crop", f"{width}x{height}+0+{_TOOLBAR}")
            subprocess.run(["import", "-display", self._display, *area, f"{stem}-{name}.png"], check=True)


def _wait(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + _PATIENCE
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("the browser does not go on")
        time.sleep(0.1)
    return found


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@contextlib.contextmanager
def webkit(display: str) -> Iterator[WebKit]:
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    settings = {"DISPLAY": display, "GDK_DPI_SCALE": str(_ZOOM), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    command = ["WebKitWebDriver", f"--host={LOOPBACK}", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | settings, stderr=subprocess.DEVNULL) as driver:
        try:
            _wait(lambda: _listens(port))
            browser = WebKit(port, display)
            try:
                yield browser
            finally:
                browser.send("", method="DELETE")
        finally:
            driver.terminate()


def play(browser: WebKit, url: str, stem: Path) -> list[str]:
    """To the result and its postcard. Returns the page's faults."""
    browser.send("/url", {"url": url})
    _wait(lambda: browser.run("return Boolean(document.querySelector('form .primary'))"))
    browser.run(_NOTE_FAULTS)
    browser.shoot(stem.with_name(f"{stem.name}-welcome"))
    browser.run("document.querySelector('input').value = 'Zoë'; document.forms[0].requestSubmit()")
    ended = "document.querySelector('figure img')?.naturalWidth"
    find = f"return {ended} ? 'ended' : ({FIND})(arguments[0])"
    taps = 0
    while (point := _wait(lambda: browser.run(find, NEXT))) != "ended":
        if taps == _MOST_TAPS:
            raise TimeoutError("the game does not end")
        browser.click(*point)
        time.sleep(REFLEX / 1000)
        if (taps := taps + 1) == _PICTURED_TAP:
            browser.shoot(stem.with_name(f"{stem.name}-table"))
    browser.shoot(stem.with_name(f"{stem.name}-result"))
    return list(browser.run("return faults"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Play each game in WebKitGTK.")
    parser.add_argument("folder", type=Path, help="for the screenshots")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    site = PhoneSite(InProcess(), headless=True)
    options = Options(LOOPBACK, 0, start_when_full=True, headless=True, budget=Budget(effort=1), site=site)
    with virtual_screen() as display, tempfile.TemporaryDirectory() as home, webkit(display) as browser:
        os.environ["SPRING_TABLE_HOME"] = home
        for game in catalog.games():
            players = [Player(""), Player("Sparrow", "easy"), Player("Dove", "dove")]
            match = Match.new(game, game.modes[0].id, players, seed=1)
            with (
                open_profile() as profile,
                contextlib.closing(open_table(match, (0,), Autosaver(profile), InProcess(), options)) as host,
            ):
                faults = play(browser, host.invitation.url, folder / game.id)
            print(f"{game.id}: played to its postcard, with {len(faults)} faults", *faults, sep="\n")


if __name__ == "__main__":
    main()
