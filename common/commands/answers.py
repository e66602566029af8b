"""Answering a series of records, from files or one a line from standard input."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from common import catalog
from common.core import record
from common.core.errors import Refusal
from common.core.game import Json
from common.core.match import Match


@dataclass(frozen=True)
class Answer:
    data: Json
    text: str
    line: str | None = None  # for a stream, where the text takes several lines


def answer_each(files: Sequence[str], answer: Callable[[Match], Answer], *, as_json: bool) -> int:
    """Print an answer or an error for every record, and return the exit status."""
    status = 0
    for name in files:
        streamed = name == "-"
        for place, read in (
            _lines() if streamed else [(record.clean_name(name), partial(record.load, Path(name)))]
        ):
            try:
                reply = answer(catalog.open_match(read()))
            except Refusal as error:
                status = 1
                print(f"{place}: {error}", file=sys.stderr)
                if not (as_json or streamed):
                    continue
                reply = Answer({"error": str(error)}, f"error: {error}")
            if as_json:
                print(json.dumps(reply.data), flush=True)
            elif streamed:
                print(reply.line or reply.text, flush=True)
            else:
                print(f"{place}\n{reply.text}\n" if len(files) > 1 else reply.text, flush=True)
    return status


def _lines() -> Iterator[tuple[str, Callable[[], record.Record]]]:
    read_line = partial(sys.stdin.buffer.readline, record.MAX_BYTES + 1)
    for number, line in enumerate(iter(read_line, b""), 1):
        if line.strip() or len(line) > record.MAX_BYTES:
            yield f"line {number}", partial(record.loads, line)
        while line and not line.endswith(b"\n"):  # the rest of an oversized line is never held
            line = read_line()
