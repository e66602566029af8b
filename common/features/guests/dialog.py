"""Making ready for the next party."""

from common.core.phrase import Phrase
from common.features.lessons.welcome import offer_lessons
from common.i18n import _
from common.screens import routes
from common.screens.dialog import Dialog, Option, paragraphs
from common.storage import away, house, people
from common.ui.app import App


def new_guests(app: App) -> None:
    """Welcome the next party as if the game had never been opened. People and their history stay."""
    settings = app.settings
    settings.names, settings.setups, settings.introduced = [], {}, []
    people.date_unnamed()
    restored, games = house.restore(settings), away.put_all_away()
    app.settings_changed()
    offer_lessons(app)
    done = [Phrase("The house settings are back.")] * restored + _told_of(games)
    if not done:
        app.notify(_("The names and seats are cleared."))
        return
    options = [Option(Phrase("OK"))]
    if games.moved:
        options.append(Option(Phrase("Put-away games"), app.link(routes.Unfinished(away=True))))
    text = paragraphs([Phrase("The names and seats are cleared."), *done])
    app.push(Dialog(app, Phrase("Ready for new guests"), text, options, escape=0))


def _told_of(games: away.Outcome) -> list[Phrase]:
    told = []
    if games.moved:
        told += [
            Phrase("Unfinished games put away: {count}.", count=games.moved),
            Phrase("Nothing is deleted. They can be found again under History."),
        ]
    if games.in_use:
        told.append(Phrase("Left alone, being open in another window: {count}.", count=games.in_use))
    if games.failure:
        told.append(Phrase("Not every game could be put away: {cause}.", cause=games.failure))
    return told
