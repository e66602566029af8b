"""The worker process: runs pickled calls from its parent, and dies with it."""

import os
import pickle
import queue
import signal
import threading
from typing import Any, BinaryIO


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a stray print must not corrupt the replies
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, NumPy cannot load while stdin is being read
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    if hasattr(os, "nice"):
        os.nice(5)  # the window's frames come first
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
    while True:
        function, arguments = calls.get()
        reply: tuple[object, Exception | None]
        try:
            reply = (function(*arguments), None)
        except Exception as error:
            reply = (None, error)
        try:
            replies.write(pickle.dumps(reply))
            replies.flush()
        except OSError:
            os._exit(0)


def _listen(requests: BinaryIO, calls: queue.SimpleQueue[Any]) -> None:
    """The pipe closes however the parent ends, so this notices even in the middle of a thought."""
    try:
        while True:
            calls.put(pickle.load(requests))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
