"""The log of an unexpected error."""

import contextlib
import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from common.core.version import program_version
from common.saves.files import home, write_new


def write_log(error: BaseException) -> Path | None:
    """Returns where the log is, or None if nothing can be written anywhere."""
    now = datetime.now().astimezone()
    heading = (
        f"Spring Table {program_version()}, {now:%Y-%m-%d %H:%M %z}, "
        f"Python {platform.python_version()} on {platform.platform()}"
    )
    text = f"{heading}\n\n{''.join(traceback.format_exception(error))}".encode(errors="backslashreplace")
    name = f"spring-table-error-{now:%Y%m%d-%H%M%S}.log"
    with contextlib.suppress(OSError):
        return write_new(home() / "logs" / name, text)
    with contextlib.suppress(OSError):
        return write_new(Path(tempfile.gettempdir()) / name, text)
    return None
