"""Plays every game on loopback against another release, each side hosting in turn.

python -m tools.cross_release PATH/TO/spring-table

One release opens a table, and must lock the other out of its saved game. It is then killed, the other
resumes the table from the same folder, and a guest of each release plays to the end.
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from common import catalog
from common.net.addresses import LOOPBACK

ROOT = Path(__file__).parent.parent
OURS = (sys.executable, "-c", f"import sys; sys.path[0] = {str(ROOT)!r}; import common.__main__")
_SECONDS = 300


def play(game: str, opener: Sequence[str], host: Sequence[str], folder: Path) -> list[str]:
    """What went wrong, if anything, between these two commands."""
    with contextlib.ExitStack() as stack:

        def start(command: Sequence[str], user: str, *arguments: str) -> subprocess.Popen[str]:
            environment = os.environ | {"SPRING_TABLE_HOME": str(folder / user)}
            environment.pop("PYTHONPATH", None)  # or the other release would run this one's code
            process = subprocess.Popen(
                [*command, *arguments],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                cwd=folder,
                env=environment,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        hosting = ("host", "--headless", "--listen", LOOPBACK)
        first = start(opener, "host", *hosting, game, "--port", "0", "--save", "host.json")
        invitation = _first_line(first)
        if "already being played" not in _first_line(start(host, "host", *hosting, "--resume", "host.json")):
            return ["the saved game was not locked"]
        first.kill()
        first.wait()
        second = start(host, "host", *hosting, "--resume", "host.json")
        if (line := _first_line(second)) != invitation:
            return [f"the table was not resumed: {line}"]
        guests = [
            start(command, name, "join", invitation, "--bot", "easy", "--save", f"{name}.json")
            for name, command in (("one", opener), ("two", host))
        ]
        faults = []
        for process in (*guests, second):
            output = process.communicate(timeout=_SECONDS)[0]
            if output or process.returncode:
                faults.append(f"exit status {process.returncode}: {output.strip()}")
    if not faults and len({(folder / f"{name}.json").read_bytes() for name in ("host", "one", "two")}) > 1:
        faults.append("the records differ")
    return faults


def _first_line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return process.stdout.readline().strip()


def main() -> int:
    parser = argparse.ArgumentParser(description="Play every game against another release.")
    parser.add_argument("command", type=Path, help="the other release's spring-table")
    command = parser.parse_args().command.absolute()
    if not command.is_file():
        parser.error(f"there is no {command}")
    theirs, failed = (str(command),), False
    for game in catalog.GAME_IDS:
        for name, opener, host in (("this release", theirs, OURS), ("the other release", OURS, theirs)):
            with tempfile.TemporaryDirectory() as folder:
                faults = play(game, opener, host, Path(folder))
            print(f"{game}, hosted by {name}: {'; '.join(faults) or 'locked, resumed and finished alike'}")
            failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
