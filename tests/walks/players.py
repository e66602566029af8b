SCREENS = {"PlayersPage", "PersonPicker"}


def walk(finger):
    finger.tap("players", "search")
    finger.type("zo")
    finger.tap("key:hide", "add", "emblem:moon", "merge", "choose", "cancel", "choose")
