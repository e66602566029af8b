"""Where Continue leads: to the one saved game, to the list of them, or to a table on the network."""

from functools import partial

from common import catalog
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.features.unfinished import actions, model
from common.features.unfinished.model import SavedGame, Waiting
from common.profile import joined
from common.profile.joined import Joined
from common.screens import routes
from common.screens.dialog import CANCEL, Actions, Option, ask_first
from common.session.names import short
from common.ui.app import App
from common.ui.scene import ask_profile

_OFFERED = 4
_HOST_WIDTH = 20  # a tunnel's name can be very long


def continue_playing(app: App) -> None:
    def offer(waiting: Waiting) -> None:
        (_offer_tables if waiting.tables else _open_saved)(app, waiting)
        actions.report_damage(app, waiting.damaged)

    ask_profile(app, lambda db: model.survey(db, app.profile.people), offer)


def _open_saved(app: App, waiting: Waiting) -> None:
    """Resume the only game, or list them all. A hosted one is always listed, since it opens a port."""
    games = waiting.games
    if len(games) == 1 and not waiting.damaged and not (isinstance(games[0], SavedGame) and games[0].hosted):
        actions.go_on_with(app, games[0])
    else:
        app.open(routes.Games("unfinished"))


def _offer_tables(app: App, waiting: Waiting) -> None:
    """List the tables with a seat to return to. No host is contacted until one is chosen."""
    from common.net.public import AnyInvitation, parse_invitation  # the network is slow to load
    from common.screens.network.join import JoinPage

    def rejoin(invitation: AnyInvitation, table: Joined) -> None:
        app.push(JoinPage(app, invitation, person=app.profile.people.get(table.person)))

    options: list[Option] = []
    for table in waiting.tables[:_OFFERED]:
        try:
            invitation, game = parse_invitation(table.invitation), catalog.load_game(table.game)
        except Refusal:
            _forget(app, [table])
            continue
        label = Phrase("{game} at {host}", game=game.title, host=short(invitation.host, _HOST_WIDTH))
        options.append(Option(f"table:{len(options)}", label, partial(rejoin, invitation, table)))
    if waiting.games:
        options.append(
            Option("saved", Phrase("Games saved here"), partial(_open_saved, app, waiting), "history")
        )
    options += [
        Option("forget", Phrase("Forget these tables"), partial(_ask_to_forget, app, waiting), "trash"),
        CANCEL,
    ]
    app.push(Actions(app, Phrase("Return to your seat"), options))


def _ask_to_forget(app: App, waiting: Waiting) -> None:
    text = Phrase(
        "Their games go on at the host's computer, where leaving a rated one can count as resigning. "
        "A result reaches this computer only when you return to its table."
    )
    forget = Option("forget", Phrase("Forget them"), partial(_forget, app, waiting.tables))
    ask_first(app, Phrase("Forget these tables?"), text, forget)


def _forget(app: App, tables: list[Joined]) -> None:
    for table in tables:
        app.profile.write(joined.remove, table.invitation, table.person)
