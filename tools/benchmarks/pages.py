"""Measures every page that reads the profile, and a game's end, with 50,000 games against 500.

python -m tools.benchmarks.pages [--games N] [--keep FOLDER]

Each profile is imported from an old folder. The two are then measured in turns, in one window. The pictures
are cached, and the window does not wait for its next 60th of a second, so that neither hides a difference.
"""

import argparse
import contextlib
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from common.bots.worker import InProcess
from common.core.match import Match
from common.core.record import Player
from common.features.title.page import Menu
from common.profile.profile import Profile
from common.router import open_route
from common.saves import slots
from common.saves.settings import Settings
from common.screens.open_match import sit_down
from common.screens.table.live import LiveTable
from common.session.autosaver import Autosaver
from common.ui.app import App
from tools.benchmarks.old_folder import write_folder
from tools.staging import game_under_way

FEW, MANY = 500, 50_000
CROWDS = {"family": 6, "café": 2_000}
ROUNDS = 15
MOST_RATIO = 2
# The targets to click, from the title screen on. The last click is the one that is timed.
PAGES = {
    "games, past": ["night", "history"],
    "games, unfinished": ["continue"],
    "a player's progress": ["players"],
    "a player's results": ["players", "tab:results"],
    "ladder": ["more:garden", "ladder"],
    "standings, today": ["night", "standings"],
    "standings, this month": ["night", "standings", "period:month"],
    "standings, all time": ["night", "standings", "period:all"],
    "daily garden": ["daily"],
    "puzzles": ["more:garden", "puzzles"],
    "new game": ["play:garden"],
    "score pad": ["night", "box"],
}


def seconds_until_drawn(
    app: App, action: Callable[[], object], ready: Callable[[], bool] = lambda: True
) -> float:
    """From an action to the end of the first frame that shows all of the profile's answers."""
    began = last = time.perf_counter()
    action()
    while True:
        now = time.perf_counter()
        drew, last = app.frame(now - last), now
        if not app.loading and ready() and not any(each.pending for each in app.scene.queries.values()):
            if drew:
                return time.perf_counter() - began
            app.redraw()
        else:
            time.sleep(0.0002)


def seconds_to_title(app: App) -> float:
    return seconds_until_drawn(app, lambda: app.push(Menu(app)))


def seconds_to_open(app: App, clicks: list[str]) -> float:
    for key in clicks:
        action = app.scene.controls.targets[key].action
        assert action
        seconds = seconds_until_drawn(app, action)
    return seconds


def seconds_to_end(app: App, finished: Match) -> float:
    """From the last move of a rated game against a bot, to the new rating on its result."""
    played = finished.record()
    last = finished.game.read_move(played.moves[-1])
    players = [Player("Sparrow", "easy")] * 2
    players[last.seat] = app.profile.people.current.player
    match = Match(finished.game, replace(played, players=tuple(players), moves=played.moves[:-1], rated=True))
    seconds_until_drawn(app, partial(sit_down, app, match))
    table = app.scene
    assert isinstance(table, LiveTable)
    time.sleep(0.1)  # the player thinks, while the game's beginning is stored
    app.profile.flush()
    return seconds_until_drawn(
        app,
        partial(table.session.submit, last),
        lambda: bool(table.new_ratings()),
    )


def medians(app: App, profiles: list[Profile], measure: Callable[[], float]) -> list[float]:
    """The median of a measurement over each profile, in milliseconds. It begins at the title screen."""
    seconds: list[list[float]] = [[] for _ in profiles]
    for _round in range(ROUNDS):
        for profile, own in zip(profiles, seconds, strict=True):
            os.environ["SPRING_TABLE_HOME"] = str(profile.database.path.parent)
            app.profile = profile
            seconds_to_title(app)
            own.append(measure())
            app.quit()
            profile.flush()
    return [1000 * statistics.median(own) for own in seconds]


def imported(home: Path, games: int, crowd: int) -> Profile:
    """It has two unfinished games, so that Continue shows its list."""
    os.environ["SPRING_TABLE_HOME"] = str(home)
    if is_new := not home.exists():
        write_folder(home, games, crowd)
    began = time.perf_counter()
    profile = Profile()
    profile.opened.result()
    if is_new:
        print(f"  importing {games:,} games: {time.perf_counter() - began:.1f} s", flush=True)
    while len(slots.all_slots()) < 2:
        with contextlib.closing(Autosaver(profile)) as autosaver:
            autosaver.save(game_under_way(InProcess(), "garden", ["human", "easy"], 4))
    return profile


def compare(folder: Path, games: int, crowd: int) -> float:
    """Print the medians and their ratios, and return the largest ratio."""
    with contextlib.ExitStack() as stack:
        few, many = profiles = [
            stack.enter_context(contextlib.closing(imported(folder / f"{crowd}-{count}", count, crowd)))
            for count in (FEW, games)
        ]
        settings = Settings(language="en", speed="instant", volume=0, music_volume=0)
        app = App(settings, InProcess(), few, (1280, 800), router=open_route)
        stack.callback(app.window.destroy)
        finished = game_under_way(app.runner, "garden", ["human", "human"], 1000)
        measures = {
            "title": partial(seconds_to_title, app),
            **{name: partial(seconds_to_open, app, clicks) for name, clicks in PAGES.items()},
            "a rated game's end": partial(seconds_to_end, app, finished),
        }
        print(f"  {'median, in ms':24}{FEW:8,}{games:8,}   ratio")
        ratios = []
        for name, measure in measures.items():
            short, long = medians(app, profiles, measure)
            ratios.append(long / short)
            print(f"  {name:24}{short:8.1f}{long:8.1f}{ratios[-1]:8.2f}", flush=True)
        began = time.perf_counter()
        many.submit(many.database.back_up).result()
        seconds, size = time.perf_counter() - began, many.database.path.stat().st_size
        print(
            f"  profile.db has {size / 2**20:.0f} MiB, and its dated backup takes {seconds:.2f} s", flush=True
        )
    return max(ratios)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the pages over a long history and a short one.")
    parser.add_argument("--games", type=int, default=MANY, help="in the long history")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the profiles here for another run")
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    ratios = []
    for name, crowd in CROWDS.items():
        print(f"A {name} of {crowd:,}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            ratios.append(compare(arguments.keep or Path(scratch), arguments.games, crowd))
    print(f"The largest ratio is {max(ratios):.2f}, and may be {MOST_RATIO}.")
    return int(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
