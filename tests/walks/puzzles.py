SCREENS = {"PuzzlesPage"}


def walk(finger):
    finger.tap("puzzles", "back")
