"""`spring-table puzzles`: list the puzzles that a game ships."""

import argparse
import json

from common import catalog
from common.core.errors import Refusal
from common.features.puzzles.puzzle_file import shipped
from common.plugin.manifest import manifest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=catalog.GAME_IDS, metavar="GAME", help=" or ".join(catalog.GAME_IDS))
    parser.add_argument("--json", action="store_true", help="one puzzle a line, with its record and solution")


def run(arguments: argparse.Namespace) -> int:
    game = manifest(catalog.load_game(arguments.game))
    if not (load := game.load_endings):
        raise Refusal("{game} has no puzzles", game=game.title)
    for puzzle in shipped(arguments.game):
        line = f"{puzzle.id}  level {puzzle.level}  {load().THEMES[puzzle.theme]}"
        print(json.dumps(puzzle.to_json()) if arguments.json else line)
    return 0
