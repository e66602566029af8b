SCREENS = {"DailyPage"}


def walk(finger):
    finger.tap("daily", "back")
