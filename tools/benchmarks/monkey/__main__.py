"""python -m tools.benchmarks.monkey [--seed N] [--tables N] [--games N] [--seats SEATS] [--roughness X]

Each table has the next seed, and is replayed by giving that seed with `--tables 1`. It needs Chromium.
"""

import argparse
import socket
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from playwright.sync_api import Error

from common.net.addresses import LOOPBACK
from tools.benchmarks.monkey.table import Fault, Player, Table
from tools.phones import chromium

# A table's seed chooses among these.
SEATS = (
    *("phone,easy", "phone,phone", "phone", "easy,phone,easy", "phone,easy,easy,easy"),
    *("easy,easy,phone,easy", "easy,easy,phone", "phone,phone,phone,phone", "easy,phone,easy,easy"),
    *("phone,easy,easy", "easy,easy,easy,phone", "phone", "phone,easy,phone,easy", "easy,phone"),
    *("phone,phone,phone", "phone,easy,easy,easy", "easy,phone,easy", "easy,phone,easy,easy"),
    *("phone,easy,phone", "easy,easy,phone,easy"),
)
_NAMES = ("Ann", "봄", "Cy", "Zoë")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Play whole games on phones that meet mishaps.")
    parser.add_argument("--seed", type=int, default=0, help="of the first table")
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--games", type=int, default=5, help="at each table")
    parser.add_argument("--seats", help="of every table, as for `host`")
    parser.add_argument("--roughness", type=float, default=1, help="multiplies each mishap's chance")
    options = parser.parse_args(arguments)
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    tally: Counter[str] = Counter()
    players: list[Player] = []
    with chromium() as browser:
        for seed in range(options.seed, options.seed + options.tables):
            seats, began = options.seats or SEATS[seed % len(SEATS)], time.monotonic()
            players += [Player(browser, name, port) for name in _NAMES[len(players) : seats.count("phone")]]
            with tempfile.TemporaryDirectory() as home:
                table = Table(seed, seats, players, port, Path(home), options.roughness)
                try:
                    table.play(options.games)
                except (Fault, Error) as fault:
                    tally["FAULT"] += 1
                    print(f"FAULT at seed {seed}: {fault}", *table.deeds[-8:], sep="\n  ")
                    for player in players:
                        player.faults.clear()
            tally += table.tally + Counter(f"game of {kind}" for kind in table.games.values())
            took = time.monotonic() - began
            print(
                f"seed {seed}, {seats}: {len(table.games)} games, choices {table.fingerprint}, {took:.0f} s",
                flush=True,
            )
        for player in players:
            player.close()
    for deed, count in sorted(tally.items()):
        print(f"{count:6} {deed}")
    return int("FAULT" in tally)


if __name__ == "__main__":
    sys.exit(main())
