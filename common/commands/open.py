"""`spring-table open`: resume an unfinished record, or replay a finished one."""

import argparse
from pathlib import Path

from common.screens.games import open_file
from common.screens.launch import run_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> int:
    return run_window(lambda app: open_file(app, arguments.file))
