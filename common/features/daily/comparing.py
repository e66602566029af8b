"""Opening the birds' games of a daily deal on the study table, beside a person's own."""

from collections.abc import Sequence
from functools import partial

from common.core.daily import Deal
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.daily import model
from common.features.daily.model import BirdGame
from common.i18n import say
from common.profile.people import Person
from common.screens import routes
from common.ui.app import App
from common.ui.scene import ask_profile

LABEL = Phrase("Compare")
NOT_YET = Phrase("The birds' games open once your first try is over.")


def compare(
    app: App, person: Person, deal: Deal, unstored: Sequence[BirdGame], own: Match | None = None
) -> None:
    """`own` is a game that has just ended, to be shown in place of the first try."""

    def show(games: list[Match]) -> None:
        if games:
            app.open(routes.Study(games[0], seat=0, beside=tuple(games[1:])))
            return
        app.notify(say(NOT_YET))
        if own:
            app.open(routes.Study(own))

    read = partial(model.games_to_compare, person=person, deal=deal, unstored=tuple(unstored), own=own)
    ask_profile(app, partial(read, listed=app.profile.people), show)
