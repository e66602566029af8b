"""The files in which a game's puzzles are shipped."""

import functools
import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import assets
from common.core import record
from common.core.game import Json
from common.core.record import Record


@dataclass(frozen=True)
class Puzzle:
    id: str
    record: Record  # it stops at the puzzle
    solution: Json  # the next move, as a record writes it
    theme: str
    level: int
    difficulty: int  # the rating, on the ladder's scale, at which a solver finds the move half the time
    judged: bool  # a middle game, of which only the solver's view is shown; otherwise a proved ending

    def to_json(self) -> Json:
        return vars(self) | {"record": record.to_json(self.record)}


def file_of(game_id: str, *, judged: bool = False) -> Path:
    return assets.ROOT / "puzzles" / f"{game_id}{'-judged' if judged else ''}.jsonl.gz"


@functools.cache
def shipped(game_id: str, *, judged: bool = False) -> tuple[Puzzle, ...]:
    """The proved endings, or else the judged middle games. The lowest level comes first."""
    return read(file_of(game_id, judged=judged))


def read(path: Path) -> tuple[Puzzle, ...]:
    entries = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    return tuple(Puzzle(**entry | {"record": record.from_json(entry["record"])}) for entry in entries)


def write(path: Path, puzzles: Iterable[Puzzle]) -> None:
    lines = "".join(f"{json.dumps(puzzle.to_json())}\n" for puzzle in puzzles)
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))
