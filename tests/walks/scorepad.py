from tests.support.pads import store_pad, stored_pad
from tests.support.profiles import past_games

SCREENS = {"PadSheet"}


def walk(finger):
    store_pad(finger.window.profile, stored_pad("garden-standard-2"))
    row = [past.summary.score_pad for past in past_games(finger.window.profile)].index(True)
    finger.tap("night", "history", *[f"games:{row}"] * bool(row), "sheet", "close", "share", "close", "back")
