"""The worker process: runs pickled calls from its parent, and dies with it."""

import _thread
import os
import pickle
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType
from typing import BinaryIO

GIVE_WAY = None  # from the parent: give up the present call
_REMINDER = 0.002  # seconds between two attempts to interrupt it


class GaveWay(BaseException):
    """The call was given up at the parent's request. No `except Exception` in it may swallow that."""


@dataclass
class _Call:
    function: Callable[..., object]
    arguments: tuple[object, ...]
    unwanted: bool = False
    over: threading.Event = field(default_factory=threading.Event)


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a stray print must not corrupt the replies
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, NumPy cannot load while stdin is being read
    if hasattr(os, "nice"):
        os.nice(5)  # the window's frames come first
    call: _Call | None = None

    def interrupt(_signal: int, frame: FrameType | None) -> None:
        """Ctrl+C itself is the parent's to handle."""
        if call and call.unwanted and _may_interrupt(frame):
            raise GaveWay

    signal.signal(signal.SIGINT, interrupt)
    calls: queue.SimpleQueue[_Call] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
    while True:
        call = calls.get()
        reply: tuple[object, BaseException | None]
        try:
            reply = (_run(call), None)
        except GaveWay:
            reply = (None, InterruptedError())
        except Exception as error:
            reply = (None, error)
        call.over.set()
        try:
            replies.write(pickle.dumps(reply))
            replies.flush()
        except OSError:
            os._exit(0)


def _run(call: _Call) -> object:
    return call.function(*call.arguments)


def _may_interrupt(frame: FrameType | None) -> bool:
    """Only inside a call, and never in an import, which would leave a module half loaded."""
    stack = [each.f_code for each, _line in traceback.walk_stack(frame)]
    return _run.__code__ in stack and not any("importlib" in code.co_filename for code in stack)


def _listen(requests: BinaryIO, calls: queue.SimpleQueue[_Call]) -> None:
    """The pipe closes however the parent ends, so this notices even in the middle of a thought."""
    try:
        while True:
            if (request := pickle.load(requests)) is not GIVE_WAY:
                calls.put(call := _Call(*request))
                continue
            call.unwanted = True
            while not call.over.is_set():
                _thread.interrupt_main()
                call.over.wait(_REMINDER)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
