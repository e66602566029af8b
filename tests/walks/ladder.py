SCREENS = {"LadderPage"}


def walk(finger):
    finger.tap("more:ohanami", "ladder", "rung:master", "players", "back", "back")
