from tests.support.profiles import add_person

SCREENS = {"NamesakeQuestion"}


def walk(finger):
    add_person(finger.window.profile, "Namesake")
    finger.tap("play:garden", "seat:2", "kind:human", "name")
    finger.window.type("Namesake")
    finger.tap("start", "cancel", "kind:easy", "back")
