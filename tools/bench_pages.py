"""Measures opening each page that draws on past games, against the history's own page.

python -m tools.bench_pages
"""

import os
import statistics
import tempfile
import time
from datetime import timedelta

from common.features.players.rated import RatedPage
from common.storage import daily, people

from common import catalog
from common.bots.worker import InProcess
from common.core.daily import Finish
from common.features.title.page import Menu
from common.router import open_route
from common.saves.settings import Settings
from common.screens import routes
from common.ui.app import App, Route
from tools.bench_history import fill_history

GAMES = 50_000
CROWDS = (6, 2_000)  # how many people played them: a family, and a café
DAYS = 3650  # of both daily gardens, for each of the family
OPENINGS = 5
PAGES = (routes.History, routes.Players, routes.Ladder, routes.Standings, routes.Daily, routes.Puzzles)


def seconds_to_open(app: App, route: Route) -> float:
    """From the click to the first frame that shows more than a progress bar."""
    began = time.process_time()
    app.open(route)
    app.draw()
    if isinstance(page := app.scene, RatedPage) and not page.ratings:
        while not page.ratings:
            page.update()
        app.draw()
    seconds = time.process_time() - began
    app.home()
    return seconds


def fill_calendar(app: App) -> None:
    ids = [person.id for person in people.load().listed[: CROWDS[0]]]
    days = [daily.today() - timedelta(back) for back in range(DAYS)]
    tries = (
        daily.Try(person, game, day, outcome=Finish(90, 60))
        for person in ids
        for day in days
        for game in catalog.GAME_IDS
    )
    daily.take_in(people.current(app.settings), tries)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(Settings(language="en", names=["봄 0"]), InProcess(), (1280, 800), router=open_route)
    app.push(Menu(app))
    for crowd in CROWDS:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["SPRING_TABLE_HOME"] = scratch
            fill_history(GAMES, [f"봄 {number}" for number in range(crowd)])
            fill_calendar(app)
            rebuilding = seconds_to_open(app, routes.Ladder())
            rounds = [[seconds_to_open(app, page()) for page in PAGES] for _ in range(OPENINGS)]
        history, *others = map(statistics.median, zip(*rounds, strict=True))
        print(f"{GAMES:,} games by {crowd:,} people: the history opens in {1000 * history:.0f} ms")
        for page, seconds in zip(PAGES[1:], others, strict=True):
            print(f"  {page.__name__}: {seconds / history:.2f} times that")
        print(f"  working out every rating anew: {rebuilding:.1f} s")


if __name__ == "__main__":
    main()
