SCREENS = {"PlayersPage"}


def walk(finger):
    finger.tap("players", "back")
