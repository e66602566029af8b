"""Finding and putting away what Continue offers: saved games, score pads and seats at other tables."""

import contextlib
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

import msgspec

from common.core.errors import Malformed, Refusal
from common.core.match import DamagedRecord, Match
from common.core.phrase import Phrase
from common.features.scorepad import model as pads
from common.profile import joined
from common.profile.joined import Joined
from common.profile.people import People
from common.saves.files import cause, move, set_aside
from common.saves.loading import load_match
from common.saves.lock import Lock
from common.saves.slots import AWAY, WAITING, Slot, all_slots
from common.session.table_state import TableState


@dataclass(frozen=True)
class SavedGame:
    slot: Slot
    match: Match = field(compare=False)
    saved: datetime
    hosted: bool
    seats_here: tuple[int, ...]  # of the people who play it at this screen, and have not resigned


WaitingGame = SavedGame | pads.SavedPad


@dataclass(frozen=True)
class DamagedGame:
    path: Path  # where it is kept now
    refusal: Refusal = field(compare=False)


@dataclass(frozen=True)
class Waiting:
    games: list[WaitingGame]  # the newest first
    tables: list[Joined]
    damaged: list[DamagedGame]


@dataclass
class Moved:
    """What came of putting games away, or of bringing them back."""

    count: int = 0
    slots: list[Slot] = field(default_factory=list)  # where the saved games among them are now
    in_use: int = 0  # by another running copy, and so left alone
    failure: Phrase | str | None = None  # why some others stayed where they were


@dataclass(frozen=True)
class Batch:
    """What was put away together."""

    slots: list[Slot]
    pad_ids: list[str]
    tables: list[Joined]


def count_saved(db: Connection, *, put_away: bool = False) -> int:
    """The saved games and score pads, without reading any."""
    (pad_count,) = db.execute("SELECT count(*) FROM score_pads WHERE put_away = ?", (put_away,)).fetchone()
    return len(all_slots(away=put_away)) + int(pad_count)


def count_waiting(db: Connection, *, put_away: bool = False) -> int:
    return count_saved(db, put_away=put_away) + len(joined.load(db, put_away=put_away))


def survey(db: Connection, people: People, *, put_away: bool = False) -> Waiting:
    """All that is waiting. A damaged saved game is set aside, so only one survey reports it."""
    games: list[WaitingGame] = [*pads.unfinished(db, people, put_away=put_away)]
    damaged = []
    for slot in all_slots(away=put_away):
        try:
            game = _saved_game(slot, people)
        except OSError:
            continue  # another running copy has just finished it
        except Refusal as refusal:
            in_its_text = isinstance(refusal, Malformed | DamagedRecord)
            if slot.exists:
                damaged.append(DamagedGame(set_aside(slot.record) if in_its_text else slot.record, refusal))
            continue
        if not game.match.over or game.hosted:  # the guests of a hosted one still wait for its record
            games.append(game)
    games.sort(key=lambda game: game.saved, reverse=True)
    return Waiting(games, joined.load(db, put_away=put_away), damaged)


def waiting_rated_game(new: Match, people: People) -> tuple[SavedGame, int] | None:
    """The unfinished rated game that stands in the way of a new one, and the seat of whoever is in both."""
    if not new.rated:
        return None
    person_ids, game_id = {player.id for player in new.players if player.id}, new.game.id
    for slot in (*all_slots(), *all_slots(away=True)):
        with contextlib.suppress(OSError, Refusal):
            game = _saved_game(slot, people)
            match = game.match
            seats = [seat for seat in game.seats_here if match.players[seat].id in person_ids]
            if match.rated and match.game.id == game_id and not match.over and seats:
                return game, seats[0]
    return None


def move_saved_games(*, away: bool, only: Batch | None = None) -> Moved:
    """Put every saved game away, or bring every one back. Either way its file only changes its suffix."""
    moved = Moved()
    for slot in only.slots if only else all_slots(away=not away):
        lock = Lock(slot.lock)
        try:
            if lock.acquire():
                move(slot.record, renamed := slot.record.with_suffix(AWAY if away else WAITING))
                moved.slots.append(Slot(renamed))
                moved.count += 1
            else:
                moved.in_use += 1
        except FileNotFoundError:
            continue  # another running copy has just finished it, or moved it
        except OSError as error:
            moved.failure = cause(error)
        finally:
            lock.release()
    return moved


def bring_back_pads_and_tables(db: Connection, only: Batch | None) -> None:
    if only:
        db.executemany("UPDATE score_pads SET put_away = 0 WHERE id = ?", [(each,) for each in only.pad_ids])
        seats = [(table.invitation, table.person) for table in only.tables]
        db.executemany("UPDATE joined_tables SET put_away = 0 WHERE invitation = ? AND person = ?", seats)
    else:
        db.execute("UPDATE score_pads SET put_away = 0")
        db.execute("UPDATE joined_tables SET put_away = 0")


def _saved_game(slot: Slot, people: People) -> SavedGame:
    """Raises OSError or Refusal."""
    saved, match, private = slot.saved, load_match(slot.record), slot.read_private()
    match.players = people.as_now(match.players)
    remote: Collection[int] = ()
    with contextlib.suppress(msgspec.MsgspecError, UnicodeError):  # hosting it again says that it is damaged
        remote = msgspec.json.decode(private, type=TableState).keys if private else ()
    here = (
        seat
        for seat, each in enumerate(match.players)
        if not each.bot and seat not in (*remote, *match.resigned)
    )
    return SavedGame(slot, match, saved, private is not None, tuple(here))
