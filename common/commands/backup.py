"""`spring-table backup`: write everything that is stored to one new file."""

import argparse
from functools import partial
from pathlib import Path

from common.commands.stored import open_usable_profile
from common.core.errors import Refusal
from common.features.backup import model
from common.saves.files import cause, readable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file; it is a ZIP archive")


def run(arguments: argparse.Namespace) -> int:
    path: Path = arguments.file
    if path.exists() or path.is_symlink():
        raise Refusal("{path} already exists; choose a new name", path=readable(path))
    with open_usable_profile() as profile:
        try:
            profile.submit(partial(model.back_up, profile.database, path)).result()
        except OSError as error:
            raise Refusal(
                "{name} cannot be written: {cause}", name=readable(path), cause=cause(error)
            ) from error
    return 0
