"""`spring-table puzzles`: list the puzzles that a game ships."""

import argparse
import json

from common import catalog
from common.core.errors import Refusal
from common.features.puzzles.puzzle_file import shipped
from common.features.puzzles.themes import theme_name
from common.plugin.manifest import manifest

_LISTED = ("id", "record", "solution", "theme", "level")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=catalog.GAME_IDS, metavar="GAME", help=" or ".join(catalog.GAME_IDS))
    parser.add_argument("--judged", action="store_true", help="the middle games, in place of the endings")
    parser.add_argument("--json", action="store_true", help="one puzzle a line, with its record and solution")


def run(arguments: argparse.Namespace) -> int:
    game = manifest(catalog.load_game(arguments.game))
    if not (game.load_middle_games if arguments.judged else game.load_endings):
        raise Refusal("{game} has no puzzles", game=game.title)
    for puzzle in shipped(arguments.game, judged=arguments.judged):
        if arguments.json:
            entry = puzzle.to_json()
            print(json.dumps({key: entry[key] for key in _LISTED}))
        else:
            print(f"{puzzle.id}  level {puzzle.level}  {theme_name(puzzle)}")
    return 0
