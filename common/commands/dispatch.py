"""From the words of a command line to a command, and from its failure to an exit status."""

import argparse
import glob
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from common.commands import streams
from common.core.errors import Refusal
from common.core.version import program_version

COMMANDS = {
    "play": "start a game at once",
    "open": "resume an unfinished record, or replay a finished one",
    "score": "check every move of a record and print its score sheet",
    "hint": "print a bot's move",
    "review": "rate each move of a record",
    "export": "draw a record as a picture or an animation",
    "puzzles": "list the puzzles of a game",
    "host": "open a table to the network",
    "join": "take a seat at a table on the network",
    "players": "list the people who play at this computer",
    "history": "list the past games",
    "standings": "rank the people by their wins against each other",
    "backup": "write everything that is stored to one new file",
    "restore": "replace what is stored by a backup",
}


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """The arguments, with the command's loaded module as `module`. A wrong call exits with 2."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    streams.prepare()
    words = list(sys.argv[1:] if argv is None else argv)
    if streams.WINDOWS:
        words = _expand_wildcards(words)
    try:
        arguments = _parser(words[0] if words else None).parse_args(words)
    finally:
        streams.drop_unwritable()
    arguments.module = import_module(f"common.commands.{arguments.command or 'menu'}")
    return arguments


def run(arguments: argparse.Namespace) -> int:
    status = 1
    try:
        status = arguments.module.run(arguments)
    except argparse.ArgumentError as error:
        arguments.parser.error(error.message)
    except Refusal as error:
        streams.warn(f"spring-table: {error}")
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and "Out of memory" not in str(error):  # as SDL says it
            raise
        streams.warn("spring-table: there is not enough memory")
    except OSError as error:
        if not streams.reader_left(error):
            streams.warn(f"spring-table: {error}")
    finally:
        streams.drop_unwritable()
    return status


def _expand_wildcards(words: list[str]) -> list[str]:
    """Windows' shells leave `*` and `?` to the program. A player's name may hold them too."""
    expanded = []
    for before, word in zip(["", *words], words, strict=False):
        is_pattern = {"*", "?"} & set(word) and before != "--name"
        found = glob.glob(word.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207 (may be absolute)
        expanded += sorted(found) or [word]
    return expanded


class _PrintVersion(argparse.Action):
    """Unlike argparse's own action, it needs the version only if the option is given."""

    def __call__(self, parser: argparse.ArgumentParser, *unused: object, **also_unused: object) -> None:
        print(parser.prog, program_version())
        parser.exit()


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """Only the chosen command is imported, so that none pays for another's libraries."""
    parser = argparse.ArgumentParser(
        prog="spring-table", description="Quiet garden games. With no command, opens the menu."
    )
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="print the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(parser=command)
        if name == chosen:
            import_module(f"common.commands.{name}").add_arguments(command)
    return parser
