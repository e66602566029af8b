"""`spring-table export`: draw a record as a picture or an animation."""

import argparse
import re
import sys
from pathlib import Path

from common.commands.streams import warn
from common.core import record
from common.core.errors import Refusal
from common.features.share import picture
from common.i18n import LANGUAGES
from common.saves.files import cause, readable, write_atomically
from common.saves.language import system_language
from common.saves.loading import load_match

_SIDES = range(64, 8193)
_MOST_SLENDER = 32  # the longer side over the shorter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record")
    parser.add_argument(
        "out", type=picture_path, metavar="OUT", help="a .png of the table, or a .gif of the whole game"
    )
    defaults = ", ".join(f"{width}x{height} for {kind}" for kind, (width, height) in picture.SIZES.items())
    parser.add_argument("--size", type=size, metavar="WxH", help=f"in pixels (default: {defaults})")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language (default: the system's)")
    parser.add_argument(
        "--view", type=str.lower, metavar="SIDE", help="where to look from, in a game with several views"
    )
    parser.add_argument(
        "--scene",
        type=str.lower,
        choices=("table", "view"),
        default="table",
        help="the table (default), or a postcard of the finest view",
    )


def picture_path(text: str) -> Path:
    if Path(text).suffix.lower() not in picture.SIZES:
        raise argparse.ArgumentTypeError("must end in .png or .gif")
    return Path(text)


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise argparse.ArgumentTypeError(f"must be like 1280x800, each side {_SIDES[0]} to {_SIDES[-1]}")
    width, height = map(int, found.groups())
    if max(width, height) > _MOST_SLENDER * min(width, height):
        raise argparse.ArgumentTypeError(f"one side may be at most {_MOST_SLENDER} times the other")
    return width, height


def run(arguments: argparse.Namespace) -> int:
    out: Path = arguments.out
    if arguments.scene == "view" and out.suffix.lower() != ".png":
        raise argparse.ArgumentError(None, "--scene view draws a .png only")
    try:
        match = load_match(arguments.file)
    except Refusal as refusal:
        raise Refusal("{name}: {cause}", name=readable(arguments.file), cause=refusal.phrase) from refusal
    viewpoints = picture.viewpoints(match)
    if arguments.view and not viewpoints:
        warn(f"spring-table: {match.game.title} has one view only, so --view is ignored")
    elif arguments.view and arguments.view not in viewpoints:
        raise argparse.ArgumentError(None, f"--view must be one of {', '.join(viewpoints)}")
    kind = out.suffix.lower()
    shot = picture.Shot(
        record.dumps(match.record()),
        arguments.size or picture.SIZES[kind],
        arguments.lang or system_language(),
        arguments.view,
    )
    try:
        if not out.parent.is_dir():
            raise Refusal("the folder {path} does not exist", path=readable(out.parent))
        if out.exists() and out.samefile(arguments.file):
            raise Refusal("the picture would replace its own record")
        if arguments.scene == "view":
            data = picture.postcard(shot)
        else:
            data = picture.png(shot, match.cursor) if kind == ".png" else _animation(shot, match.cursor)
        write_atomically(out.resolve(), data)
    except OSError as error:
        raise Refusal("{name} cannot be written: {cause}", name=readable(out), cause=cause(error)) from error
    return 0


def _animation(shot: picture.Shot, last: int) -> bytes:
    parts = []
    for step in range(last + 1):
        parts.append(picture.gif_part(shot, step))
        if sys.stderr.isatty():
            warn(f"\rFrame {step + 1} of {last + 1}", end="\n" * (step == last))
    return b"".join(parts)
