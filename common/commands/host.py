"""`spring-table host`: open a table to the network."""

import argparse
import contextlib
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from common import catalog
from common.bots.worker import Runner, Worker
from common.commands import new_game
from common.commands.stored import open_profile
from common.commands.streams import warn
from common.core.errors import Malformed, Refusal
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.phone.site import PhoneSite
from common.features.unfinished.model import waiting_rated_game
from common.net import addresses, advice
from common.net.host import Host, Options, open_table, resume_table
from common.net.host_state import later_game
from common.net.invitation import DEFAULT_PORT
from common.net.public import PublicAddress
from common.profile.profile import Profile
from common.saves.settings import Help, Speed
from common.session.autosaver import Autosaver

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
    far = parser.add_mutually_exclusive_group()
    far.add_argument(
        "--public-url", type=public_url, metavar="URL", help="the https:// address of your proxy or tunnel"
    )
    far.add_argument("--no-public-url", action="store_true", help="with --resume: remove the table's link")
    parser.add_argument("--headless", action="store_true", help="no window; exit when the players are done")
    parser.add_argument(
        "--allow", choices=get_args(Help), help="the help that players get (default: no hints)"
    )
    parser.add_argument("--speed", choices=get_args(Speed), help="of the animations (default: as set)")


def address(text: str) -> str:
    try:
        return addresses.listening_address(text)
    except Malformed as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def public_url(text: str) -> PublicAddress:
    try:
        return PublicAddress.parse(text)
    except Malformed as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise argparse.ArgumentTypeError("must be from 0 to 65535")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    if arguments.rated and arguments.allow == "hints":
        raise argparse.ArgumentError(None, "a rated game has no hints")
    if not arguments.resume:
        _settle_seats(arguments)
        new_game.check_save(arguments.save)
    elif arguments.seats or arguments.save or arguments.rated or arguments.seed is not None:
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
        open_profile() as profile,
        contextlib.closing(Worker()) as worker,
        contextlib.closing(
            _open(arguments, _new_match(arguments, profile), profile, worker, "scores")
        ) as host,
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
    from common.features.unfinished.rated import settle_rated_game
    from common.launch import run_window
    from common.screens.dialog import Dialog
    from common.screens.network import lobby  # a headless host does without pygame

    def first(app: "App") -> None:
        def open_lobby() -> None:
            lobby.enter(
                app, _open(arguments, match, app.profile, app.runner, lobby.usual_help(app.settings.help))
            )

        def open_after_asking() -> None:
            try:
                open_lobby()
            except Refusal as refusal:
                app.push(Dialog(app, Phrase("The table cannot be opened"), refusal.phrase))

        match = _new_match(arguments, app.profile)
        if match and waiting_rated_game(match, app.profile.people):
            settle_rated_game(app, match, open_after_asking)
        else:
            open_lobby()

    return run_window(first, arguments.speed)


def _seats_of(arguments: argparse.Namespace, *kinds: str) -> tuple[int, ...]:
    return tuple(seat for seat, kind in enumerate(arguments.seats or ()) if kind in kinds)


def _new_match(arguments: argparse.Namespace, profile: Profile) -> Match | None:
    return (
        None if arguments.resume else new_game.new_match(arguments, arguments.seats, profile.people.current)
    )


def _open(
    arguments: argparse.Namespace, match: Match | None, profile: Profile, runner: Runner, usual_help: Help
) -> Host:
    """Open a table for a new match, or with None reopen the one that `--resume` names."""
    options = Options(
        arguments.listen,
        arguments.port,
        arguments.allow or usual_help,
        start_when_full=True,
        headless=arguments.headless,
        site=PhoneSite(runner, headless=arguments.headless),
        phone_seats=_seats_of(arguments, "phone"),
        public_address=arguments.public_url,
        drop_link=arguments.no_public_url,
    )
    if not match:
        autosaver, match = Autosaver.reopen(profile, arguments.resume)
        if match.id and match.over and (rematch := later_game(match.id)):
            autosaver.close()
            autosaver, match = Autosaver.resume(profile, rematch)
        try:
            host = resume_table(match, autosaver, runner, options)
        except Refusal:
            autosaver.close()
            raise
        if arguments.allow:
            host.set_help(arguments.allow)
    else:
        remote = _seats_of(arguments, "remote", "phone")
        host = open_table(match, remote, Autosaver(profile, arguments.save), runner, options)
    _announce(host, arguments)
    return host


def _announce(host: Host, arguments: argparse.Namespace) -> None:
    """The first line is what to send to a guest."""
    if not host.public_link:
        print(host.invitation, flush=True)
        if host.no_network:
            warn(f"spring-table: {advice.NO_NETWORK}")
        return
    print(f"{host.public_link}\n{host.invitation}\nPoint the proxy at {host.proxy_target}", flush=True)
    if arguments.port is None and not arguments.resume and host.invitation.port != DEFAULT_PORT:
        warn(f"spring-table: port {DEFAULT_PORT} is in use, so the proxy must point at {host.proxy_target}")
