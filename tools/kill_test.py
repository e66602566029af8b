"""Kills a playing process at random moments, and checks after each kill that nothing was lost.

python -m tools.kill_test [KILLS]

The child does what the window does, without the pauses, so many kills land inside a write: it continues
the game that the last kill left, saves after every move to the per-user folder and to a file of its own,
moves finished games to the history, rates them, changes a setting, and writes in turn to each store of
`kill_stores`. It reports what it begins, and what it has done.
"""

import argparse
import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from common.storage import document, history
from common.storage.unfinished import survey

from common import catalog
from common.core import record
from common.core.game import Move
from common.core.match import Match
from common.core.record import Player, Record
from common.saves import slots
from common.saves.files import home
from common.saves.settings import load_settings, save_settings
from common.session.autosaver import Autosaver
from tools.kill_stores import STORES, ratings_hold, update_ratings

LONGEST_LIFE = 0.15  # seconds from the child's first report


def new_match(number: int) -> Match:
    game = catalog.games()[number % len(catalog.GAME_IDS)]
    return Match.new(game, "standard", [Player(f"봄 {seat}") for seat in range(2 + number % 3)], number)


def next_move(match: Match) -> Move:
    """The same move whenever the position is the same, so that the checker knows what was played."""
    return random.Random(match.cursor).choice(match.view(match.waiting()[0]).legal_moves())


def own_file(number: int | None) -> Path:
    return home().parent / f"게임 {number}.json"


def games_finished() -> int:
    indexed, others = history.read_index()
    return sum(path.suffix == ".json" for path in [*(entry.path for entry in indexed), *others])


def play_until_killed() -> None:
    settings, waiting = load_settings()[0], survey()[0]
    for number in itertools.count(games_finished()):
        if waiting:
            autosaver, match = Autosaver.resume(waiting.pop().slot)
        else:
            own_file(number).unlink(missing_ok=True)
            autosaver, match = Autosaver(own_file(number)), new_match(number)
        autosaver.save(match)
        autosaver.flush()
        while not match.finished:
            count = len(match.record().moves) + 1
            print("begun", number, count, flush=True)
            match.submit(next_move(match))
            began = time.perf_counter()
            autosaver.save(match)
            handed_over = time.perf_counter()
            autosaver.flush()
            print("saved", number, count, handed_over - began, time.perf_counter() - began, flush=True)
            if count % 2 == 0:
                name, turn = list(STORES)[count // 2 % len(STORES)], 200 * number + count
                STORES[name].write(turn)
                print("stored", name, turn, flush=True)
            if count % 10 == 0:
                settings.last_invitation = f"{number:06} {count:03}"
                save_settings(settings)
                print("setting", settings.last_invitation, flush=True)
        autosaver.close()
        update_ratings()


@dataclass
class Reports:
    """What the children have reported."""

    begun: dict[int, int] = field(default_factory=dict)
    saved: dict[int, int] = field(default_factory=dict)
    setting: str = ""
    stored: dict[str, int] = field(default_factory=dict)
    on_thread: list[float] = field(default_factory=list)
    to_disk: list[float] = field(default_factory=list)

    def add(self, line: str) -> None:
        match line.split():
            case ["begun", number, count]:
                self.begun[int(number)] = int(count)
            case ["saved", number, count, on_thread, to_disk]:
                self.saved[int(number)] = int(count)
                self.on_thread.append(float(on_thread))
                self.to_disk.append(float(to_disk))
            case ["stored", name, turn]:
                self.stored[name] = int(turn)
            case ["setting", *words]:
                self.setting = " ".join(words)

    def losses(self) -> list[str]:
        """A damaged file raises instead."""
        paths = [slot.record for slot in slots.all_slots()] + list(history.folder().glob("*.json"))
        records = [record.load(path) for path in paths]
        found = []
        for number, begun in self.begun.items():
            copies = [played for played in records if played.seed == number]
            if len(copies) != 1:
                found.append(f"game {number} is kept {len(copies)} times")
            elif not self.saved.get(number, 0) <= len(copies[0].moves) <= begun:
                found.append(f"game {number} has {len(copies[0].moves)} of {self.saved[number]} moves")
        if self.begun:
            number = max(self.begun)
            own = record.load(own_file(number))
            if len(own.moves) < self.saved.get(number, 0):
                found.append(f"{own_file(number).name} has {len(own.moves)} of {self.saved[number]} moves")
            latest = [own, *(played for played in records if played.seed == number)]
            found += [f"game {number} has other moves" for played in latest if not _as_played(number, played)]
        settings, complaint = load_settings()
        if complaint or settings.last_invitation < self.setting:
            found.append(f"a setting is lost ({complaint})")
        for name, turn in self.stored.items():
            if max(STORES[name].read(), default=0) < turn:
                found.append(f"{name} has lost its change {turn}")
        if not ratings_hold():
            found.append("the stored ratings are not those of the history")
        while document.complaints:
            found.append(str(document.complaints.popleft()))
        return found


def _as_played(number: int, played: Record) -> bool:
    match = new_match(number)
    for _move in played.moves:
        match.submit(next_move(match))
    return match.record() == played


def kill_repeatedly(kills: int, folder: Path) -> tuple[Reports, list[str]]:
    """Play in the current per-user folder, from the project's `folder`."""
    reports, chance, lost = Reports(), random.Random(0), []
    for kill in range(1, kills + 1):
        command = [sys.executable, "-m", "tools.kill_test", "--child"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder) as child:
            assert child.stdout
            first = child.stdout.readline()
            time.sleep(chance.uniform(0, LONGEST_LIFE))
            if child.poll() is not None:
                raise RuntimeError("the child died by itself")
            child.kill()
            for line in (first, *child.stdout):
                if line.endswith("\n"):
                    reports.add(line)
        lost += [f"kill {kill}: {loss}" for loss in reports.losses()]
    return reports, lost


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill a playing process at random moments.")
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        play_until_killed()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SPRING_TABLE_HOME"] = str(Path(scratch) / "home")
        reports, lost = kill_repeatedly(arguments.kills, Path(__file__).parent.parent)
        finished = games_finished()
    print(*lost, sep="\n", end="\n" * bool(lost))
    print(
        f"{arguments.kills} kills, {len(reports.to_disk)} moves, {finished} games finished, "
        f"{len(reports.stored)} other stores written: {len(lost)} lost"
    )
    for name, seconds in (("on the caller's thread", reports.on_thread), ("until durable", reports.to_disk)):
        median, worst = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
        print(f"a save, {name}: median {1000 * median:.2f} ms, 99th percentile {1000 * worst:.2f} ms")
    return 1 if lost else 0


if __name__ == "__main__":
    sys.exit(main())
