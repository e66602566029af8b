"""Another release's Master as an opponent in the arena, asked through its `hint` command."""

import json
import subprocess
from contextlib import ExitStack
from pathlib import Path

from common.core.budget import Budget
from common.core.game import Move
from common.core.match import Match
from common.core.record import to_json

# Its seconds are the processor's, like ours in the arena.
_LAUNCH = "import time; time.perf_counter = time.process_time; import common.__main__"


class Release(ExitStack):
    """Keeps a process for each seat and budget, until closed."""

    def __init__(self, python: Path) -> None:
        super().__init__()
        self._python = python
        self._processes: dict[tuple[int, Budget], subprocess.Popen[str]] = {}

    def choose(self, match: Match, seat: int, budget: Budget) -> Move:
        if (seat, budget) not in self._processes:
            self._processes[seat, budget] = self.enter_context(self._start(seat, budget))
        process = self._processes[seat, budget]
        assert process.stdin and process.stdout
        print(json.dumps(to_json(match.record())), file=process.stdin, flush=True)
        line = process.stdout.readline()
        if not line or "move" not in (answer := json.loads(line)):
            raise SystemExit(f"the release in {self._python} gave no move: {line or 'it has ended'}")
        move: Move = match.game.read_move(answer["move"])
        return move

    def _start(self, seat: int, budget: Budget) -> subprocess.Popen[str]:
        limit = f"--time={budget.seconds}" if budget.seconds else f"--effort={budget.effort}"
        isolated = [str(self._python), "-I", "-c", _LAUNCH]  # or it would run this folder's code
        return subprocess.Popen(
            [*isolated, "hint", "-", "--json", f"--seat={seat}", "--seed=0", limit],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
