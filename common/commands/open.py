"""`spring-table open`: resume an unfinished record, or replay a finished one."""

import argparse
from pathlib import Path

from common.commands.streams import warn
from common.core.errors import Refusal
from common.core.match import DamagedRecord
from common.launch import run_window
from common.saves.files import readable
from common.saves.loading import load_match
from common.screens.open_match import open_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record; rewritten as its game goes on")


def run(arguments: argparse.Namespace) -> int:
    name, status = readable(arguments.file), 0
    try:
        load_match(arguments.file)
    except DamagedRecord as damage:  # the window offers its legal part
        warn(f"{name}: {damage}")
        status = 1
    except Refusal as refusal:
        raise Refusal("{name}: {cause}", name=name, cause=refusal.phrase) from refusal
    return run_window(lambda app: open_file(app, arguments.file)) or status
