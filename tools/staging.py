"""What the benchmarks, the screenshots and the real-pointer tests need: a screen, and games under way."""

import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

import pygame
from pygame.typing import Point

from common import catalog
from common.bots import think
from common.bots.worker import Runner
from common.core.budget import LEVELS, Budget
from common.core.match import Match
from common.core.record import Player
from common.features.title.page import Menu
from common.profile.profile import Profile
from common.router import open_route
from common.saves.settings import Settings
from common.session.names import default_name
from common.ui.app import App, Route


@contextmanager
def virtual_screen(size: str = "1920x1080") -> Iterator[str]:
    """Run an Xvfb, and yield its DISPLAY."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        try:
            with os.fdopen(read) as answer:
                yield f":{answer.readline().strip()}"
        finally:
            server.terminate()


def game_under_way(runner: Runner, game_id: str, seats: Sequence[str], steps: int, seed: int = 1) -> Match:
    """A standard game after that many steps of a bot's play, or finished if it has fewer."""
    bots = [kind if kind in LEVELS else None for kind in seats]
    players = [Player(default_name(seat, bot), bot) for seat, bot in enumerate(bots)]
    match = Match.new(catalog.load_game(game_id), "standard", players, seed)
    while match.cursor < steps and not match.finished:
        view = match.view(match.waiting()[0])
        match.submit(runner.submit(think.choose, game_id, view, "hard", Budget(effort=2), seed).result())
    return match


def post_pointer(app: App, kind: int, point: Point) -> None:
    """A mouse event at a point in the canvas's units."""
    position = round(point[0] * app.canvas.scale), round(point[1] * app.canvas.scale)
    pygame.event.post(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))


@contextmanager
def menu_window(
    settings: Settings,
    runner: Runner,
    size: tuple[int, int] | None = None,
    router: Callable[[App, Route], None] = open_route,
) -> Iterator[App]:
    """The application at its menu, with the profile that SPRING_TABLE_HOME names."""
    with closing(Profile()) as profile:
        profile.opened.result()
        app = App(settings, runner, profile, size, router=router)
        try:
            app.push(Menu(app))
            wait_for_answers(app)
            yield app
        finally:
            app.quit()
            app.window.destroy()


def wait_for_answers(app: App) -> None:
    """Wait until the profile has answered every screen, so that what follows does not depend on timing."""
    while True:
        app.profile.flush()
        app.take_answers()
        if not any(query.pending for scene in app.scenes for query in scene.queries.values()):
            return
