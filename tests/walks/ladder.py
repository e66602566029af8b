SCREENS = {"LadderPage"}


def walk(finger):
    finger.tap("ladder", "game:ohanami", "rung:master", "players", "back", "back")
