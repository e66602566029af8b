"""The way into the profile for the rest of the program. Its work is done in order, on a thread of its own."""

import contextlib
import errno
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.core.record import Record
from common.profile import games, people
from common.profile.database import Database, Newer
from common.profile.people import People
from common.saves import slots
from common.saves.files import cause, home, showable_time
from common.saves.loading import load_match
from common.saves.slots import Slot

T = TypeVar("T")
Arguments = ParamSpec("Arguments")

_LOOK_SECONDS = 1  # between two looks for another running copy's changes
_RETRY_SECONDS = 5
_BACKUP_SECONDS = 3600


class _Closed(Exception):
    """The program is ending in the middle of an import, which the next start will begin again."""


class Profile:
    """No method waits for the disk, except `flush` and `close`.

    A read sees every write that was asked for before it. A write that the disk refuses waits, with those
    after it, and is tried again for as long as the program runs.
    """

    def __init__(self) -> None:
        self.people = People()  # kept up to date once `opened` is done
        self.revision = 0  # rises whenever the database has changed, here or in another running copy
        self.trouble: Phrase | str | None = None  # why it cannot be used just now
        self.messages: deque[Phrase] = deque()  # what the player has yet to be told
        self.import_progress: float | None = None
        self.opened: Future[None] = Future()
        self.database = Database(home(), self.messages.append, self._note_progress)
        self._jobs: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._waiting: deque[tuple[Callable[[Connection], object], Callable[[], object]]] = deque()
        self._stamp: object = None  # of the file, when it was last read
        self._fault: Exception | None = None
        self._closing = False
        self._reported = False  # whether the player knows that writes are waiting
        self._tried = self._backed_up = time.monotonic()
        self._thread = threading.Thread(target=self._serve, name="profile", daemon=True)
        self._thread.start()

    def read(
        self,
        work: Callable[Concatenate[Connection, Arguments], T],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Future[T]:
        """Run a function that reads. Its future holds an OSError if the database cannot be reached."""
        return self.submit(partial(self.database.run, lambda db: work(db, *args, **kwargs), writing=False))

    def write(
        self,
        work: Callable[Concatenate[Connection, Arguments], object],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        """Run a function that writes, as one transaction."""
        self._jobs.put(partial(self._store, lambda db: work(db, *args, **kwargs), lambda: None))

    def finish_game(self, played: Record, then: Callable[[], object], ended: datetime | None = None) -> None:
        """Store a game that is over or abandoned. `then` is called on this thread once it is on the disk."""
        moment = ended or showable_time(time.time())
        self._jobs.put(partial(self._store, lambda db: games.finish(db, played, moment), then))

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Run any job on this thread, in turn with the reads and writes."""
        future: Future[T] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    result = job()
                    self._look()
                except Exception as error:
                    future.set_exception(error)
                else:
                    future.set_result(result)

        self._jobs.put(run)
        return future

    def flush(self) -> None:
        """Wait until all that was asked for is done, or has failed once more."""
        if self._thread.is_alive():
            self.submit(self._store_waiting).result()
        self.raise_any_fault()

    def raise_any_fault(self) -> None:
        """An error in our own code on this thread must not pass unseen."""
        if fault := self._fault:
            self._fault = None
            raise fault

    def close(self) -> None:
        self._closing = True
        self._jobs.put(None)
        self._thread.join()
        self.raise_any_fault()

    def _serve(self) -> None:
        try:
            self._open()
        except _Closed:
            self.opened.cancel()
            return
        except Exception as error:
            self.opened.set_exception(error)
        else:
            self.opened.set_result(None)
            self._guarded(self._check_and_back_up)
            self._guarded(self._store_finished_games)
        while job := self._next_job():
            self._guarded(job)
        self._guarded(self._store_waiting)
        # A repair now would go unannounced. The next start finds the same damage, and tells the player.
        self._guarded(partial(self.database.back_up, repair=False))
        self.database.close()

    def _open(self) -> None:
        """Read the people for the first time, waiting for as long as another program holds the file."""
        self._look()
        while not self.revision:
            if self._closing:
                raise _Closed
            time.sleep(0.1)
            self._look()

    def _next_job(self) -> Callable[[], object] | None:
        try:
            return self._jobs.get(timeout=_LOOK_SECONDS)
        except queue.Empty:
            return self._idle

    def _guarded(self, job: Callable[[], object]) -> None:
        try:
            job()
        except _Closed:
            pass
        except Exception as error:
            self._fault = error

    def _idle(self) -> None:
        now = time.monotonic()
        if now - self._tried > _RETRY_SECONDS:
            self._store_waiting()
        if now - self._backed_up > _BACKUP_SECONDS:
            self._check_and_back_up()
        self._look()

    def _check_and_back_up(self) -> None:
        """This costs nothing unless the file has changed since its last backup."""
        self._backed_up = time.monotonic()
        self.database.back_up()
        self._look()

    def _look(self, *, changed: bool = False) -> None:
        """Read the people again if the file has changed, and let the screens know."""
        stamp = self.database.stamp()
        if changed or stamp != self._stamp or not self.revision:
            try:
                self.people = self.database.run(people.load, writing=False)
            except OSError as error:
                self.trouble = cause(error)
                return
            finally:
                self.import_progress = None
            self._stamp = stamp
            self.trouble = self.trouble if self._waiting else None
            self.revision += 1

    def _store(self, work: Callable[[Connection], object], then: Callable[[], object]) -> None:
        self._waiting.append((work, then))
        self._store_waiting()

    def _store_waiting(self) -> None:
        self._tried = time.monotonic()
        while self._waiting:
            work, then = self._waiting.popleft()
            try:
                self.database.run(work, writing=True)
            except OSError as error:
                self._waiting.appendleft((work, then))
                self._report_failure(error)
                return
            then()
            self._look(changed=True)
        self._reported = False

    def _report_failure(self, error: OSError) -> None:
        newer = isinstance(error, Newer)
        self.trouble = Phrase("the profile is from a newer Spring Table") if newer else cause(error)
        if not self._reported and not newer and error.errno != errno.EBUSY:
            self._reported = True
            self.messages.append(
                Phrase(
                    "Results and progress cannot be stored just now: {cause}. "
                    "You can play on, and they will be stored as soon as that is mended.",
                    cause=self.trouble,
                )
            )

    def _store_finished_games(self) -> None:
        """Store the results that a killed copy, or a full disk, has left among the saved games."""
        for slot in (*slots.all_slots(), *slots.all_slots(away=True)):
            if ending := _ending_of(slot):
                self._store(partial(_finish_saved_game, slot, ending), partial(_remove_unless_hosted, slot))

    def _note_progress(self, share: float) -> None:
        self.import_progress = share
        if self._closing:
            raise _Closed


def _ending_of(slot: Slot) -> tuple[Record, datetime] | None:
    """The record of a saved game that is over, and when it ended. Continue reports one that is damaged."""
    with contextlib.suppress(OSError, Refusal):
        if (match := load_match(slot.record)).over:
            match.id = match.id or slot.match_id
            return match.record(), slot.saved
    return None


def _finish_saved_game(slot: Slot, ending: tuple[Record, datetime], db: Connection) -> None:
    """The file is read again, since an import that had to wait for the disk gives it its ids only now."""
    if slot.exists:  # otherwise another running copy has stored it
        games.finish(db, *(_ending_of(slot) or ending))


def _remove_unless_hosted(slot: Slot) -> None:
    """A hosted game stays until its guests have had its record."""
    if not slot.hosted:
        slot.remove()
