"""`spring-table` with no command: open the window at the menu."""

import argparse

from common.features.lessons.welcome import offer_lessons
from common.launch import run_window


def run(arguments: argparse.Namespace) -> int:
    return run_window(offer_lessons)
