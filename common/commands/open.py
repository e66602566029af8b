"""`spring-table open`: resume an unfinished record, or replay a finished one."""

import argparse
import sys
from pathlib import Path

from common import catalog
from common.core import record
from common.core.errors import Refusal
from common.core.match import DamagedRecord
from common.screens.games import open_file
from common.screens.launch import run_window
from common.storage.files import readable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record; rewritten as its game goes on")


def run(arguments: argparse.Namespace) -> int:
    name = readable(arguments.file)
    try:
        catalog.open_match(record.load(arguments.file))
    except DamagedRecord as damage:  # the window offers its legal part
        print(f"{name}: {damage}", file=sys.stderr)
    except Refusal as refusal:
        raise Refusal("{name}: {cause}", name=name, cause=refusal.phrase) from refusal
    return run_window(lambda app: open_file(app, arguments.file))
