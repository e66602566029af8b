"""The file in which a game's puzzles are shipped."""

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

    def to_json(self) -> Json:
        return vars(self) | {"record": record.to_json(self.record)}


def file_of(game_id: str) -> Path:
    return assets.ROOT / "puzzles" / f"{game_id}.jsonl.gz"


@functools.cache
def shipped(game_id: str) -> tuple[Puzzle, ...]:
    """The easiest first."""
    return read(file_of(game_id))


def read(path: Path) -> tuple[Puzzle, ...]:
    entries = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    return tuple(Puzzle(**entry | {"record": record.from_json(entry["record"])}) for entry in entries)


def write(path: Path, puzzles: Iterable[Puzzle]) -> None:
    lines = "".join(f"{json.dumps(puzzle.to_json())}\n" for puzzle in puzzles)
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))
