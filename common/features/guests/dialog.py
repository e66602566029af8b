"""Making ready for the next party."""

from collections.abc import Callable
from functools import partial

from common.core.phrase import Phrase
from common.features.guests import model
from common.features.title.welcome import greet
from common.features.unfinished.actions import bring_back
from common.features.unfinished.model import Moved
from common.i18n import _
from common.profile import house
from common.screens.dialog import Dialog, Option
from common.ui.app import App
from common.ui.scene import ask_profile


def new_guests(app: App, then: Callable[[], object]) -> None:
    """Welcome the next party as if the game had never been opened. People and their history stay."""

    def welcome(cleared: model.Cleared) -> None:
        app.profile.write(model.welcome, cleared.batch.pad_ids)
        ask_profile(app, lambda db: None, lambda _answer: _finish(app, cleared, then))

    ask_profile(app, model.put_games_away, welcome)


def _finish(app: App, cleared: model.Cleared, then: Callable[[], object]) -> None:
    settings = app.settings
    settings.setups, settings.introduced, settings.hangul_typing, settings.last_invitation = {}, [], {}, ""
    done = [Phrase("The house settings are back.")] if house.apply(cleared.house, settings) else []
    done += _describe(cleared.moved)
    app.settings_changed()
    then()
    greet(app)
    if not done:
        app.notify(_("The names and seats are cleared."))
        return
    options = [Option("ok", Phrase("OK"))]
    if cleared.moved.count:
        options.append(Option("undo", Phrase("Bring all back"), partial(bring_back, app, cleared.batch)))
    text = Phrase.lines([Phrase("The names and seats are cleared."), *done])
    app.push(Dialog(app, Phrase("Ready for new guests"), text, options, escape=0))


def _describe(games: Moved) -> list[Phrase]:
    told = []
    if games.count:
        told += [
            Phrase("Unfinished games put away: {count}.", count=games.count),
            Phrase("Nothing is deleted. The owner can bring them back later."),
        ]
    if games.in_use:
        told.append(Phrase("Left alone, being open in another window: {count}.", count=games.in_use))
    if games.failure:
        told.append(Phrase("Not every game could be put away: {cause}.", cause=games.failure))
    return told
