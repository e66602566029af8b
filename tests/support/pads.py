"""The example games as they would be entered on a score pad."""

import json
from datetime import UTC, datetime

from common.core.record import Player
from common.core.scorepad import ScorePad
from common.features.scorepad import model
from garden.board import CELLS
from garden.pieces import FLOWER_OF
from garden.rules import Position
from garden.ui.scorepad.entries import EMPTY, CopiedBoard
from ohanami.ui.scorepad.entries import CopiedPad, PadCell
from tests.support.driver import example
from tests.support.paths import DATA
from tests.support.profiles import read, write

RESULTS = json.loads((DATA / "results.json").read_text("utf-8"))


def copied(position):
    """The entries for the last position of either game."""
    if isinstance(position, Position):
        marks = {cell: FLOWER_OF.get(position.board[cell], position.board[cell] or EMPTY) for cell in CELLS}
        entry = CopiedBoard(position.mode, position.seats, marks)
        entry.flocks = {side: position.flocks[side] for side in entry.flock_sides}
        return entry
    counts = {
        PadCell(tally.round, seat, tally.colour): count
        for tally in position.pad
        for seat, count in enumerate(tally.counts)
    }
    return CopiedPad(position.seats, counts)


def stored(name):
    return copied(example(name).view(None).position)


def stored_pad(name, names=("Ann", "Bo", "Cy", "Di")):
    """A full pad. A listed `Person` among the names sits as that person, and a plain name as nobody."""
    match = example(name)
    players = tuple(Player(each) if isinstance(each, str) else each.player for each in names)
    return ScorePad(match.game, match.mode, players[: len(match.players)], stored(name).written())


def leave_unfinished(profile, name="ohanami-standard-2", **names):
    """Put a pad under Continue, and return it."""
    write(profile, model.save, pad := stored_pad(name, **names))
    return pad


def store_pad(profile, pad, ended=None):
    """File a pad as a past game."""
    write(profile, model.finish, pad, ended or datetime.now(UTC))


def unfinished_pads(profile, **options):
    """The newest first."""
    profile.flush()
    return [saved.pad for saved in read(profile, model.unfinished, profile.people, **options)]
