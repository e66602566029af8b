"""Plays games on loopback through a proxy that delays, stalls and cuts, and compares every side's record.

python -m tools.benchmarks.net_soak [--games 200] [--at-once 8] [--seed 0]
"""

import argparse
import contextlib
import os
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from common import catalog
from common.bots.worker import InProcess
from common.commands.stored import open_profile
from common.core import record
from common.core.game import Move, View
from common.core.match import Match
from common.core.record import Player
from common.net.addresses import LOOPBACK
from common.net.autoplay import play_out
from common.net.guest import Guest
from common.net.host import Options, open_table, resume_table
from common.net.limits import Limits
from common.profile.people import Person
from common.profile.profile import Profile
from common.session.autosaver import Autosaver
from tools.benchmarks.net_proxy import STORM, Proxy, Weather

# Silence is noticed sooner than usual, so that a stall outlasts it and a run stays short.
BRISK = Limits(
    handshake=2, first_contact=60, ping_every=1, ping_timeout=1, closing=0.1, longest_retry_pause=0.2
)
_TIMEOUT = 60


@dataclass(frozen=True)
class Outcome:
    agreed: bool
    moves: int
    mishaps: Counter[str]


def without_ids(played: record.Record) -> record.Record:
    """What every side's copy has in common. The ids of people differ from one computer to another."""
    return replace(played, players=tuple(replace(player, id=None) for player in played.players))


def play(profile: Profile, number: int, folder: Path, weather: Weather = STORM) -> Outcome:
    """Have guests play one game of random moves. Every third host closes midway and resumes from its file."""
    chance = random.Random(number)
    game = catalog.games()[number % len(catalog.GAME_IDS)]
    mode = chance.choice([mode for mode in game.modes if mode.seats[-1] > 1])
    seats = range(chance.choice(mode.seats))
    match = Match.new(game, mode.id, [Player(f"Seat {seat}") for seat in seats], number)
    file, options = (
        folder / f"{number}.json",
        Options(LOOPBACK, 0, start_when_full=True, headless=True, limits=BRISK),
    )

    def choose(_game_id: str, view: View) -> Move:
        return chance.choice(view.legal_moves())

    def sit(seat: int) -> record.Record:
        guest = Guest(
            profile, invitation, Person.new(f"Guest {seat}", "moon"), retry_for=_TIMEOUT, limits=BRISK
        )
        with contextlib.closing(guest):
            return play_out(guest, choose)

    with contextlib.ExitStack() as stack:
        pool = stack.enter_context(ThreadPoolExecutor(len(seats)))
        host = stack.enter_context(
            contextlib.closing(open_table(match, seats, Autosaver(profile, file), InProcess(), options))
        )
        proxy = stack.enter_context(contextlib.closing(Proxy(host.invitation.port, weather, number)))
        invitation = replace(host.invitation, port=proxy.port)
        records = [pool.submit(sit, seat) for seat in seats]
        if number % 3 == 0 and host.wait_for(lambda: match.cursor > 5, _TIMEOUT):
            host.close()
            autosaver, match = Autosaver.reopen(profile, file)
            host = resume_table(match, autosaver, InProcess(), options)
            stack.callback(host.close)
            proxy.mishaps["resumed hosts"] += 1
        held = [each.result(10 * _TIMEOUT) for each in records]
    host.raise_any_fault()
    agreed = match.finished and all(without_ids(each) == without_ids(record.load(file)) for each in held)
    return Outcome(agreed, len(match.record().moves), proxy.mishaps)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--at-once", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0, help="the first game's number")
    arguments = parser.parse_args()
    began, outcomes = time.perf_counter(), []
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(arguments.at_once) as pool:
        os.environ["SPRING_TABLE_HOME"] = str(Path(folder) / "home")
        numbers = range(arguments.seed, arguments.seed + arguments.games)
        with open_profile() as profile:
            played = pool.map(lambda number: play(profile, number, Path(folder)), numbers)
            for number, outcome in zip(numbers, played, strict=True):
                outcomes.append(outcome)
                print(f"game {number}: {'same' if outcome.agreed else 'DIFFERENT'}", file=sys.stderr)
    agreed = sum(outcome.agreed for outcome in outcomes)
    mishaps = sum((outcome.mishaps for outcome in outcomes), Counter[str]())
    print(f"{agreed} of {len(outcomes)} games ended with every side holding the same record")
    print(f"{sum(outcome.moves for outcome in outcomes)} moves in {time.perf_counter() - began:.0f} s")
    print(", ".join(f"{count} {mishap}" for mishap, count in sorted(mishaps.items())))
    return int(agreed < len(outcomes))


if __name__ == "__main__":
    sys.exit(main())
