"""Measures the window against bare pygame in the same run: frames, launch, idling and growth.

python -m tools.benchmarks.window [frames] [launch] [idle] [dense] [growth] [--against CHECKOUT]    needs Xvfb
"""

import argparse
import itertools
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec
import psutil
import pygame
from msgspec import structs

from common import catalog
from common.bots.worker import Worker
from common.core.budget import Budget
from common.core.match import Match
from common.i18n import LANGUAGES
from common.saves.settings import Geometry, Settings, Speed
from common.screens.table.live import LiveTable
from common.session.base import Session
from common.session.local import LocalLink
from common.ui.app import App
from common.ui.motion import STEP
from garden.ui.table.targets import Preference
from tools.packaging.catalogues import compile_all
from tools.staging import game_under_way, menu_window, post_pointer, virtual_screen

SIZES = (1920, 1080), (2880, 1800)
RUNS = 3
FRAMES = 900
LAUNCHES = 31
IDLE_SECONDS = 15
MIB = 2**20

Scene = Callable[[App], Iterator[None]]  # it yields before each frame that is to be timed

BARE_LAUNCH = """
import os, pygame
pygame.display.init(); pygame.font.init()
window = pygame.Window("bare", (1280, 800)); window.get_surface().fill("white"); window.flip()
os._exit(0)
"""
OUR_LAUNCH = """
import os
from common.cli import main
from common.commands import dispatch
def run(arguments, run=dispatch.run):
    from common.ui.app import App  # only now, so that everything loads in its usual order
    frame = App.frame
    App.frame = lambda app, elapsed: frame(app, elapsed) and not app.loading and os._exit(0)
    return run(arguments)
dispatch.run = run
main()
"""
OUR_TABLE = """
import sys, pygame
from common.cli import main
from common.ui import ambience, app
game, state = sys.argv[1:]
if state == "unattended":
    ambience.PATIENCE = 1
if event := {"unfocused": pygame.WINDOWFOCUSLOST, "minimised": pygame.WINDOWMINIMIZED}.get(state):
    run = app.App.run
    app.App.run = lambda self: (pygame.time.set_timer(event, 2000, 1), run(self))
main(["play", game, "--seats", "master,human", "--seed", "1"])
"""


@contextmanager
def application(size: tuple[int, int], speed: Speed = "normal") -> Iterator[App]:
    settings = Settings(language="en", speed=speed, volume=0, music_volume=0)
    with closing(Worker()) as worker, menu_window(settings, worker, size) as app:
        yield app


def sit(app: App, match: Match) -> LiveTable:
    app.home()
    app.push(table := LiveTable(app, Session(LocalLink(match, app.runner, budget=Budget(effort=1)))))
    app.frame(STEP)
    app.frame(STEP)
    return table


def look(app: App) -> None:
    """What the loop does in the three seconds that a player looks at the table."""
    for _ in range(3 * 60):
        if not app.frame(STEP):
            app.idle(moved=False)


def full_board(app: App, *switches: str) -> LiveTable:
    app.settings.switches["garden"] = list(switches)
    table = sit(app, game_under_way(app.runner, "garden", ["human", "easy", "easy"], 30))
    look(app)
    return table


def pressing(key: str, *switches: str) -> Scene:
    def scene(app: App) -> Iterator[None]:
        table = full_board(app, *switches)
        for frame in range(FRAMES):
            if frame % 75 == 0:
                table.key(key)
            yield

    return scene


def dragging(game_id: str, seats: int, steps: int) -> Scene:
    def scene(app: App) -> Iterator[None]:
        table = sit(app, game_under_way(app.runner, game_id, ["human"] + ["easy"] * (seats - 1), steps))
        while table.timeline.busy or len(table.session.waiting()) > 1:
            app.frame(STEP)
        look(app)
        piece = next(target for target in reversed(table.controls.targets.values()) if target.drag)
        post_pointer(app, pygame.MOUSEBUTTONDOWN, piece.rect.center)
        room = app.canvas.rect
        for frame in range(FRAMES):
            sweep = (
                room.centerx + 0.45 * room.w * math.sin(frame / 37),
                room.centery + 0.4 * room.h * math.sin(frame / 23),
            )
            post_pointer(app, pygame.MOUSEMOTION, sweep)
            yield
        assert table.table.selection.carried is not None

    return scene


def scoring(game_id: str, seats: int) -> Scene:
    def scene(app: App) -> Iterator[None]:
        """From the last move, through the whole count, to the result at rest."""
        match = game_under_way(app.runner, game_id, ["human"] * seats, 1000)
        last = match.game.read_move(match.record().moves[-1])
        table = sit(app, Match(match.game, replace(match.record(), moves=match.record().moves[:-1])))
        look(app)
        table.session.submit(last)
        while app.scene is table or app.scene.timeline.needs_frames:
            yield

    return scene


SCENES = {
    "turning a full board overhead": pressing("r"),
    "the sweep": pressing("v"),
    "the orbit": pressing("r", Preference.TOWER_VIEW),
    "dragging a tile": dragging("garden", 3, 15),
    "dragging a card": dragging("ohanami", 4, 13 * 9),
    "Spring Garden's count": scoring("garden", 3),
    "Ohanami's finale": scoring("ohanami", 4),
}


def time_frames(scene: Scene, size: tuple[int, int]) -> tuple[float, float, float, float]:
    """The floor in milliseconds, and the median, 99th percentile and worst frame in floors."""
    with application(size) as app:  # a new window, so that each first showing counts
        ours, bare = [], []
        picture = app.window.get_surface().copy()
        for _ in scene(app):
            start = time.perf_counter()
            if not app.frame(STEP):
                app.idle(moved=False)
                continue
            spent = time.perf_counter() - start
            app.use_spare_time(spent)
            middle = time.perf_counter()
            ours.append(
                spent if middle - start < STEP else middle - start
            )  # painting ahead counts if it overruns
            app.window.get_surface().blit(picture)
            app.window.flip()
            bare.append(time.perf_counter() - middle)
    floor, slow = statistics.median(bare), statistics.quantiles(ours, n=100)[-1]
    return 1000 * floor, statistics.median(ours) / floor, slow / floor, max(ours) / floor


def frames() -> None:
    for size, (name, scene) in itertools.product(SIZES, SCENES.items()):
        runs = [time_frames(scene, size) for _ in range(RUNS)]
        floor, median, slow, worst = map(statistics.median, zip(*runs, strict=True))
        print(
            f"{size[0]}×{size[1]}, {name}: 99th percentile {slow:.1f} floors of {floor:.2f} ms "
            f"(median {median:.1f}, worst {worst:.1f})"
        )


def launch() -> None:
    def seconds(code: str, language: str = "en") -> float:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True, env=os.environ | {"LANGUAGE": language})
        return time.perf_counter() - start

    compile_all()  # installing compiles the translations and the bytecode
    for code in (BARE_LAUNCH, OUR_LAUNCH):
        seconds(code)
    for language in LANGUAGES:
        pairs = [(seconds(BARE_LAUNCH), seconds(OUR_LAUNCH, language)) for _ in range(LAUNCHES)]
        bare, ours = map(statistics.median, zip(*pairs, strict=True))
        print(f"launch in {language}: {ours * 1000:.0f} ms = {ours / bare:.1f} × {bare * 1000:.0f} ms bare")


def idle(against: Path | None = None) -> None:
    """`against` is a checkout of another version, to be measured in turn."""
    quiet = Settings(language="en", music_volume=0)
    on_tower = structs.replace(quiet, switches={"garden": [Preference.TOWER_VIEW.value]})
    cases = {
        "Spring Garden overhead": ("garden", "watched", quiet),
        "from a tower": ("garden", "watched", on_tower),
        "from a tower, with music": (
            "garden",
            "watched",
            structs.replace(on_tower, music_volume=Settings().music_volume),
        ),
        "Ohanami": ("ohanami", "watched", quiet),
        "unfocused, with music": ("garden", "unfocused", Settings(language="en")),
        "minimised, with music": ("garden", "minimised", Settings(language="en")),
        "unattended, with music": ("garden", "unattended", Settings(language="en")),
        "reduced motion": ("garden", "watched", structs.replace(on_tower, reduced_motion=True)),
        "reduced motion, with music": ("garden", "watched", Settings(language="en", reduced_motion=True)),
    }
    for name, (game_id, state, settings) in cases.items():
        for checkout in filter(None, (Path.cwd(), against)):
            load, memory = waiting(checkout, game_id, state, settings)
            parts = " + ".join(f"{part:.0f}" for part in memory)
            print(
                f"waiting, {name}, {checkout.name}: {load:.2f}% of a core, "
                f"{sum(memory):.0f} MiB (window + worker: {parts})"
            )


def dense() -> None:
    window, switches = Geometry((0, 0), SIZES[-1]), {"garden": [Preference.TOWER_VIEW.value]}
    settings = Settings(language="en", music_volume=0, window=window, switches=switches)
    load, memory = waiting(Path.cwd(), "garden", "watched", settings)
    print(f"waiting from a tower at 2880×1800: {load:.1f}% of a core, {sum(memory):.0f} MiB")


def waiting(checkout: Path, game_id: str, state: str, settings: Settings) -> tuple[float, list[float]]:
    """The percentage of a core, and the MiB of each process."""
    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "settings.json").write_bytes(msgspec.json.encode(settings))
        command, environment = [sys.executable, "-c", OUR_TABLE, game_id, state], {"SPRING_TABLE_HOME": home}
        with subprocess.Popen(command, cwd=checkout, env=os.environ | environment) as window:
            time.sleep(12)
            processes = [psutil.Process(window.pid), *psutil.Process(window.pid).children()]
            for process in processes:
                process.cpu_percent()
            time.sleep(IDLE_SECONDS)
            load = sum(process.cpu_percent() for process in processes)
            memory = [process.memory_info().rss / MIB for process in processes]
            window.terminate()
    return load, memory


def growth() -> None:
    def memory() -> str:
        return f"{psutil.Process().memory_info().rss / MIB:.0f}"

    with application((1280, 800), "instant") as app:
        readings = []
        for game in range(1, 61):
            game_id = catalog.games()[game % len(catalog.GAME_IDS)].id
            table = sit(app, game_under_way(app.runner, game_id, ["easy", "easy"], 0, seed=game))
            while app.scene is table:
                app.frame(STEP)
            app.frame(STEP)
            if game % 10 == 0:
                readings.append(memory())
        print(f"MiB after 10, 20 … 60 games: {', '.join(readings)}")
        sit(app, game_under_way(app.runner, "garden", ["human", "easy"], 30))
        readings = []
        for resize in range(1, 241):
            app.window.size = (
                (1280, 800) if resize % 40 == 0 else (1024 + resize * 37 % 800, 640 + resize * 23 % 400)
            )
            app.redraw()
            app.frame(STEP)
            app.frame(STEP)
            if resize % 40 == 0:
                readings.append(memory())
        print(f"MiB after 40, 80 … 240 resizes: {', '.join(readings)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--against", type=Path, help="a checkout whose waiting is measured too")
    arguments = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {
        "launch": launch,
        "idle": partial(idle, arguments.against),
        "dense": dense,
        "growth": growth,
        "frames": frames,
    }
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SPRING_TABLE_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", PYTHONPYCACHEPREFIX=f"{home}/bytecode")
        os.environ.update(SDL_AUDIODRIVER="dummy")  # it mixes in real time, and plays to nobody
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for name in arguments.names or parts:
            # The screen's size decides the window's, unless the part chooses one.
            with virtual_screen("2880x1800" if name in ("frames", "dense") else "1920x1080") as display:
                os.environ["DISPLAY"] = display
                parts[name]()
                pygame.quit()


if __name__ == "__main__":
    main()
