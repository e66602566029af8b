"""`spring-table play`: start a game at once."""

import argparse
from typing import get_args

from common import catalog
from common.commands import new_game
from common.launch import run_window
from common.saves.settings import Speed
from common.screens import routes
from common.ui.app import App


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=catalog.GAME_IDS)
    new_game.add_options(parser, people=["human"])
    parser.add_argument("--hints", action="store_true", help="allow hints although several people play")
    parser.add_argument("--speed", choices=get_args(Speed), help="of the animations (default: as set)")


def run(arguments: argparse.Namespace) -> int:
    if arguments.rated and arguments.hints:
        raise argparse.ArgumentError(None, "a rated game has no hints")
    kinds = new_game.seat_kinds(arguments, others="normal")
    new_game.check_save(arguments.save)

    def first(app: App) -> None:
        """The match is made inside the window, where the default names are in the player's language."""
        match = new_game.new_match(arguments, kinds, app.profile.people.current, hints=arguments.hints)
        app.open(routes.Play(match, file=arguments.save))

    return run_window(first, arguments.speed)
