from common.storage import history

from tests.common.features.scorepad.test_pads import stored_pad

SCREENS = {"BoxedSheet"}


def walk(finger):
    history.add_boxed("walk", stored_pad("garden-standard-2"))
    row = [entry.boxed for entry in history.read_index()[0]].index(True)
    finger.tap("history", *[f"games:{row}"] * bool(row), "sheet", "close", "back")
