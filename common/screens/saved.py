"""The menu's way to the unfinished games. It imports next to nothing, since the menu waits for it."""

from common.storage.slots import all_slots
from common.ui.app import App


def has_saved_games() -> bool:
    return bool(all_slots())


def continue_game(app: App) -> None:
    """Go straight to the game if there is only one, and otherwise to the list."""
    from common.screens.saved_page import SavedPage

    page = SavedPage(app)
    if len(page.games) == 1 and not page.damaged and not page.games[0].slot.hosted:
        page.resume(page.games[0])  # a hosted table is never reopened unasked: it listens on the network
    elif page.games or page.damaged:
        app.push(page)
        page.report_damage()
