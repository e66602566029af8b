"""The worker process: runs the pickled calls that its parent sends, and ends when the parent does."""

import os
import pickle
import queue
import signal
import threading
from collections.abc import Callable
from typing import BinaryIO

from common.bots import cancellation

GIVE_WAY = None  # sent by the parent in place of a call: abandon the present one

_Call = tuple[Callable[..., object], tuple[object, ...]]


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a stray print must not corrupt the replies
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, NumPy cannot load while stdin is being read
    if hasattr(os, "nice"):
        os.nice(5)  # the window's frames come first
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    calls: queue.SimpleQueue[_Call] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
    while True:
        function, arguments = calls.get()
        reply: tuple[object, BaseException | None]
        try:
            reply = (function(*arguments), None)
        except cancellation.Cancelled:
            reply = (None, InterruptedError())
        except Exception as error:
            reply = (None, error)
        try:
            replies.write(pickle.dumps(reply))
            replies.flush()
        except OSError:
            os._exit(0)


def _listen(requests: BinaryIO, calls: queue.SimpleQueue[_Call]) -> None:
    """Read the parent's requests. The pipe closes however the parent ends, and then this process exits."""
    try:
        while True:
            if (request := pickle.load(requests)) is GIVE_WAY:
                cancellation.requested.set()
            else:
                cancellation.requested.clear()  # the parent sends a call only once the last is answered
                calls.put(request)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
