"""The dated copies of the profile that are made without being asked for."""

import contextlib
import os
import re
import time
from pathlib import Path

from common.profile import sqlite_files
from common.saves.files import showable_time

FOLDER = "backups"
_KEPT = 3
# The number gives the order, which a wrong clock cannot then upset.
_NAME = re.compile(r"profile-(?P<number>[0-9]+)-(?P<day>[0-9-]{10})\.db")


def newest_first(home: Path) -> list[Path]:
    named = filter(None, (_NAME.fullmatch(path.name) for path in (home / FOLDER).glob("profile-*.db")))
    return [home / FOLDER / name[0] for name in sorted(named, key=lambda name: -int(name["number"]))]


def update(profile: Path) -> None:
    """Make today's backup, unless the newest one is up to date. Raises OSError or Damaged.

    A backup takes the time of the last change that it holds.
    """
    changed, made = profile.stat().st_mtime_ns, newest_first(profile.parent)
    if made and made[0].stat().st_mtime_ns == changed:
        return
    if not sqlite_files.version_if_valid(profile):  # or a damaged copy would replace today's valid one
        raise sqlite_files.Damaged
    today = showable_time(time.time()).astimezone().date().isoformat()
    last = _NAME.fullmatch(made[0].name) if made else None
    number = int(last["number"]) + (last["day"] != today) if last else 1
    path = profile.parent / FOLDER / f"profile-{number}-{today}.db"
    with sqlite_files.connect(profile) as db:
        sqlite_files.save_as(db, path)
    os.utime(path, ns=(changed, changed))
    for old in newest_first(profile.parent)[_KEPT:]:
        with contextlib.suppress(OSError):
            old.unlink()
