"""`spring-table restore`: replace what is stored by a backup."""

import argparse
from functools import partial
from pathlib import Path

from common.commands.stored import open_usable_profile
from common.core.errors import Refusal
from common.features.backup import model
from common.saves.files import cause, readable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file that `backup` wrote")


def run(arguments: argparse.Namespace) -> int:
    with open_usable_profile() as profile:
        try:
            kept = profile.submit(partial(model.restore, profile.database, arguments.file)).result()
        except (OSError, Refusal) as error:
            why = error.phrase if isinstance(error, Refusal) else cause(error)
            raise Refusal(
                "{name} was not restored: {cause}", name=readable(arguments.file), cause=why
            ) from error
    print(f"Restored. What was here before is kept as {readable(kept)}")
    return 0
