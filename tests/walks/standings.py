SCREENS = {"StandingsPage"}


def walk(finger):
    finger.tap("standings", "back")
