from tests.support.driver import example
from tests.support.profiles import add_person, store

SCREENS = {"StandingsPage"}


def walk(finger):
    profile = finger.window.profile
    store(profile, example("garden-standard-3"), [add_person(profile, name) for name in ("Ann", "Bo", "Cy")])
    finger.tap("standings", "game:ohanami", "period:all", "game:all", "export", "option:0", "back")
