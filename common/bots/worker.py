"""Runs calls in another process, one at a time, so that thinking never holds up a frame."""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

FROZEN_FLAG = "--worker"  # a bundle has no Python to start, so it starts itself with this
_ATTEMPTS = 3


class Runner(Protocol):
    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]: ...

    def close(self) -> None: ...


class InProcess:
    """A runner that answers at once, for tools and tests."""

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(function(*arguments))
        return future

    def close(self) -> None:
        """There is nothing to stop."""


class Worker:
    """The process starts with the first call and is replaced if it dies.

    A future stays pending until its answer is in, so `cancel` always works: if the call is already
    running, the process is killed.
    """

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[tuple[Future[Any], bytes] | None] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._running: Future[Any] | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._relay, name="worker relay", daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """Call a module-level function with picklable arguments."""
        future: Future[T] = Future()
        future.add_done_callback(self._stop_if_cancelled)
        self._calls.put((future, pickle.dumps((function, arguments))))
        return future

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._calls.put(None)
        self._thread.join()

    def _stop_if_cancelled(self, future: Future[Any]) -> None:
        with self._lock:
            if future.cancelled() and future is self._running and self._process:
                self._process.kill()

    def _relay(self) -> None:
        for future, call in iter(self._calls.get, None):
            with contextlib.suppress(InvalidStateError):  # cancelled as the answer came in
                self._answer(future, call)
        self._reap()

    def _answer(self, future: Future[Any], call: bytes) -> None:
        for _attempt in range(_ATTEMPTS):
            try:
                with self._lock:
                    if self._closed or future.cancelled():
                        break
                    process = self._process = self._process or _start()
                    self._running = future
                assert process.stdin and process.stdout
                process.stdin.write(call)
                process.stdin.flush()
                result, error = pickle.load(process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._reap()
                continue
            finally:
                self._running = None
            if error:
                future.set_exception(error)
            else:
                future.set_result(result)
            return
        else:
            future.set_exception(RuntimeError("the worker process keeps dying"))
        future.cancel()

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
