"""`spring-table` with no command: open the window at the menu."""

import argparse

from common.features.title.welcome import greet
from common.launch import run_window
from common.ui.art import decode_proofs_ahead
from common.ui.window import configure_sdl


def run(arguments: argparse.Namespace) -> int:
    configure_sdl()
    decode_proofs_ahead()
    return run_window(greet)
