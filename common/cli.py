"""The `spring-table` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from common.core.errors import Refusal

COMMANDS = {
    "play": "start a game at once",
    "open": "resume an unfinished record, or replay a finished one",
    "score": "check every move of a record and print its score sheet",
    "hint": "print a bot's move",
    "review": "rate each move of a record",
    "export": "draw a record as a picture or an animation",
    "host": "open a table to the network",
    "join": "take a seat at a table on the network",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Returns 0 for success and 1 for refused input; a wrong call exits with 2."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Korean name must not fail on a Western terminal
            stream.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    arguments = _parser(words[0] if words else None).parse_args(words)
    try:
        status: int = import_module(f"common.commands.{arguments.command or 'menu'}").run(arguments)
    except argparse.ArgumentError as error:
        arguments.parser.error(error.message)
    except Refusal as error:
        print(f"spring-table: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # a reader may leave early, as `head` does
            print(f"spring-table: {error}", file=sys.stderr)
        _drop_unwritable_output()
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _drop_unwritable_output() -> None:
    """Python would try it again on exit, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """Only the chosen command is imported, so that none pays for another's libraries."""
    parser = argparse.ArgumentParser(
        prog="spring-table", description="Quiet garden games. With no command, opens the menu."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(parser=command)
        if name == chosen:
            import_module(f"common.commands.{name}").add_arguments(command)
    return parser
