"""Kills the program at random moments, and checks after each kill that nothing is lost, damaged or doubled.

python -m tools.benchmarks.kills [KILLS] [--seed N]

Each kill is aimed at one phase of the child's work, and comes at a random moment within that phase's usual
length. The folder is then compared, table by table and file by file, with a twin that was never killed. A
killed import must end as the twin's did. Any other folder must hold every change that the child reported as
done, and all or nothing of the next one.
"""

import argparse
import itertools
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from common.core.record import Player
from tools.benchmarks import kills_child as child
from tools.benchmarks.kills_check import Contents, contents, differences, using
from tools.benchmarks.old_folder import DATA, add_games

RELEASES = ("release-ec744d6", "release-0e55ec8")
ADDED_GAMES = 300
# One folder is killed in each of these in turn, so that an import that was begun again is killed too.
IMPORT_AIMS = (*child.IMPORT, child.MOVING)
IMPORT_SHARE, ENDING_SHARE = 0.35, 0.3


@dataclass
class Life:
    """What one child had reported when it was killed."""

    phase: str = ""
    done: int = 0  # steps


class Killer:
    def __init__(self, scratch: Path, seed: int = 0) -> None:
        self.phases: Counter[str] = Counter()  # how many kills fell in each
        self.faults: list[str] = []
        self.steps = 0  # of the script, taken so far
        self._scratch = scratch
        self._chance = random.Random(seed)
        self._lengths: dict[str, list[float]] = defaultdict(list)  # of each phase, in seconds
        self._twins: dict[int, Contents] = {}  # what the twin held after its latest numbers of steps

    def kill_imports(self, release: str, aims: Sequence[str], added_games: int = ADDED_GAMES) -> None:
        old = shutil.copytree(DATA / release / "home", self._scratch / release)
        people = [Player(name) for name in ("봄", "Zoë", "Maple B", "여름")]
        add_games(old, added_games, people, timedelta(days=365))
        home = shutil.copytree(old, self._scratch / "importing")
        life = self._run(home, "import", lambda life: life.phase == child.IMPORTED)
        expected = contents(home, times=True)
        for aim in aims:
            if life.phase == child.IMPORTED or child.IMPORT.index(life.phase) > child.IMPORT.index(aim):
                shutil.rmtree(home)
                shutil.copytree(old, home)
            life = self._kill(home, "import", (*child.IMPORT[child.IMPORT.index(aim) :], child.IMPORTED))
            self._note(life, differences(contents(home, times=True), expected))
        shutil.rmtree(home)

    def kill_play(self, aims: Sequence[str]) -> None:
        """It stops at the first fault, after which the twin is no longer a twin."""
        home = shutil.copytree(DATA / RELEASES[0] / "home", self._scratch / "playing")
        with using(home):
            child.follow_script([])
        shutil.copytree(home, self._scratch / "twin")
        life = self._run(home, "0", lambda life: life.done >= child.STEPS_IN_A_ROUND)  # to time the phases
        faults = self._compare(home, life.done)
        self.faults += faults
        for aim in aims:
            if not faults:
                life = self._kill(home, str(self.steps), [aim])
                self._note(life, faults := self._compare(home, max(life.done, self.steps)))

    def _compare(self, home: Path, done: int) -> list[str]:
        """The folder must be as the twin was after the steps that were reported as done, or one more."""
        found = contents(home, times=False)
        before, after = self._twin_after(done), self._twin_after(done + 1)
        # A game's own file is written before its saved game, and so may be a move ahead.
        ahead = {
            name: after[name] for name in after if child.OWN_FILE in name and found.get(name) == after[name]
        }
        if_not_stored, if_stored = differences(found, before | ahead), differences(found, after)
        self.steps = done + 1 if if_not_stored else done
        return min(if_not_stored, if_stored, key=len)

    def _twin_after(self, steps: int) -> Contents:
        if steps not in self._twins:
            twin, taken = self._scratch / "twin", max(self._twins, default=0)
            with using(twin):
                child.follow_script(range(taken, steps))
            self._twins = {count: each for count, each in self._twins.items() if count == steps - 1}
            self._twins[steps] = contents(twin, times=False)
        return self._twins[steps]

    def _kill(self, home: Path, job: str, phases: Sequence[str]) -> Life:
        return self._run(home, job, lambda life: life.phase in phases)

    def _run(self, home: Path, job: str, arrived: Callable[[Life], bool]) -> Life:
        """Start a child, and kill it at some moment of the phase in which it has first `arrived`."""
        command, life, entered = [sys.executable, "-m", child.__name__, job], Life(), 0.0
        environment = os.environ | {"SPRING_TABLE_HOME": str(home)}
        pipe, killed = subprocess.PIPE, False
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, text=True, cwd=DATA.parent.parent, env=environment
        ) as process:
            assert process.stdout
            for line in process.stdout:
                match line.rstrip().split(" ", 2):
                    case ["phase", moment, phase]:
                        self._lengths[life.phase].append(float(moment) - entered)
                        life.phase, entered = phase, float(moment)
                    case ["done", count]:
                        life.done = int(count)
                if not killed and (killed := arrived(life)):
                    time.sleep(self._chance.uniform(0, statistics.median(self._lengths[life.phase] or [0])))
                    process.kill()
        if not killed:
            raise RuntimeError(f"the child has ended by itself, in the phase {life.phase!r}")
        return life

    def _note(self, life: Life, faults: list[str]) -> None:
        self.phases[life.phase] += 1
        self.faults += [f"kill {self.phases.total()} ({life.phase}): {fault}" for fault in faults]


def in_turn(aims: Sequence[str], count: int) -> list[str]:
    return list(itertools.islice(itertools.cycle(aims), count))


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the program at random moments.")
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    each_import = round(arguments.kills * IMPORT_SHARE / len(RELEASES))
    aims = in_turn(child.ENDING, round(arguments.kills * ENDING_SHARE))
    aims += in_turn(child.OTHER, arguments.kills - each_import * len(RELEASES) - len(aims))
    random.Random(arguments.seed).shuffle(aims)
    with tempfile.TemporaryDirectory() as scratch:
        killer = Killer(Path(scratch), arguments.seed)
        for release in RELEASES:
            killer.kill_imports(release, in_turn(IMPORT_AIMS, each_import))
        killer.kill_play(aims)
    for phase in (*child.IMPORT, child.IMPORTED, *child.ENDING, *child.OTHER, child.BETWEEN):
        print(f"{killer.phases[phase]:4}  {phase}")
    for fault in killer.faults:
        print(fault)
    print(
        f"{killer.phases.total()} kills, over {killer.steps} changes and "
        f"{killer.steps // child.STEPS_IN_A_ROUND} finished games: {len(killer.faults)} faults"
    )
    return int(bool(killer.faults))


if __name__ == "__main__":
    sys.exit(main())
