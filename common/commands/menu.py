"""`spring-table` with no command: open the window at the menu."""

import argparse

from common.features.title.welcome import greet
from common.launch import run_window


def run(arguments: argparse.Namespace) -> int:
    return run_window(greet)
