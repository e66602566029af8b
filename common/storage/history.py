"""Games that are over: one record each, and an index of their results that can always be rebuilt.

A record's name holds the moment it ended and a digest of its text, so the name alone says whether the
index knows it. A game played with the box has a score pad in place of a record, under a suffix that
release 0e55ec8 passes over.
"""

import contextlib
import functools
import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from common import catalog
from common.core import record
from common.core.errors import Malformed, Refusal
from common.core.game import Sheet, View
from common.core.match import Match
from common.core.players import as_read, told_apart
from common.core.record import MAX_NAME, Player, Record, clean_name
from common.saves.files import EARLIEST, LATEST, home, move, showable_time, write_atomically
from common.saves.loading import load_match
from common.storage import boxed
from common.storage.boxed import Pad

_NAME = re.compile(r"(\d{8}T\d{6}Z)-\w+\.(json|box)")
_BOXED = ".box"
_STAMP = "%Y%m%dT%H%M%SZ"
_MOST_UNKNOWN = 50  # records that are replayed on the spot, where the index lacks them


class Entry(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """What the lists and statistics need of a game, without replaying it."""

    name: str
    ended: datetime
    game: str
    mode: str
    players: tuple[Player, ...]
    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    assisted: bool
    boxed: bool = False  # played with the real box, so it has a score pad and no moves

    @property
    def abandoned(self) -> bool:
        return not self.winners

    @property
    def path(self) -> Path:
        return folder() / self.name


_DECODER = msgspec.json.Decoder(Entry)


def folder() -> Path:
    return home() / "history"


def stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).astimezone(UTC).strftime(_STAMP)


def take_in(path: Path) -> Path:
    """Move a saved game here in one step, so that it is never in both places or neither. Raises OSError."""
    target = _place_for(path.read_bytes())
    move(path, target)
    return target


def holds(data: bytes) -> bool:
    """Whether a record with this very text is here."""
    return any(folder().glob(f"*-{_digest(data)}.json"))


def add(played: Record) -> None:
    """Keep a game that was saved elsewhere, such as by a host; once, however often it comes.

    Raises OSError, or Refusal for a record that breaks the rules.
    """
    match, data = catalog.open_match(played), record.dumps(played)
    if not holds(data):
        path = _place_for(data)
        write_atomically(path, data)
        remember(summarise(path.name, match))


def add_boxed(pad_id: str, pad: Pad) -> None:
    """Keep a game played with the box. The same pad again replaces it, and keeps its time. Raises OSError."""
    data, key = boxed.dumps(pad), _digest(os.fsencode(pad_id))
    folder().mkdir(parents=True, exist_ok=True)
    earlier = next(folder().glob(f"*-{key}_*{_BOXED}"), None)
    ended = earlier.name.partition("-")[0] if earlier else stamp()
    path = folder() / f"{ended}-{key}_{_digest(data)}{_BOXED}"
    if earlier:  # first the name, so that it is never here twice, nor in the index with another score
        move(earlier, path)
    write_atomically(path, data)
    remember(_summarise_pad(path.name, pad))


def read_index() -> tuple[list[Entry], list[Path]]:
    """The games that the index knows, newest first, and the records that it has yet to learn."""
    known: dict[str, Entry] = {}
    names: list[str] = []
    with contextlib.suppress(OSError):
        names = sorted(filter(_NAME.fullmatch, os.listdir(folder())), reverse=True)  # noqa: PTH208 (speed)
        with _index().open("rb") as index:
            for line in iter(functools.partial(index.readline, record.MAX_BYTES), b""):
                with contextlib.suppress(msgspec.MsgspecError, UnicodeError):  # a line cut short by a crash
                    if _sound(entry := _DECODER.decode(line)):
                        known[entry.name] = entry
    entries = [known[name] for name in names if name in known]
    return entries, [folder() / name for name in names if name not in known]


def last_change() -> int:
    """A figure that changes whenever a game comes or goes, and costs no reading."""
    try:
        return folder().stat().st_mtime_ns
    except OSError:
        return 0


def read_newest() -> tuple[list[Entry], bool]:
    """As `read_index`, with the newest few unknown records learnt at once; and whether that was all."""
    entries, unknown = read_index()
    for path in unknown[:_MOST_UNKNOWN]:
        with contextlib.suppress(Refusal):  # the history's own page says what is wrong with it
            entries.append(learn(path))
    return sorted(entries, key=lambda entry: entry.name, reverse=True), len(unknown) <= _MOST_UNKNOWN


def entry_of(entries: Iterable[Entry], played: Record) -> Entry | None:
    ending = f"-{_digest(record.dumps(played))}.json"
    return next((entry for entry in entries if entry.name.endswith(ending)), None)


def learn(path: Path) -> Entry:
    """Replay a record of this folder, and add it to the index. Raises Refusal if it is damaged."""
    if path.suffix == _BOXED:
        entry = _summarise_pad(path.name, boxed.load(path))
    else:
        entry = summarise(path.name, load_match(path))
    remember(entry)
    return entry


def summarise(name: str, match: Match) -> Entry:
    view = match.view(None)
    return replace(
        _entry(name, match.game.id, match.mode, match.players, view, view.sheet()), assisted=match.assisted
    )


def _summarise_pad(name: str, pad: Pad) -> Entry:
    return replace(
        _entry(name, pad.game.id, pad.mode, pad.players, pad.opening_view(), pad.sheet()), boxed=True
    )


def _entry(name: str, game: str, mode: str, players: Sequence[Player], view: View, sheet: Sheet) -> Entry:
    try:
        ended = datetime.fromisoformat(name.partition("-")[0])
    except ValueError:
        ended = datetime.now(UTC)
    return Entry(
        name=name,
        ended=showable_time(ended.timestamp()),
        game=game,
        mode=mode,
        players=told_apart(players),
        sides=view.sides,
        scores=sheet.scores,
        winners=sheet.winners,
        assisted=False,
    )


def remember(*entries: Entry) -> None:
    # Failing costs nothing but time: whatever the index lacks is learnt again from the records.
    with contextlib.suppress(OSError), _index().open("ab") as index:
        index.write(_lines(entries))


def delete(entry: Entry) -> None:
    """Remove a game, and its players' names from the index. Raises OSError."""
    entry.path.unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        write_atomically(_index(), _lines(read_index()[0]))


def _sound(entry: Entry) -> bool:
    """Whether the lists can show it. One that they cannot is learnt again from its record."""
    names = {_sound_name(player.name, player.bot) for player in entry.players}
    return (
        entry.ended.tzinfo is not None
        and EARLIEST <= entry.ended <= LATEST
        and None not in names
        and len(names) == len(entry.players)
        and _sound_table(entry.game, entry.mode, len(names), entry.sides, entry.winners, len(entry.scores))
    )


@functools.lru_cache(maxsize=65536)
def _sound_name(name: str, bot: str | None) -> str | None:
    """As it is read, or None if it is not safe to draw."""
    return as_read(name) if all(text == clean_name(text, MAX_NAME) for text in (name, bot or "")) else None


@functools.lru_cache(maxsize=1024)
def _sound_table(
    game: str,
    mode: str,
    seats: int,
    sides: tuple[tuple[int, ...], ...],
    winners: tuple[int, ...],
    scores: int,
) -> bool:
    try:
        catalog.load_game(game).check_seats(mode, seats)
    except Malformed:
        return False
    return (
        scores == len(sides)
        and set(winners) <= set(range(scores))
        and sorted(seat for side in sides for seat in side) == list(range(seats))
    )


def _lines(entries: Iterable[Entry]) -> bytes:
    """Each starts its own line, so that none is glued to one that a crash cut short."""
    return b"".join(b"\n" + msgspec.json.encode(entry) for entry in entries)


def _index() -> Path:
    return folder() / "index.jsonl"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _place_for(data: bytes) -> Path:
    folder().mkdir(parents=True, exist_ok=True)
    return folder() / f"{stamp()}-{_digest(data)}.json"
