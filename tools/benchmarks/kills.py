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
from tools.benchmarks.kills_check import contents, differences, using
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
        home, twin = self._scratch / "playing", self._scratch / "twin"
        shutil.copytree(DATA / RELEASES[0] / "home", home)
        with using(home):
            child.follow_script([])
        shutil.copytree(home, twin)
        life = self._run(home, "0", lambda life: life.done >= child.STEPS_IN_A_ROUND)  # to time the phases
        faults = self._compare(home, twin, life.done)
        self.faults += faults
        for aim in aims:
            if not faults:
                life = self._kill(home, str(self.steps), [aim])
                self._note(life, faults := self._compare(home, twin, max(life.done, self.steps)))

    def _compare(self, home: Path, twin: Path, done: int) -> list[str]:
        """Bring the twin up to the steps that were reported as done, or to one more if that was stored."""
        found, mismatches = contents(home, times=False), []
        for steps in (done, done + 1):
            with using(twin):
                child.follow_script(range(self.steps, steps))
            self.steps, expected = steps, contents(twin, times=False)
            mismatches.append(differences(found, expected))
            if not mismatches[-1]:
                break
        return min(mismatches, key=len)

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
