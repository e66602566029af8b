"""Continue, for somebody who was a guest at a table when their window closed."""

from functools import partial

from common import catalog
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.net.invitation import Invitation
from common.saves.slots import all_slots
from common.screens import routes
from common.screens.dialog import CANCEL, Actions, Option
from common.screens.network.join import JoinPage
from common.storage import joined, pads
from common.storage.joined import Joined
from common.ui.app import App

_OFFERED = 4


def offer_tables(app: App, tables: list[Joined]) -> None:
    """Nothing is contacted until one is chosen."""
    options = []
    for table in tables[:_OFFERED]:
        try:
            invitation, game = Invitation.parse(table.invitation), catalog.load_game(table.game)
        except Refusal:
            joined.forget(table)
            continue
        label = Phrase("{game} at {host}", game=game.title, host=invitation.host)
        options.append(Option(label, partial(_rejoin, app, invitation, table.name)))
    if all_slots() or pads.all_files():
        options.append(Option(Phrase("Games saved here"), app.link(routes.SavedGames()), "history"))
    options += [Option(Phrase("Forget these tables"), partial(_forget, tables), "trash"), CANCEL]
    app.push(Actions(app, Phrase("Return to your seat"), options))


def _rejoin(app: App, invitation: Invitation, name: str) -> None:
    app.push(JoinPage(app, invitation, name))


def _forget(tables: list[Joined]) -> None:
    for table in tables:
        joined.forget(table)
