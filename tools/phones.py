"""The page in Chromium, on a phone or a laptop. The tests and the benchmark use them, on loopback."""

import contextlib
import json
import os
import shutil
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Browser, WebSocket, sync_playwright

UPRIGHT, SIDEWAYS, LAPTOP = (360, 640), (640, 360), (1366, 768)
REFLEX = 500  # milliseconds in which the page takes no tap on what is new under the finger, as in taps.js
# The flag replaces Playwright's own, so it repeats those that would use the network or hold a page back.
# The rest are processes that a window starts for itself, and a third of the tests' work.
_FEATURES_OFF = (
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"),
    *("LensOverlay", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"),
    *("SpareRendererForSitePerProcess", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI"),
)
_FLAGS = (
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# The page's clock, which can be put forward so that nobody has to wait for it.
_CLOCK = """{
    window.skipped = 0;
    const now = performance.now.bind(performance);
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
    performance.now = () => now() + skipped;
    Object.defineProperty(Event.prototype, 'timeStamp', {get() { return stamp.call(this) + skipped }});
}"""
# What a player would touch next, in either game. The first that is there is tapped.
NEXT = (
    ".tray:not(.ending) .primary:enabled",
    ".cell.lit",
    ".called .hand:not(.kept) .card[aria-pressed=false]",
    ".called:has(.card.held .planned) .card:not(.held)",
    ".called .plot.lit",
    ".called .discard:enabled",
)
FIND = """selectors => {
    if (!document.querySelector('main.table[data-busy=false]') || document.querySelector('dialog')) return;
    const control = selectors.map(each => document.querySelector(each)).find(Boolean);
    control?.scrollIntoView({block: 'nearest'});
    const box = control?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def find_chromium() -> str | None:
    """The headless shell comes first. It is the same engine, and builds no window for each phone."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *names))), None)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


class Phone:
    """A browser of its own, as far as storage goes. It keeps what it is sent, and every fault of the page."""

    touch = True

    def __init__(
        self, browser: Browser, language: str = "en", size: tuple[int, int] = UPRIGHT, scale: float = 1
    ) -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            locale=language,
            is_mobile=self.touch,
            has_touch=self.touch,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(_CLOCK)
        self.received: list[dict[str, Any]] = []
        self.faults: list[str] = []
        self.new_tab()

    def new_tab(self) -> None:
        self.page = self.context.new_page()
        self.page.on("websocket", self._listen)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: self._note(line.text))

    def join(self, url: str, name: str) -> None:
        self.page.goto(url)
        self.page.fill("input", name)
        self._press_on("form .primary")

    def tap(self, selector: str) -> None:
        """As somebody who has first looked at it. A quicker tap may be taken for half of a double tap."""
        self.page.wait_for_selector(selector)
        self.pause()
        self._press_on(selector)

    def pause(self) -> None:
        """To the page, enough time passes for the player to have seen what is there."""
        self.page.evaluate(f"skipped += {REFLEX}")

    def press(self, x: float, y: float) -> None:
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def next_target(self) -> tuple[float, float] | None:
        point = self.page.evaluate(FIND, list(NEXT))
        return (point[0], point[1]) if point else None

    def step(self) -> bool:
        """One tap towards the next move. False if there is none."""
        if point := self.next_target():
            self.pause()
            self.press(*point)
        return bool(point)

    def turn(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def close(self) -> None:
        self.context.close()

    def _press_on(self, selector: str) -> None:
        (self.page.tap if self.touch else self.page.click)(selector)

    def _listen(self, socket: WebSocket) -> None:
        socket.on("framereceived", lambda frame: self.received.append(json.loads(frame)))

    def _note(self, line: str) -> None:
        if "WebSocket" not in line and "net::ERR_" not in line:  # a cut connection is no fault of the page's
            self.faults.append(line)


class Laptop(Phone):
    """The same page with a mouse and keys."""

    touch = False

    def __init__(self, browser: Browser, language: str = "en", size: tuple[int, int] = LAPTOP) -> None:
        super().__init__(browser, language, size)
