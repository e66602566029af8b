"""Keeping a score pad: under Continue while it is filled in, and among the past games once counted."""

import contextlib
import json
import time
from dataclasses import dataclass, replace
from datetime import datetime
from sqlite3 import Connection

import msgspec

from common import catalog
from common.core.errors import Refusal
from common.core.game import Json
from common.core.record import Player
from common.core.scorepad import ScorePad
from common.profile import games, people
from common.profile.people import People
from common.profile.profile import Profile
from common.profile.results import PastGame
from common.saves.files import home, showable_time
from common.saves.lock import Lock
from common.saves.slots import IN_USE


@dataclass(frozen=True)
class SavedPad:
    pad: ScorePad
    saved: datetime


class OpenPad:
    """A pad that one window is filling in. No other window can open it meanwhile."""

    def __init__(self, profile: Profile, pad: ScorePad) -> None:
        """Raises Refusal if another window has it."""
        self._profile = profile
        self._pad = pad
        self._lock = _take_lock(pad.id)
        self._saved: Json | None = pad.entries or None  # the entries that wait under Continue
        self._counted: Json | None = None  # the entries that are among the past games
        if self._saved:
            profile.write(save, pad)  # which brings it back, if it was put away

    def keep(self, entries: Json | None) -> None:
        """Have these entries wait under Continue, unless they are the counted ones. None is a blank pad."""
        waiting = None if entries == self._counted else entries
        if waiting != self._saved:
            self._saved = waiting
            if waiting is None:
                self._profile.write(discard, self._pad.id)
            else:
                self._profile.write(save, replace(self._pad, entries=waiting))

    def count(self, entries: Json) -> bool:
        """Make it a past game. False for a pad on which nobody has scored, which was no game."""
        pad = replace(self._pad, entries=entries)
        if not any(pad.sheet().scores):
            return False
        self._counted, self._saved = entries, None
        self._profile.write(finish, pad, showable_time(time.time()))
        return True

    def reopen(self) -> None:
        """Make a counted pad unfinished again: its players only wanted to see how they stood."""
        if self._counted is not None:
            self._profile.write(unfinish, replace(self._pad, entries=self._counted))
            self._counted, self._saved = None, self._counted

    def close(self) -> None:
        self._lock.release(for_good=True)


def unfinished(db: Connection, listed: People, *, put_away: bool = False) -> list[SavedPad]:
    """The newest first."""
    rows = db.execute(
        "SELECT id, game, mode, players, entries, saved FROM score_pads WHERE put_away = ? "
        "ORDER BY saved DESC, rowid DESC",
        (put_away,),
    )
    found = []
    for pad_id, game, mode, players, entries, saved in rows:
        seated = listed.as_now(msgspec.json.decode(players, type=tuple[Player, ...]))
        pad = ScorePad(catalog.load_game(game), mode, seated, json.loads(entries), pad_id)
        found.append(SavedPad(pad, showable_time(saved)))
    return found


def save(db: Connection, pad: ScorePad) -> None:
    players = msgspec.json.encode(people.without_names(people.register(db, pad.players))).decode()
    db.execute(
        "REPLACE INTO score_pads VALUES (?, ?, ?, ?, ?, ?, 0)",
        (pad.id, pad.game.id, pad.mode, players, json.dumps(pad.entries), int(time.time())),
    )


def discard(db: Connection, pad_id: str) -> None:
    db.execute("DELETE FROM score_pads WHERE id = ?", (pad_id,))


def finish(db: Connection, pad: ScorePad, ended: datetime) -> None:
    """Store it as a past game. Counting a pad again replaces its game, which keeps its time."""
    earlier = db.execute("SELECT ended FROM games WHERE id = ?", (pad.id,)).fetchone()
    games.delete(db, pad.id)
    games.insert(
        db, PastGame.of_pad(pad, showable_time(earlier[0]) if earlier else ended), {"entries": pad.entries}
    )
    discard(db, pad.id)


def unfinish(db: Connection, pad: ScorePad) -> None:
    games.delete(db, pad.id)
    save(db, pad)


def abandon(profile: Profile, pad: ScorePad) -> None:
    """Remove an unfinished pad. Raises Refusal if a window has it open."""
    _take_lock(pad.id).release(for_good=True)
    profile.write(discard, pad.id)


def is_open(pad_id: str) -> bool:
    try:
        _take_lock(pad_id).release(for_good=True)
    except Refusal:
        return True
    return False


def _take_lock(pad_id: str) -> Lock:
    lock = Lock(home() / "locks" / f"pad-{pad_id}.lock")
    with contextlib.suppress(OSError):  # in a read-only folder nobody can change the pad either
        if not lock.acquire():
            raise Refusal(IN_USE.template)
    return lock
