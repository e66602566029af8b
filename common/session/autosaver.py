"""Saving one game after every change, on a thread of its own so that no frame waits for the disk."""

import contextlib
import errno
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from common import catalog
from common.core import daily, record
from common.core.errors import Refusal
from common.core.game import Move
from common.core.match import Match, derived_match_id
from common.core.phrase import Phrase
from common.core.record import Record
from common.profile import games
from common.profile.profile import Profile
from common.saves import slots
from common.saves.files import cause, move, readable, sweep_drafts, write_atomically
from common.saves.loading import load_match
from common.saves.lock import Lock
from common.saves.slots import AWAY, IN_USE, WAITING, Slot


@dataclass(frozen=True)
class _Snapshot:
    record: Record
    over: bool
    private: bytes | None
    awaited: bool

    @property
    def retired(self) -> bool:
        return self.over and not self.awaited


class Autosaver:
    """Saves a game in the per-user folder, and in the player's own `file` if there is one.

    A game that is over is saved once more, and its file is removed only when the profile has its result.

    Neither `save` nor `close` raises: `trouble` says what is wrong, and every change tries again.
    """

    def __init__(
        self,
        profile: Profile,
        file: Path | None = None,
        slot: Slot | None = None,
        *,
        branch: Match | None = None,
    ) -> None:
        """For a new game, whose `file` does not exist yet. See also `resume` and `reopen`.

        A `branch` follows on from another game, and is saved only while a person has added a move to it.
        """
        self.profile = profile
        self._inherited = list(branch.steps) if branch else None
        self.slot = slot or Slot.new()
        self.file = Path(os.path.realpath(file)) if file else None
        self.private: bytes | None = None  # a host's secrets, saved by the next `save` and never in a record
        self.trouble: Phrase | None = None
        self.safe = True  # whether the last change was saved somewhere, despite any trouble
        self._lock = Lock(self.slot.lock)
        self._thread = ThreadPoolExecutor(1, "autosaver")
        self._latest: _Snapshot | None = None
        self._in_slot: _Snapshot | None = None
        self._in_file: Record | None = None
        self._adopted_at: object = None  # how far the game in an opened file had come, until it is rewritten
        self._file_text: bytes | None = None  # as last seen, to notice when something else writes the file
        self._handed_over: _Snapshot | None = None  # to the profile
        self._closed = False

    @classmethod
    def resume(cls, profile: Profile, slot: Slot) -> tuple["Autosaver", Match]:
        """Take up a saved game. Raises Refusal if it is damaged, or is being played already."""
        autosaver = cls(profile, slot=slot)
        autosaver._take_slot()
        if slot.put_away:
            with contextlib.suppress(OSError):  # then it is played where it lies
                move(slot.record, slot.record.with_suffix(WAITING))
                slot = autosaver.slot = Slot(slot.record.with_suffix(WAITING))
        try:
            match = load_match(slot.record)
        except Refusal:
            autosaver.close()
            raise
        file, ours = slot.linked_file(), match.record()
        if file and (theirs := _read(file)):
            if _holds(theirs, ours):  # it is written first, so after a kill it may be a move ahead
                with contextlib.suppress(Refusal):
                    match = catalog.open_match(_continued(ours, theirs))
            if _holds(match.record(), theirs):
                autosaver._adopt(file, theirs)
        match.id, match.players = match.id or slot.match_id, profile.people.as_now(match.players)
        return autosaver, match

    @classmethod
    def reopen(cls, profile: Profile, file: Path) -> tuple["Autosaver", Match]:
        """Take up a record from the player's file, which is rewritten from the next change on.

        A rated game goes on from where its saved game stands, so an earlier copy takes no move back. Without
        that saved game its deal may be known, and it is casual. Raises Refusal as `resume` does.
        """
        file = Path(os.path.realpath(file))
        if file.parent == Path(os.path.realpath(slots.folder())) and file.suffix in (WAITING, AWAY):
            return cls.resume(profile, Slot(file))
        match = load_match(file)
        theirs, own_slot, private = match.record(), None, None
        played = replace(
            daily.as_practice(match),
            players=profile.people.without_strangers(match.players),
            match_id=match.id or derived_match_id(theirs),
            rated=False,
        )
        for slot in (*slots.all_slots(), *slots.all_slots(away=True)):
            ours, linked = _read(slot.record), slot.linked_file() == file
            if not ours or ours.deal != theirs.deal or not (linked or ours.match_id == played.match_id):
                continue
            if ours.rated:
                return cls.resume(profile, slot)
            if linked:
                private, played = slot.read_private() or private, _continued(ours, theirs)
                if _holds(theirs, ours):  # otherwise it has moves that the file lacks, and stays as it is
                    own_slot = slot
        match = catalog.open_match(replace(played, players=profile.people.as_now(played.players)))
        autosaver = cls(profile, file, own_slot)
        autosaver._take_slot()
        autosaver._adopt(file, theirs)
        autosaver.private = private
        return autosaver, match

    def register(self, match: Match) -> None:
        """Have the profile note that the game has begun, once it has been saved. Returns at once."""
        if not self._closed:
            self._thread.submit(self.profile.write, games.begin, match.record())

    def save(self, match: Match, *, awaited: bool = False) -> None:
        """Save the match as it stands; if it is over, into the profile. Returns at once.

        While its result is `awaited` by a guest, a finished game also stays where it can be hosted again.
        """
        if self._closed:
            return
        if self._inherited is None or _has_own_move(match, self._inherited):
            self._latest = _Snapshot(match.record(), match.over, self.private, awaited)
            self._thread.submit(self._write)
        elif self._latest:
            self._latest = None
            self._thread.submit(self._discard)

    def flush(self) -> None:
        """Wait until the last change is on the disk, or has failed once more."""
        if not self._closed:
            self._thread.submit(self._write).result()

    def close(self) -> None:
        """Wait for the last save, and let another window take the game up."""
        self.flush()
        self._closed = True
        self._thread.shutdown()
        self._lock.release(for_good=not self.slot.exists)

    def abandon(self, match: Match) -> None:
        """Give the game up, and close. It joins the history without a result, if anybody had moved."""
        self.flush()
        self._latest = None
        played = match.record()
        if played.moves and (self._inherited is None or _has_own_move(match, self._inherited)):
            self.profile.finish_game(played, self.slot.remove)
        else:
            self.slot.remove()
        self.close()

    def _take_slot(self) -> None:
        with contextlib.suppress(OSError):  # in a read-only folder, the first save will say so
            if not self._lock.acquire():
                raise Refusal(IN_USE.template)
        self.private = self.slot.read_private()

    def _adopt(self, file: Path, played: Record) -> None:
        """The file is left as it is until the game changes, though the game now has ids and emblems."""
        self.file, self._adopted_at = file, _progress(played)
        with contextlib.suppress(OSError):
            self._file_text = record.read_capped(file)

    def _write(self) -> None:
        """Write only the newest snapshot, so that a slow disk never falls further behind."""
        snapshot = self._latest
        if snapshot is None:
            return
        trouble, in_file = None, False
        if self.file:
            trouble = self._write_file(self.file, snapshot.record)
            in_file = trouble is None
        try:
            self._write_slot(snapshot)
            self.safe = True
        except OSError as error:
            self.safe = in_file
            trouble = (
                Phrase("The game is saved in its own file only: {cause}.", cause=cause(error))
                if in_file
                else Phrase("The game is not being saved: {cause}. You can play on.", cause=cause(error))
            )
        self.trouble = trouble
        if snapshot.over and snapshot != self._handed_over:
            self._handed_over = snapshot
            self.profile.finish_game(snapshot.record, self.slot.remove if snapshot.retired else lambda: None)

    def _write_file(self, file: Path, played: Record) -> Phrase | None:
        if played == self._in_file or _progress(played) == self._adopted_at:
            return None
        name = readable(file.name)
        try:
            if file.exists() and record.read_capped(file) != self._file_text:
                return Phrase(
                    "{name} was changed by something else and is left alone. This game is under Continue.",
                    name=name,
                )
            if file.exists() and not os.access(file, os.W_OK):  # replacing it would get round that
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            write_atomically(file, text := record.dumps(played))
        except OSError as error:
            return Phrase(
                "{name} cannot be written: {cause}. This game is under Continue.",
                name=name,
                cause=cause(error),
            )
        self._in_file, self._file_text, self._adopted_at = played, text, None
        return None

    def _write_slot(self, snapshot: _Snapshot) -> None:
        slot, before = self.slot, self._in_slot
        if snapshot == before or (self._handed_over and self._handed_over.retired):
            return
        if not self._lock.acquire():
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        slot.record.parent.mkdir(parents=True, exist_ok=True)
        if before is None:
            self._prepare_slot()
        if snapshot.private is not None and not (before and before.private == snapshot.private):
            write_atomically(slot.private, snapshot.private, private=True)
        write_atomically(slot.record, record.dumps(snapshot.record))
        self._in_slot = snapshot

    def _prepare_slot(self) -> None:
        for folder in {path.parent for path in (self.slot.record, self.file) if path}:
            sweep_drafts(folder)
        if self.file:
            write_atomically(self.slot.link, os.fsencode(self.file))
        else:
            self.slot.link.unlink(missing_ok=True)

    def _discard(self) -> None:
        with contextlib.suppress(OSError):  # then it stays among the saved games
            self.slot.record.unlink(missing_ok=True)
        self._in_slot = self.trouble = None
        self.safe = True


def _has_own_move(match: Match, inherited: Sequence[tuple[Move, ...]]) -> bool:
    people = [seat for seat, player in enumerate(match.players) if not player.bot]
    last = match.last_decision(people)
    decided = last is not None and match.steps[: last + 1] != inherited[: last + 1]
    return decided or any(match.pending(seat) and len(match.view(seat).legal_moves()) > 1 for seat in people)


def _read(path: Path) -> Record | None:
    try:
        return record.load(path)
    except Refusal:
        return None


def _progress(played: Record) -> object:
    return played.moves, played.resigned, played.assisted


def _continued(saved: Record, in_file: Record) -> Record:
    """The saved game with its file's moves. The file cannot change who plays, or whether it is rated."""
    resigned = tuple(dict.fromkeys(saved.resigned + in_file.resigned))
    return replace(saved, moves=in_file.moves, resigned=resigned, assisted=saved.assisted or in_file.assisted)


def _holds(later: Record, earlier: Record) -> bool:
    """Whether replacing `earlier` with `later` loses no move."""
    return later.deal == earlier.deal and later.moves[: len(earlier.moves)] == earlier.moves
