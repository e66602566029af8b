"""Where the live table leads: its pause menu, and the choices on its score sheet."""

from functools import partial

from common.core.game import Game
from common.core.phrase import Phrase
from common.screens.dialog import Actions, Option
from common.screens.settings import SettingsPage
from common.session.base import Session
from common.ui.app import App
from common.ui.widgets import Action


def rules(app: App, game: Game) -> None:
    app.notify(str(game.title))


def pause(app: App, session: Session) -> None:
    actions: dict[str, Option] = {
        "play": (Phrase("Resume"), None),
        "rules": (Phrase("Rules"), partial(rules, app, session.game)),
        "settings": (Phrase("Settings"), lambda: app.push(SettingsPage(app))),
        "close": (Phrase("Leave the table"), app.home),
    }
    app.push(Actions(app, session.game.title, actions))


def after_the_game(app: App, session: Session, count_again: Action) -> dict[str, Option]:
    return {
        "play": (Phrase("Rematch"), session.rematch),
        "redo": (Phrase("Same deal, seats swapped"), partial(session.rematch, same_deal=True)),
        "first": (Phrase("Watch the count again"), count_again),
        "eye": (Phrase("See the table"), app.pop),
        "close": (Phrase("Leave the table"), app.home),
    }
