"""Answering a series of records, from files or one a line from standard input."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from common import catalog
from common.commands.streams import warn
from common.core import record
from common.core.errors import Malformed, Refusal
from common.core.game import Json
from common.core.match import Match
from common.saves.files import readable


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
        for place, read in _lines() if streamed else [(readable(name), partial(record.load, Path(name)))]:
            try:
                reply = answer(catalog.open_match(read()))
            except Refusal as error:
                status = 1
                warn(f"{place}: {error}")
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
    read_line = _line_reader()
    for number, line in enumerate(iter(read_line, b""), 1):
        if line.strip() or len(line) > record.MAX_BYTES:
            yield f"line {number}", partial(_record_on, line)
        while line and not line.endswith(b"\n"):  # the rest of an oversized line is never held
            line = read_line()


def _line_reader() -> Callable[[], bytes]:
    if not sys.stdin:
        raise Refusal("standard input is closed")
    source, limit = sys.stdin.buffer, record.MAX_BYTES + 1
    if isinstance(source, io.BufferedReader) and source.peek(2)[:2] == codecs.BOM_UTF16_LE:
        # As PowerShell saves a file. A line end takes two bytes here, so the lines are found in the text.
        text = io.TextIOWrapper(source, "utf-16", errors="replace")
        return lambda: text.readline(limit).encode()
    return partial(source.readline, limit)


def _record_on(line: bytes) -> record.Record:
    if len(line) <= record.MAX_BYTES:
        line = line.rstrip(b"\r\n")  # or a fault at its end would be placed on a second line
        if line.strip() == b"{":
            raise Malformed("standard input takes one whole record a line; give a longer one as a file")
    return record.loads(line)
