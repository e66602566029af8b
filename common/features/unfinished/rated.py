"""Before a new rated game: its players first finish or resign the one that they have left."""

from functools import partial

from common.core.match import Match
from common.core.phrase import Phrase
from common.features.unfinished import actions, model
from common.features.unfinished.model import SavedGame
from common.screens.dialog import CANCEL, Dialog, Option
from common.screens.owner import may_manage
from common.session.names import Names
from common.ui.app import App
from common.ui.scene import ask_profile
from common.ui.widgets import Action


def settle_rated_game(
    app: App, match: Match, start: Action, before_continuing: Action = lambda: None
) -> None:
    """Call `start` once nobody in this match has an unfinished rated game of the same kind."""
    if not match.rated:
        start()
        return

    def offer(found: tuple[SavedGame, int] | None) -> None:
        if not found:
            start()
            return
        game, seat = found

        def go_back() -> None:
            before_continuing()
            actions.resume(app, game.slot)

        again = partial(settle_rated_game, app, match, start, before_continuing)
        text = Phrase(
            "{name} has a rated game of {game} waiting, from {time}. "
            "Finish it or resign it before another begins.",
            name=Names([game.match.players[seat]]),
            game=match.game.title,
            time=f"{game.saved.astimezone():%Y-%m-%d %H:%M}",
        )
        resign = partial(actions.ask_to_give_up, app, game, again, [seat])
        options = [Option("continue", Phrase("Continue it"), go_back)]
        if not game.slot.put_away or may_manage(app):
            options.append(Option("resign", Phrase("Resign it"), resign))
        app.push(Dialog(app, Phrase("A rated game is waiting"), text, [*options, CANCEL]))

    ask_profile(app, lambda db: model.waiting_rated_game(match, app.profile.people), offer)
