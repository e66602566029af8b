"""Times a hint from the key to the frame that shows it, what an unasked one costs a bot, and a tried move.

    python -m tools.benchmarks.hint [--games N] [--think SECONDS]

A person who follows every hint plays Sparrow, in an unseen window with a real worker. On alternate turns the
hint is asked for after some thought, and the moment that the turn begins. On the study table, a move is
dropped after the same thought, while the whole game is still being reviewed, and timed to the frame that
shows its value. The exit status is 1 if, after thought, the median hint, shading or value takes over 0.1 s.
"""

import argparse
import contextlib
import os
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence

import pygame

from common import catalog
from common.bots import think
from common.bots.worker import Worker
from common.core.budget import Budget
from common.core.game import Move
from common.features.review.judging import decisions
from common.features.review.table import StudyTable
from common.saves.settings import Settings
from common.screens.table.live import LiveTable
from common.session.base import Session
from common.session.local import LocalLink
from common.ui.app import App
from common.ui.motion import STEP
from tools.benchmarks.arena import positive
from tools.staging import game_under_way, menu_window

AIM = 0.1  # seconds
HINT, SHADING, AT_ONCE = "hint, after thought", "shading", "hint, as the turn begins"
TRIED = "a tried move's value"
_POSITIONS = 6  # of a game, on the study table
Times = defaultdict[str, list[float]]


def _until(app: App, condition: Callable[[], object]) -> float:
    """Run the window at its own pace. Returns the seconds to the end of a frame with the condition true."""
    start = time.perf_counter()
    app.frame(STEP)
    while not condition():
        time.sleep(STEP)
        app.frame(STEP)
    return time.perf_counter() - start


def _think(app: App, seconds: float) -> None:
    end = time.perf_counter() + seconds
    _until(app, lambda: time.perf_counter() >= end)


def _ask(app: App, shown: Callable[[], object]) -> float:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_h, mod=0))
    return _until(app, shown)


def time_hints(app: App, game_id: str, seed: int, thought: float, times: Times) -> None:
    match = game_under_way(app.runner, game_id, ["human", "easy"], 0, seed)
    screen = LiveTable(app, Session(LocalLink(match, app.runner)))
    table, hasty = screen.table, False
    app.push(screen)
    while True:
        # A bot's move would end a hint that had been asked for, so the bot goes first.
        _until(app, lambda: screen.finished or (table.context.actor == 0 and table.context.waiting == (0,)))
        if screen.finished:
            break
        if not hasty:
            _think(app, thought)
        times[AT_ONCE if hasty else HINT].append(_ask(app, lambda: table.context.suggestion))
        times[SHADING].append(_ask(app, lambda: table.context.ratings))
        assert table.context.suggestion
        table.callbacks.submit(table.context.suggestion)
        hasty = not hasty
    screen.leave()


def time_tried_moves(app: App, game_id: str, seed: int, thought: float, times: Times) -> None:
    """Each position has a newly opened study table, so that the worker is busy with the review."""
    rng, match = random.Random(seed), game_under_way(app.runner, game_id, ["human", "easy", "easy"], 0, seed)
    while waiting := match.waiting():
        view = match.view(waiting[0])
        match.submit(app.runner.submit(think.choose, game_id, view, "easy", Budget(effort=1), seed).result())
    choices = [each for each in decisions(match) if each.view.legal_moves()[1:]]
    for decision in rng.sample(choices, _POSITIONS):
        screen = StudyTable(app, match, decision.move.seat, from_start=True)
        app.push(screen)
        _think(app, 0.2)
        screen.go_to(decision.step)
        _think(app, thought)
        reviewing = len(screen.judge.turns) < len(screen.study.turns)
        seconds = _try(app, screen, rng.choice(decision.view.legal_moves()))
        if reviewing:
            times[TRIED].append(seconds)
        screen.leave()


def _try(app: App, screen: StudyTable, move: Move) -> float:
    """The seconds from the table's handing in a dropped move to the end of the frame with its value."""
    start = time.perf_counter()
    screen.table.callbacks.submit(move)
    _until(app, lambda: screen.study.decision in screen.judge.verdicts)
    return time.perf_counter() - start


def time_bot(worker: Worker, game_id: str, times: Times) -> None:
    """Time Sparrow's move, both with an idle worker and with one that is working out a hint."""
    match = game_under_way(worker, game_id, ["human", "easy"], 0)
    view = match.view(0)
    for _trial in range(30):
        for name, busy in (("Sparrow's move, worker idle", False), ("Sparrow's move, hint under way", True)):
            hint = worker.submit_spare(think.opinion, game_id, view) if busy else None
            time.sleep(0.02)
            start = time.perf_counter()
            worker.submit(think.choose, game_id, view, "easy", Budget(effort=1)).result()
            times[name].append(time.perf_counter() - start)
            if hint:
                hint.cancel()


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=positive, default=2, help="of each game")
    parser.add_argument("--think", type=float, default=1, metavar="SECONDS", help="before asking")
    arguments = parser.parse_args(argv)
    medians = []
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        worker = stack.enter_context(contextlib.closing(Worker()))
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SPRING_TABLE_HOME=home)
        app = stack.enter_context(menu_window(Settings(language="en", speed="instant"), worker))
        for game_id in catalog.GAME_IDS:
            times: Times = defaultdict(list)
            for seed in range(arguments.games):
                time_hints(app, game_id, seed, arguments.think, times)
                time_tried_moves(app, game_id, seed, arguments.think, times)
            time_bot(worker, game_id, times)
            for name, each in times.items():
                figures = f"median {statistics.median(each) * 1000:4.0f} ms, worst {max(each) * 1000:4.0f} ms"
                print(f"{game_id:8} {name:28} {figures}, of {len(each)}")
            medians += [statistics.median(times[name]) for name in (HINT, SHADING, TRIED)]
    return 0 if max(medians) <= AIM else 1


if __name__ == "__main__":
    sys.exit(main())
