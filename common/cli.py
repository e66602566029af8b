"""The `spring-table` command. It imports next to nothing until Ctrl+C has been seen to."""

import gc
import os
import signal
from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Returns 0 for success and 1 for refused input; a wrong call exits with 2."""
    # A library that is interrupted as it loads may blame itself, and there is nothing to save yet.
    interruptible = argv is None and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if interruptible:
        signal.signal(signal.SIGINT, lambda number, frame: os._exit(_INTERRUPTED))
    if argv is None:
        gc.disable()  # loading makes much that stays, and no garbage
    from common.commands import dispatch

    arguments = dispatch.parse(argv)
    if argv is None:
        gc.freeze()
        gc.enable()
    try:
        if interruptible:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        return dispatch.run(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
