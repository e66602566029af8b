"""Measures how long a tap on a phone takes to show in the window, on loopback, and the page's size.

python -m tools.benchmarks.phone [--moves N]

Two pages in Chromium play each game beside a window under Xvfb. A tap is timed from the browser's own stamp
on the touch to the end of the first frame that the window draws from the move. The window has come to rest
before each, which is its slowest case. It needs Chromium and Xvfb.
"""

import argparse
import gzip
import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import pygame

from common import catalog
from common.bots.worker import InProcess
from common.commands.stored import open_profile
from common.core.match import Match
from common.core.record import Player
from common.features.phone.site import PhoneSite, files
from common.net.addresses import LOOPBACK
from common.net.host import Host, Options, open_table
from common.profile.profile import Profile
from common.router import open_route
from common.saves.settings import Settings
from common.screens.network import lobby
from common.screens.table.live import LiveTable
from common.session.autosaver import Autosaver
from common.ui.app import App
from tools.phones import Phone, chromium
from tools.staging import virtual_screen

TARGET = 0.1
_REST = 1.8  # seconds, after which the window's loop has slowed down
_STAMP_TAPS = (
    "addEventListener('touchend', e => { window.tapped = performance.timeOrigin + e.timeStamp - skipped })"
)


class Watched(App):
    """Notes when it has first drawn each state of the game."""

    def __init__(self, profile: Profile) -> None:
        settings = Settings(language="en", volume=0, music_volume=0)
        super().__init__(settings, InProcess(), profile, (1280, 800), router=open_route)
        self.drawn_at: list[float] = []
        self.done = False
        self._state: object = None

    def frame(self, elapsed: float) -> bool:
        drew = super().frame(elapsed)
        if self.done:
            self.quit()
        elif drew and isinstance(scene := self.scene, LiveTable):
            state = scene.table.view, scene.session.waiting()
            if state != self._state:
                self._state = state
                self.drawn_at.append(time.time())
        return drew


def tap_moves(app: Watched, host: Host, moves: int) -> list[float]:
    delays: list[float] = []
    try:
        with chromium() as browser:
            phones = [Phone(browser), Phone(browser)]
            for phone in phones:
                phone.join(host.invitation.url, "")
                phone.page.evaluate(_STAMP_TAPS)
            while len(delays) < moves:
                for phone in phones:
                    if phone.page.locator(".tray .primary:enabled").count():
                        delays.append(_timed_tap(app, phone))
                    else:
                        phone.step()
    finally:
        app.done = True
    return delays


def _timed_tap(app: Watched, phone: Phone) -> float:
    time.sleep(_REST)
    while app.scene.timeline.busy:
        time.sleep(_REST)
    seen = len(app.drawn_at)
    phone.page.tap(".tray .primary")
    while len(app.drawn_at) == seen:
        time.sleep(0.05)
    return app.drawn_at[seen] - float(phone.page.evaluate("window.tapped")) / 1000


def measure(profile: Profile, game_id: str, moves: int) -> list[float]:
    app, game = Watched(profile), catalog.load_game(game_id)
    match = Match.new(game, game.modes[0].id, [Player("One"), Player("Two")], seed=1)
    options = Options(LOOPBACK, 0, start_when_full=True, site=PhoneSite(app.runner))
    host = open_table(match, (0, 1), Autosaver(profile), app.runner, options)
    lobby.enter(app, host)
    with ThreadPoolExecutor(1) as fingers:
        delays = fingers.submit(tap_moves, app, host, moves)
        app.run()
        app.window.destroy()
        return delays.result()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a phone's taps to the window.")
    parser.add_argument("--moves", type=int, default=20, choices=range(2, 31), metavar="N")
    moves = parser.parse_args().moves
    sent = sum(len(gzip.compress(file.body, 6)) for file in files().values())
    print(f"the page: {sent / 1000:.0f} KB as sent, in {len(files())} files")
    with virtual_screen() as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(
            DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy", SPRING_TABLE_HOME=home
        )
        for game_id in catalog.GAME_IDS:
            with open_profile() as profile:
                delays = measure(profile, game_id, moves)
            median = statistics.median(delays)
            print(
                f"{game_id}: median {1000 * median:.0f} ms ({median / TARGET:.2f} of the target), "
                f"slowest {1000 * max(delays):.0f} ms, of {len(delays)} taps"
            )
        pygame.quit()


if __name__ == "__main__":
    main()
