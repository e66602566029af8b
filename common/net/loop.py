"""Sockets run on a thread of their own, so that a window held still drops nobody."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import Any

# Broken connections are everyday events here, so the library's complaints stay off the terminal.
QUIET = logging.getLogger(__name__)
QUIET.addHandler(logging.NullHandler())


class LoopThread:
    """Runs one coroutine to its end. `outcome` then holds any fault of ours that ended it."""

    def __init__(self, name: str, main: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.outcome: Future[None] = Future()
        # Windows' usual loop stops listening for good if one caller hangs up while being accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._run, args=(main,), name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        """From any thread; nothing happens if the loop has ended."""
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function, *arguments)

    def join(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def _run(self, main: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(main())
        except Exception as error:
            self.outcome.set_exception(error)
        else:
            self.outcome.set_result(None)
