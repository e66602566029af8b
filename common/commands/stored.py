"""Opening the profile for a command that has no window."""

import contextlib
import time
from collections.abc import Iterator
from concurrent import futures

from common.commands.streams import warn
from common.core.errors import Refusal
from common.profile.database import newer_version
from common.profile.profile import Profile

_PATIENCE = 30  # seconds for which another program may hold the database


@contextlib.contextmanager
def open_profile() -> Iterator[Profile]:
    """Whatever the window would tell the player goes to standard error. Raises Refusal."""
    profile = Profile()
    try:
        _wait_until_open(profile)
        yield profile
    finally:
        profile.close()
        while profile.messages:
            warn(f"spring-table: {profile.messages.popleft()}")


@contextlib.contextmanager
def open_usable_profile() -> Iterator[Profile]:
    """As `open_profile`, but it refuses a profile from a newer version instead of showing an empty one."""
    with open_profile() as profile:
        if profile.database.is_newer:
            profile.messages.clear()
            phrase = newer_version(profile.database.path)
            raise Refusal(phrase.template, **phrase.values)
        profile.flush()  # so that the people include those of any result that was waiting
        yield profile


def _wait_until_open(profile: Profile) -> None:
    started = time.monotonic()
    while not futures.wait([profile.opened], 1).done:
        if profile.import_progress is not None:
            warn(f"spring-table: moving your games to the new profile, {profile.import_progress:.0%}")
        if profile.trouble and time.monotonic() - started > _PATIENCE:
            raise Refusal("the profile cannot be opened: {cause}", cause=profile.trouble)
    profile.opened.result()
