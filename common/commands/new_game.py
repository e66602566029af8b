"""The options that `play` and `host` share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from common import catalog
from common.core.budget import LEVELS
from common.core.errors import Malformed, Refusal
from common.core.fields import tidy_id
from common.core.game import AnyGame
from common.core.match import Match
from common.core.record import Player
from common.core.shuffle import new_seed
from common.profile.names import named_apart
from common.profile.people import Person
from common.saves.files import readable
from common.session.names import default_name


def add_options(parser: argparse.ArgumentParser, people: Sequence[str]) -> None:
    """`people` are the kinds of seat that are not bots."""
    kinds = [*people, *LEVELS]

    def seats(text: str) -> list[str]:
        chosen = [seat.strip().lower() for seat in text.split(",")]
        for seat in chosen:
            if seat not in kinds:
                raise argparse.ArgumentTypeError(f"{seat!r} is not one of {', '.join(kinds)}")
        return chosen

    parser.add_argument("--mode", type=tidy_id, metavar="M", help="the game's mode (default: its first)")
    parser.add_argument("--seats", type=seats, help=f"comma-separated, each one of {', '.join(kinds)}")
    deal = parser.add_mutually_exclusive_group()
    deal.add_argument("--seed", type=int, metavar="N", help="the deal (default: a new one)")
    deal.add_argument("--rated", action="store_true", help="a rated game, without hints or take-backs")
    parser.add_argument("--save", type=Path, metavar="FILE", help="a new file, rewritten after every move")


def seat_kinds(arguments: argparse.Namespace, others: str) -> list[str]:
    """The seats asked for; by default one person here, and as few `others` as the mode allows."""
    game, mode = _game_and_mode(arguments)
    try:
        kinds: list[str] = arguments.seats or ["human", *[others] * (game.mode(mode).seats[0] - 1)]
        game.check_seats(mode, len(kinds))
    except Malformed as error:
        raise argparse.ArgumentError(None, str(error)) from error
    return kinds


def check_save(path: Path | None) -> None:
    if path and path.exists():
        raise Refusal("{path} already exists; choose a new name, or open it", path=readable(path))
    if path and not path.parent.is_dir():
        raise Refusal("the folder {path} does not exist", path=readable(path.parent))


def new_match(
    arguments: argparse.Namespace, kinds: Sequence[str], playing: Person, *, hints: bool = False
) -> Match:
    """The first human seat is for whoever is playing at this computer. Any other is an unnamed guest's."""
    players = [Player(default_name(0, kind), kind) if kind in LEVELS else Player("") for kind in kinds]
    if "human" in kinds:
        players[kinds.index("human")] = playing.player
    seed = (
        new_seed(guarded="remote" in kinds or "phone" in kinds) if arguments.seed is None else arguments.seed
    )
    return Match.new(
        *_game_and_mode(arguments), named_apart(players), seed, rated=arguments.rated, hints=hints
    )


def _game_and_mode(arguments: argparse.Namespace) -> tuple[AnyGame, str]:
    game = catalog.load_game(arguments.game)
    return game, game.modes[0].id if arguments.mode is None else arguments.mode
