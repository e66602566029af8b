from common.screens import routes
from tests.support.profiles import store
from tests.support.screens import won_by

SCREENS = {"PlayerPage", "PlayerPicker", "EditSheet", "PersonPicker", "EverybodyPage"}


def walk(finger):
    profile = finger.window.profile
    store(profile, won_by(profile.people.current, "hard"), rated=True)
    finger.tap("players", "tab:results", "kind:rated", "opponent:0", "back", "switch", "search")
    finger.type("zo")
    finger.tap("key:hide", "add", "edit", "emblem:moon", "merge", "choose", "cancel", "save", "back")
    finger.window.use(routes.Everybody())
    finger.tap("person:0", "back", "back")
