"""`spring-table host`: open a table to the network."""

import argparse
import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from common import catalog
from common.bots.worker import Runner, Worker
from common.commands import new_game
from common.commands.streams import warn
from common.core.errors import Malformed, Refusal
from common.features.phone.site import PhoneSite
from common.net import addresses
from common.net.host import Host, Options, open_table, resume_table
from common.net.invitation import DEFAULT_PORT
from common.saves.autosaver import Autosaver
from common.saves.settings import Help, Speed

if TYPE_CHECKING:
    from common.ui.app import App


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("game", nargs="?", choices=catalog.GAME_IDS)
    what.add_argument("--resume", type=Path, metavar="FILE", help="reopen a table under its old invitation")
    new_game.add_options(parser, people=["human", "remote", "phone"])
    parser.add_argument("--listen", type=address, metavar="IP", help="one address (default: all)")
    parser.add_argument(
        "--port", type=port, metavar="P", help=f"0 for any that is free (default: {DEFAULT_PORT}, if free)"
    )
    parser.add_argument("--headless", action="store_true", help="no window; exit when the game ends")
    parser.add_argument("--allow", choices=get_args(Help), help="the help that players get (default: as set)")
    parser.add_argument("--speed", choices=get_args(Speed), help="of the animations (default: as set)")


def address(text: str) -> str:
    try:
        return addresses.listening_address(text)
    except Malformed as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise argparse.ArgumentTypeError("must be from 0 to 65535")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.resume:
        _settle_seats(arguments)
        new_game.check_save(arguments.save)
    elif arguments.seats or arguments.save or arguments.seed is not None:
        raise argparse.ArgumentError(None, "--resume takes its seats, deal and file from FILE")
    return _run_headless(arguments) if arguments.headless else _run_in_window(arguments)


def _settle_seats(arguments: argparse.Namespace) -> None:
    kinds = new_game.seat_kinds(arguments, others="remote")
    if arguments.headless and not arguments.seats:
        kinds = ["remote"] * len(kinds)
    if arguments.headless and "human" in kinds:
        raise argparse.ArgumentError(
            None, "a human seat needs a window; with --headless, use remote or phone"
        )
    arguments.seats = kinds


def _run_headless(arguments: argparse.Namespace) -> int:
    with (
        contextlib.closing(Worker()) as worker,
        contextlib.closing(_open(arguments, worker, "hints")) as host,
    ):
        warned = None
        while not host.ended:
            host.wait_for(lambda: False, 0.5)
            if host.warning and host.warning != warned:
                warn(f"spring-table: {host.warning}")
            warned = host.warning
    host.raise_any_fault()
    return 0


def _run_in_window(arguments: argparse.Namespace) -> int:
    from common.launch import run_window
    from common.screens.network import lobby  # a headless host does without pygame

    def first(app: "App") -> None:
        lobby.enter(app, _open(arguments, app.runner, app.settings.help))

    return run_window(first, arguments.speed)


def _seats_of(arguments: argparse.Namespace, *kinds: str) -> tuple[int, ...]:
    return tuple(seat for seat, kind in enumerate(arguments.seats or ()) if kind in kinds)


def _open(arguments: argparse.Namespace, runner: Runner, usual_help: Help) -> Host:
    options = Options(
        arguments.listen,
        arguments.port,
        arguments.allow or usual_help,
        start_when_full=True,
        headless=arguments.headless,
        site=PhoneSite(runner, headless=arguments.headless),
        phone_seats=_seats_of(arguments, "phone"),
    )
    if arguments.resume:
        autosaver, match = Autosaver.reopen(arguments.resume)
        try:
            host = resume_table(match, autosaver, runner, options)
        except Refusal:
            autosaver.close()
            raise
        if arguments.allow:
            host.set_help(arguments.allow)
    else:
        remote = _seats_of(arguments, "remote", "phone")
        match = new_game.new_match(arguments, arguments.seats)
        host = open_table(match, remote, Autosaver(arguments.save), runner, options)
    print(host.invitation, flush=True)
    return host
