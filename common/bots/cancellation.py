"""Lets the worker process abandon a call that its parent no longer wants to wait for.

Nothing is stopped by force. A call made with `Runner.submit_spare` must call `checkpoint` every millisecond
or so, or the calls behind it wait until it ends.
"""

import threading

requested = threading.Event()  # only the worker process ever sets it


class Cancelled(BaseException):
    """The call was abandoned. This is no `Exception`, so that the call cannot swallow it by accident."""


def checkpoint() -> None:
    """Raise Cancelled if the present call should stop."""
    if requested.is_set():
        raise Cancelled
