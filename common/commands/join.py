"""`spring-table join`: take a seat at a table on the network."""

import argparse
import contextlib
from functools import partial
from pathlib import Path
from typing import get_args

from common.bots import think
from common.commands import new_game
from common.commands.stored import open_profile
from common.commands.streams import warn
from common.core import record
from common.core.budget import DEFAULT_BUDGET, LEVELS
from common.core.errors import Refusal
from common.core.record import Player
from common.net.autoplay import play_out
from common.net.guest import Guest
from common.net.limits import LIMITS
from common.net.public import AnyInvitation, parse_invitation
from common.saves.files import cause, readable, write_atomically
from common.saves.settings import Speed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "invitation", nargs="+", metavar="INVITATION", help="HOST:PORT/CODE, or an https:// link"
    )
    parser.add_argument("--name", type=readable, help="what the others will call you")
    parser.add_argument("--bot", choices=LEVELS, help="play without a window, and exit when the game ends")
    parser.add_argument("--save", type=Path, metavar="FILE", help="with --bot: a new file for the record")
    parser.add_argument("--speed", choices=get_args(Speed), help="of the animations (default: as set)")


def run(arguments: argparse.Namespace) -> int:
    if arguments.save and not arguments.bot:
        raise argparse.ArgumentError(None, "--save goes with --bot; a window keeps the record in its history")
    invitation = parse_invitation("".join(arguments.invitation))  # spaces split it if it was not quoted
    return _run_bot(invitation, arguments) if arguments.bot else _run_in_window(invitation, arguments)


def _run_bot(invitation: AnyInvitation, arguments: argparse.Namespace) -> int:
    new_game.check_save(arguments.save)
    bot = Player(arguments.name or "", arguments.bot)
    with (
        open_profile() as profile,
        contextlib.closing(Guest(profile, invitation, bot, retry_for=LIMITS.bot_wait)) as guest,
    ):
        played = play_out(guest, partial(think.choose, level=arguments.bot, budget=DEFAULT_BUDGET))
    if guest.warning:
        warn(f"spring-table: {guest.warning}")
    if arguments.save:
        try:
            write_atomically(arguments.save, record.dumps(played))
        except OSError as error:
            raise Refusal(
                "{path} cannot be written: {cause}", path=readable(arguments.save), cause=cause(error)
            ) from error
    return 0


def _run_in_window(invitation: AnyInvitation, arguments: argparse.Namespace) -> int:
    from common.launch import run_window
    from common.screens.network.join import JoinPage  # a bot does without pygame

    return run_window(lambda app: app.push(JoinPage(app, invitation, arguments.name)), arguments.speed)
