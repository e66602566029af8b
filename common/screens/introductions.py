"""The card that explains a way to play, the first time that it is chosen."""

from collections.abc import Callable

from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.plugin.manifest import manifest
from common.screens.dialog import Card, Option
from common.ui.app import App


def introduce(app: App, game: AnyGame, mode: str, seats: int, then: Callable[[], object]) -> None:
    """Show the card of each way to play that is new to this player, and call `then`."""
    load_guide = manifest(game).load_guide
    for card in load_guide().introductions if load_guide else ():
        name = f"{game.id}:{card.id}"
        if card.applies(mode, seats) and name not in app.settings.introduced:

            def go_on(name: str = name) -> None:
                mark_introduced(app, name)
                introduce(app, game, mode, seats, then)

            app.push(Card(app, card.title, card.words, card.picture, [Option("ok", Phrase("Got it"), go_on)]))
            return
    then()


def mark_introduced(app: App, name: str) -> None:
    app.settings.introduced.append(name)
    app.settings_changed()
