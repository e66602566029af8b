"""`spring-table` with no command: open the window at the menu."""

import argparse

from common.screens.launch import run_window
from common.screens.teaching.welcome import offer_lessons


def run(arguments: argparse.Namespace) -> int:
    return run_window(offer_lessons)
