"""The ways from the menus to other screens.

Each imports its screen when it is first used: the menu opens sooner for it, and screens that lead to
one another, such as the table and the replay, need not import one another.
"""

from typing import TYPE_CHECKING

from common.core.game import AnyGame
from common.core.match import Match
from common.screens.dialog import Option
from common.session.base import Session
from common.ui.app import App

if TYPE_CHECKING:
    from common.session.saved import SavedSession


def new_game(app: App, game: AnyGame, *, hosting: bool = False) -> None:
    from common.screens.setup import SetupPage

    app.push(SetupPage(app, game, hosting=hosting))


def settings(app: App) -> None:
    from common.screens.settings import SettingsPage

    app.push(SettingsPage(app))


def continue_game(app: App) -> None:
    from common.screens.archive import unfinished

    unfinished.continue_game(app)


def lesson(app: App, game: AnyGame) -> None:
    from common.screens.teaching.lesson import start_lesson

    start_lesson(app, game)


def rules(app: App, game: AnyGame) -> None:
    from common.screens.teaching.guide import GuidePage

    app.push(GuidePage(app, game))


def join(app: App) -> None:
    from common.screens.network.join import JoinPage

    app.push(JoinPage(app))


def history(app: App) -> None:
    from common.screens.archive.history import HistoryPage

    app.push(HistoryPage(app))


def box(app: App) -> None:
    from common.screens.companion.page import CompanionPage

    app.push(CompanionPage(app))


def sit_down(app: App, match: Match) -> None:
    from common.screens import open_match

    open_match.sit_down(app, match)


def host(app: App, match: Match, remote_seats: tuple[int, ...]) -> None:
    from common.screens.network.lobby import host_table

    host_table(app, match, remote_seats)


def network_actions(app: App, session: Session) -> dict[str, Option]:
    from common.screens.network.seats import table_actions

    return table_actions(app, session)


def review(app: App, match: Match) -> None:
    from common.screens.review.page import ReviewPage

    app.push(ReviewPage(app, match))


def replay(app: App, match: Match) -> None:
    from common.screens.archive.replay import Replay

    app.push(Replay(app, match))


def share(app: App, match: Match) -> None:
    from common.screens.archive import share

    share.share(app, match)


def abandon(app: App, session: "SavedSession") -> None:
    from common.screens.archive.unfinished import abandon_table

    abandon_table(app, session)
