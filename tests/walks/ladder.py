SCREENS = {"LadderPage"}


def walk(finger):
    finger.tap("ladder", "back")
