"""Measures opening the history with 5,000 games, against 50 and against reading every record.

python -m tools.bench_history
"""

import itertools
import os
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec

from common import catalog
from common.bots.worker import InProcess
from common.core import record
from common.core.record import Player
from common.features.history.page import HistoryPage
from common.router import open_route
from common.saves.settings import Settings
from common.storage import history
from common.ui.app import App

RECORDS = Path(__file__).parent.parent / "tests" / "data" / "records"
OPENINGS = 9


def fill_history(count: int, names: Sequence[str] = ()) -> None:
    """The stored games over and over, one an hour until now. The index seats these people at them by lot."""
    games = [catalog.open_match(record.load(path)) for path in sorted(RECORDS.glob("*.json"))]
    samples = [(record.dumps(match.record()), history.summarise("", match)) for match in games]
    history.folder().mkdir(parents=True, exist_ok=True)
    now, entries = datetime.now(UTC), []
    chance = random.Random(0)
    for hours, (data, sample) in zip(range(count), itertools.cycle(samples)):
        ended = now - timedelta(hours=hours)
        players = tuple(map(Player, chance.sample(names, len(sample.players)))) if names else sample.players
        name = f"{history.stamp(ended)}-0.json"
        entries.append(msgspec.structs.replace(sample, name=name, ended=ended, players=players))
        entries[-1].path.write_bytes(data)
    history.remember(*entries)


def seconds_to_open(app: App) -> float:
    """From the click to the first frame of the list."""
    began = time.process_time()
    app.push(HistoryPage(app))
    app.draw()
    seconds = time.process_time() - began
    app.pop()
    return seconds


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(Settings(language="en"), InProcess(), (1280, 800), router=open_route)
    opening = {}
    for count in (50, 5_000):
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["SPRING_TABLE_HOME"] = scratch
            fill_history(count)
            opening[count] = statistics.median(seconds_to_open(app) for _ in range(OPENINGS))
            began = time.process_time()
            for entry in history.read_index()[0]:
                history.learn(entry.path)
            rebuilding = time.process_time() - began
        print(
            f"{count:5} games: opens in {1000 * opening[count]:.0f} ms; "
            f"reading every record takes {rebuilding:.1f} s, {rebuilding / opening[count]:.0f} times as long"
        )


if __name__ == "__main__":
    main()
