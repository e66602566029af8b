"""The ways from the menus to other screens.

Each imports its screen when it is first used: the menu opens sooner for it, and screens that lead to
one another, such as the table and the replay, need not import one another.
"""

from common.core.game import Game
from common.ui.app import App


def new_game(app: App, game: Game) -> None:
    from common.screens.setup import SetupPage

    app.push(SetupPage(app, game))


def settings(app: App) -> None:
    from common.screens.settings import SettingsPage

    app.push(SettingsPage(app))


def can_continue() -> bool:
    return False


def continue_game(app: App) -> None:
    from common.screens import saved

    saved.continue_game(app)


def lesson(app: App, game: Game) -> None:
    from common.screens.lesson import start_lesson

    start_lesson(app, game)


def rules(app: App, game: Game) -> None:
    from common.screens.guide import GuidePage

    app.push(GuidePage(app, game))


def join(app: App) -> None:
    from common.screens.join import JoinPage

    app.push(JoinPage(app))


def history(app: App) -> None:
    from common.screens.history import HistoryPage

    app.push(HistoryPage(app))


def box(app: App) -> None:
    from common.screens.box import BoxPage

    app.push(BoxPage(app))
