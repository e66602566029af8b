"""Runs calls in another process, one at a time, so that thinking never holds up a frame."""

import contextlib
import heapq
import itertools
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol, TypeVar

from common.bots.serve import GIVE_WAY

T = TypeVar("T")

FROZEN_FLAG = "--worker"  # a bundle has no Python to start, so it starts itself with this
_ATTEMPTS = 3


class Runner(Protocol):
    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]: ...

    def submit_spare(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """Run a call when no other is waiting.

        When another comes, it stops at its next `cancellation.checkpoint`, and is begun again later.
        """

    def close(self) -> None: ...


class _Deferred(Future[T]):
    """Worked out when somebody first asks whether it is done."""

    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__()
        self._work = work

    def done(self) -> bool:
        if not super().done():
            self.set_result(self._work())
        return True


class InProcess:
    """A runner that answers at once, for tools and tests. It has no spare time."""

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(function(*arguments))
        return future

    def submit_spare(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        return _Deferred(partial(function, *arguments))

    def close(self) -> None:
        """There is nothing to stop."""


@dataclass(frozen=True, order=True)
class _Call:
    """In the order to run them."""

    spare: bool
    number: int
    future: Future[Any] = field(compare=False)
    request: bytes = field(compare=False)


class Worker:
    """The process starts with the first call and is replaced if it dies.

    A future stays pending until its answer is in, so `cancel` always works: if the call is already
    running, the process is killed. A spare call is only asked to stop, as it is when another call comes.
    """

    def __init__(self) -> None:
        self._calls: list[_Call] = []
        self._numbers = itertools.count()
        self._lock = threading.Condition()
        self._process: subprocess.Popen[bytes] | None = None
        self._running: _Call | None = None
        self._interruptible = False  # the process has the whole of a spare call, and has not been told
        self._closed = False
        self._thread = threading.Thread(target=self._relay, name="worker relay", daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """Call a module-level function with picklable arguments."""
        return self._submit(function, arguments, spare=False)

    def submit_spare(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        return self._submit(function, arguments, spare=True)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
            self._lock.notify()
        self._thread.join()

    def _submit(self, function: Callable[..., T], arguments: tuple[object, ...], *, spare: bool) -> Future[T]:
        future: Future[T] = Future()
        future.add_done_callback(self._stop_if_cancelled)
        self._queue(_Call(spare, next(self._numbers), future, pickle.dumps((function, arguments))))
        return future

    def _queue(self, call: _Call) -> None:
        with self._lock:
            heapq.heappush(self._calls, call)
            self._make_way()
            self._lock.notify()

    def _next(self) -> _Call | None:
        with self._lock:
            self._lock.wait_for(lambda: self._calls or self._closed)
            return heapq.heappop(self._calls) if self._calls else None

    def _stop_if_cancelled(self, future: Future[Any]) -> None:
        with self._lock:
            if future.cancelled() and self._running and future is self._running.future and self._process:
                if self._running.spare:
                    self._make_way()
                else:
                    self._process.kill()

    def _make_way(self) -> None:
        """With the lock held: interrupt a spare call that is no longer wanted, or that another waits for."""
        if not (self._interruptible and self._running and self._process and self._process.stdin):
            return
        if self._running.future.cancelled() or (self._calls and not self._calls[0].spare):
            self._interruptible = False
            with contextlib.suppress(OSError):  # the relay will find that the process has died
                self._process.stdin.write(pickle.dumps(GIVE_WAY))
                self._process.stdin.flush()

    def _relay(self) -> None:
        for call in iter(self._next, None):
            with contextlib.suppress(InvalidStateError):  # cancelled as the answer came in
                self._answer(call)
        self._reap()

    def _answer(self, call: _Call) -> None:
        future = call.future
        for _attempt in range(_ATTEMPTS):
            try:
                with self._lock:
                    if self._closed or future.cancelled():
                        break
                    process = self._process = self._process or _start()
                    self._running = call
                result, error = self._exchange(process, call)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._reap()
                continue
            if call.spare and isinstance(error, InterruptedError):
                self._queue(call)
            elif error:
                future.set_exception(error)
            else:
                future.set_result(result)
            return
        else:
            future.set_exception(RuntimeError("the worker process keeps dying"))
        future.cancel()

    def _exchange(self, process: subprocess.Popen[bytes], call: _Call) -> tuple[object, Exception | None]:
        assert process.stdin and process.stdout
        try:
            process.stdin.write(call.request)
            process.stdin.flush()
            with self._lock:
                self._interruptible = call.spare
                self._make_way()
            reply: tuple[object, Exception | None] = pickle.load(process.stdout)
            return reply
        finally:
            with self._lock:
                self._running, self._interruptible = None, False

    def _reap(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()


def _start() -> subprocess.Popen[bytes]:
    arguments = [FROZEN_FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", "common.bots.serve"]
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        start_new_session=True,  # out of reach of Ctrl+C, even while it loads
    )
