"""Looking over the saved games."""

import contextlib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from common.core.errors import Malformed, Refusal
from common.core.match import DamagedRecord, Match
from common.saves.autosaver import Autosaver
from common.saves.files import set_aside, showable_time
from common.saves.loading import load_match
from common.saves.slots import Slot, all_slots


@dataclass(frozen=True)
class Unfinished:
    slot: Slot
    match: Match
    saved: datetime


@dataclass(frozen=True)
class Damaged:
    path: Path  # where it is kept now
    refusal: Refusal


def survey(*, away: bool = False) -> tuple[list[Unfinished], list[Damaged]]:
    """The games that wait, newest first, and those that cannot be read. A damaged one is set aside."""
    games, damaged = [], []
    for slot in all_slots(away=away):
        try:
            saved = showable_time(slot.record.stat().st_mtime)
            match = load_match(slot.record)
        except OSError:
            continue  # another copy has just finished it
        except Refusal as refusal:
            damaged.append(set_aside_if_damaged(slot.record, refusal))
            continue
        if match.finished:
            _finish(slot)
        if not match.finished or slot.hosted:  # its guests still wait for the record
            games.append(Unfinished(slot, match, saved))
    return sorted(games, key=lambda game: game.saved, reverse=True), damaged


def set_aside_if_damaged(path: Path, refusal: Refusal) -> Damaged:
    """Set a file aside if the fault is in its text. One that merely cannot be read today stays."""
    return Damaged(set_aside(path) if isinstance(refusal, Malformed | DamagedRecord) else path, refusal)


def _finish(slot: Slot) -> None:
    """A copy was killed between saving the last move and moving the game to the history."""
    with contextlib.suppress(Refusal):
        autosaver, match = Autosaver.resume(slot)
        autosaver.save(match, awaited=slot.hosted)
        autosaver.close()
