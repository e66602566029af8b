"""Measures the daily garden: working out par, and opening its page beside a long history.

python -m tools.bench_daily par
python -m tools.bench_daily page
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta

from common import catalog
from common.bots import think
from common.bots.par import ParGame
from common.bots.worker import InProcess
from common.core.daily import Deal, Outcome
from common.screens.daily.page import DailyPage
from common.screens.router import open_route
from common.storage import daily, people
from common.storage.daily_search import search
from common.storage.settings import Settings
from common.ui.app import App
from tools.bench_history import fill_history, seconds_to_open

DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(7)]
GAMES = 50_000
OPENINGS = 5


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def measure_par() -> None:
    for game in catalog.games():
        think.warm_up(game.id)
        times, leads = [], []
        for day in DAYS:
            began, played = time.process_time(), ParGame(InProcess(), Deal(game, day))
            while not (par := played.advance()):
                pass
            times.append(time.process_time() - began)
            leads.append(par.lead)
        print(f"{game.id}: median {statistics.median(times):.1f} s, at most {max(times):.1f} s; pars {leads}")


def measure_page() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(Settings(language="en"), InProcess(), (1280, 800), router=open_route)

    def open_page() -> None:
        app.push(DailyPage(app))
        app.draw()
        app.pop()

    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SPRING_TABLE_HOME"] = scratch
        fill_history(GAMES)
        person = people.current(app.settings)
        days = [daily.today() - timedelta(back) for back in range(3650)]
        tries = [
            daily.Try(key, game, day, outcome=Outcome(90, 60))
            for key in (person.id, *map(str, range(6)))
            for day in days
            for game in catalog.GAME_IDS
        ]
        daily.take_in(person, tries)
        history = statistics.median(seconds_to_open(app) for _ in range(OPENINGS))
        page = statistics.median(seconds(open_page) for _ in range(OPENINGS))
        print(
            f"{GAMES} games, {len(tries)} tries: history {1000 * history:.0f} ms, page {1000 * page:.0f} ms"
        )
        print(f"searching the records: {seconds(search):.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("par", "page"))
    (measure_par if parser.parse_args().what == "par" else measure_page)()
