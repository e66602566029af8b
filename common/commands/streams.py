"""Standard output and error, which may be closed, full, redirected or without a reader."""

import contextlib
import errno
import io
import os
import sys

WINDOWS = sys.platform == "win32"


def prepare() -> None:
    """Make printing safe, whatever the program was started with."""
    # A closed stream's number would go to the next file opened, and a library's warnings into that file.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # with no standard error, `print` would use standard output
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            in_code_page = WINDOWS and not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
            # A Korean name must not fail on a Western terminal.
            stream.reconfigure(encoding="utf-8" if in_code_page else None, errors="backslashreplace")


def warn(text: str, end: str = "\n") -> None:
    """Print to standard error. That nobody can read it is no reason to stop."""
    with contextlib.suppress(OSError):
        print(text, end=end, file=sys.stderr, flush=True)


def reader_left(error: OSError) -> bool:
    """Whether the reader has closed the pipe, as `head` does.

    Windows calls writing to such a pipe an invalid argument.
    """
    return isinstance(error, BrokenPipeError) or (
        WINDOWS and error.errno == errno.EINVAL and not error.filename
    )


def drop_unwritable() -> None:
    """Discard output that cannot be written. Python would try it again on exit, and print an error."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
