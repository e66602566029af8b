"""The card that explains a way to play, the first time that it is chosen."""

from collections.abc import Callable, Sequence

from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.plugin.manifest import manifest
from common.session.names import default_name
from common.ui.app import App


def introduce(
    app: App, game: AnyGame, mode: str, seats: int, then: Callable[[], object], names: Sequence[str] = ()
) -> None:
    """Show the card of each way to play that is new to this player, and call `then`.

    `names` are the players', in seat order. Without them a card speaks of Player 1, Player 2 and so on.
    """
    names = names or [default_name(seat, None) for seat in range(seats)]
    from common.screens.dialog import Card, Option  # the menu opens sooner without dialogs

    load_guide = manifest(game).load_guide
    for card in load_guide().introductions if load_guide else ():
        name = f"{game.id}:{card.id}"
        if card.applies(mode, seats) and name not in app.settings.introduced:

            def go_on(name: str = name) -> None:
                mark_introduced(app, name)
                introduce(app, game, mode, seats, then, names)

            words = card.words(names) if callable(card.words) else card.words
            app.push(Card(app, card.title, words, card.picture, [Option("ok", Phrase("Got it"), go_on)]))
            return
    then()


def mark_introduced(app: App, name: str) -> None:
    app.settings.introduced.append(name)
    app.settings_changed()
