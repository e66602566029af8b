from datetime import UTC, datetime

from tests.support.driver import example
from tests.support.profiles import add_person, store

SCREENS = {"StandingsPage"}


def walk(finger):
    profile = finger.window.profile
    people = [add_person(profile, name) for name in ("Ann", "Bo", "Cy")]
    store(profile, example("garden-standard-3"), people)
    store(profile, example("garden-standard-2"), people[:2], ended=datetime(2026, 4, 1, tzinfo=UTC))
    finger.tap("night", "standings", "earlier", "later", "period:month", "back")
    finger.tap("night", "standings", "game:ohanami", "period:all", "game:all", "export", "ok", "back")
