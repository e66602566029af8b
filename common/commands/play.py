"""`spring-table play`: start a game at once."""

import argparse
from typing import get_args

from common import catalog
from common.commands import new_game
from common.launch import run_window
from common.saves.settings import Speed
from common.screens.open_match import sit_down


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=catalog.GAME_IDS)
    new_game.add_options(parser, people=["human"])
    parser.add_argument("--speed", choices=get_args(Speed), help="of the animations (default: as set)")


def run(arguments: argparse.Namespace) -> int:
    kinds = new_game.seat_kinds(arguments, others="normal")
    new_game.check_save(arguments.save)
    # The match is made inside the window, where the default names are in the player's language.
    return run_window(
        lambda app: sit_down(app, new_game.new_match(arguments, kinds), arguments.save), arguments.speed
    )
