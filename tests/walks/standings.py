from common.storage import history

from tests.support.driver import example

SCREENS = {"StandingsPage"}


def walk(finger):
    history.add(example("garden-standard-3").record())
    finger.tap("standings", "game:ohanami", "period:all", "game:all", "export", "option:0", "back")
