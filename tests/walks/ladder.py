SCREENS = {"LadderPage"}


def walk(finger):
    finger.tap("more:garden", "ladder", "game:ohanami", "rung:master", "players", "back", "back")
