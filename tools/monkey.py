"""Plays both games with random clicks, drags, keys, resizes and take-backs, in an unseen window.

python -m tools.monkey [GAMES [FIRST_SEED]]

It stops at the first exception, or at a table that does not come to rest showing its game.
"""

import contextlib
import os
import random
import sys
import tempfile

import pygame
from pygame import Vector2

from common import catalog
from common.bots.worker import InProcess
from common.core.budget import Budget
from common.core.match import Match
from common.core.record import Player
from common.router import open_route
from common.saves.settings import Settings
from common.screens import routes
from common.screens.table.live import LiveTable
from common.session.base import Session
from common.session.local import LocalLink
from common.ui.app import App, Route
from common.ui.motion import STEP
from tools.staging import menu_window, post_pointer, wait_for_answers

ACTS = 600  # in one game
_KEYS = ("return",) * 8 + tuple("uuyrvbl123") + ("left", "right", "up", "down", "tab", "escape", "f1", "f2")
_SIZES = ((1024, 640), (1280, 800), (1100, 900), (1500, 640))
# These reach outside the window, or think for long.
_AVOIDED = (
    routes.Join,
    routes.Host,
    routes.HostAgain,
    routes.Share,
    routes.SharePad,
    routes.Study,
    routes.Play,
    routes.BackUp,
    routes.Restore,
)


class Monkey:
    def __init__(self, seed: int) -> None:
        self._chance = chance = random.Random(seed)
        settings = Settings(
            language="en",
            speed=chance.choice(("normal", "fast")),
            volume=0,
            music_volume=0,
            reduced_motion=chance.random() < 0.15,
            confirm_moves=chance.random() < 0.3,
        )
        self._opened = contextlib.ExitStack()
        self.app = self._opened.enter_context(
            menu_window(settings, InProcess(), _SIZES[0], _open_unless_avoided)
        )
        pygame.event.clear()
        self._game = catalog.games()[seed % len(catalog.GAME_IDS)]
        self.moves = 0
        self._sit_down()

    def play(self, acts: int) -> None:
        choices = (self._click, self._drag, self._key, self._resize, self._lose_focus, self._move, self._rest)
        for _ in range(acts):
            if self._screen not in self.app.scenes:
                self._sit_down()
            self._chance.choices(choices, (22, 20, 30, 1, 2, 12, 2))[0]()
            self._frame(self._chance.choice((0, STEP, 0.1, 0.25)))
            if self.app.scene is not self._screen and self._chance.random() < 0.3:
                self._press("escape")
        self._rest()

    def close(self) -> None:
        self._opened.close()

    def _frame(self, seconds: float) -> bool:
        """The profile has always answered by then, so that a seed always makes the same run."""
        wait_for_answers(self.app)
        return self.app.frame(seconds)

    def _sit_down(self) -> None:
        chance, mode = self._chance, self._chance.choice(self._game.modes)
        bots = [None, *(chance.choice((None, "easy", "easy")) for _ in range(chance.choice(mode.seats) - 1))]
        players = [Player(f"Seat {seat}", bot) for seat, bot in enumerate(bots)]
        seed, rated = chance.randrange(2**30), chance.random() < 0.25
        match = Match.new(self._game, mode.id, players, seed, rated=rated, hints=True)
        self.app.home()
        self._screen = LiveTable(
            self.app, Session(LocalLink(match, self.app.runner, budget=Budget(effort=1)))
        )
        self.app.push(self._screen)
        self._frame(STEP)

    def _point(self, *, draggable: bool = False) -> Vector2:
        targets = [each for each in self.app.scene.controls.targets.values() if each.drag or not draggable]
        if targets and self._chance.random() < 0.85:
            return Vector2(self._chance.choice(targets).rect.center)
        return Vector2(self._chance.uniform(-20, 1200), self._chance.uniform(-20, 700))

    def _click(self) -> None:
        point = self._point()
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            post_pointer(self.app, kind, point)

    def _drag(self) -> None:
        """Sometimes the button stays down through whatever comes next."""
        post_pointer(self.app, pygame.MOUSEBUTTONDOWN, self._point(draggable=True))
        post_pointer(self.app, pygame.MOUSEMOTION, self._point())
        self._frame(STEP)
        post_pointer(self.app, pygame.MOUSEMOTION, end := self._point())
        if self._chance.random() < 0.8:
            post_pointer(self.app, pygame.MOUSEBUTTONUP, end)

    def _key(self) -> None:
        self._press(self._chance.choice(_KEYS))

    def _press(self, name: str) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(name), mod=0))
        self._frame(0)

    def _move(self) -> None:
        """Enough of Enter to get on with the game."""
        for _ in range(4):
            if self.app.scene is self._screen:
                self._press("return")

    def _resize(self) -> None:
        self.app.window.size = self._chance.choice(_SIZES)
        pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))

    def _lose_focus(self) -> None:
        for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            pygame.event.post(pygame.Event(kind))

    def _rest(self) -> None:
        """Left alone, the table comes to rest, and shows the game as it stands."""
        screen = self._screen
        for _ in range(200):
            if self.app.scene is not screen:
                return
            if screen.table.ceremony.cues:
                screen.table.ceremony.skip()
            if not self._frame(0.25):
                view = screen.table.view
                assert view == screen.session.view(view.seat), "the table has fallen behind"
                self.moves = max(self.moves, len(screen.table.log()))
                return
        raise AssertionError("the table never comes to rest")


def _open_unless_avoided(app: App, route: Route) -> None:
    if not isinstance(route, _AVOIDED):
        open_route(app, route)


def run(seed: int, acts: int = ACTS) -> int:
    """Returns the length of the longest move log that it got to."""
    monkey = Monkey(seed)
    try:
        monkey.play(acts)
    finally:
        monkey.close()
    return monkey.moves


def main(games: int = 40, first_seed: int = 0) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SPRING_TABLE_HOME=home)
        for seed in range(first_seed, first_seed + games):
            print(f"seed {seed}: ", end="", flush=True)
            print(f"{run(seed)} moves")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
