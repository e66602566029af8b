"""Where the live table leads: its pause menu, and the choices on its score sheet."""

import contextlib
from functools import partial

from common import catalog
from common.core import deal_code
from common.core.match import Match
from common.core.phrase import Phrase
from common.screens import doors
from common.screens.dialog import Actions, Dialog, Option
from common.session.base import Session
from common.session.local import LocalSession
from common.session.saved import SavedSession
from common.ui.app import App
from common.ui.widgets import Action


def pause(app: App, session: Session) -> None:
    actions: dict[str, Option] = {
        "play": (Phrase("Resume"), None),
        "rules": (Phrase("Rules"), partial(doors.rules, app, session.game)),
        "settings": (Phrase("Settings"), partial(doors.settings, app)),
    }
    note = None
    if isinstance(session, LocalSession):
        actions["share"] = Phrase("Share"), partial(doors.share, app, session.match)
        actions["first"] = Phrase("Restart"), partial(_ask_restart, app, session)
        if isinstance(session, SavedSession) and not session.match.finished:
            actions["trash"] = Phrase("Abandon"), partial(doors.abandon, app, session)
        if code := deal_code.code_of(session.match):
            note = Phrase("Deal code {code}: with it, a friend can play this same deal.", code=code)
    else:
        actions |= doors.network_actions(app, session)
    actions["close"] = Phrase("Leave the table"), app.home
    app.push(Actions(app, session.game.title, actions, note))


def same_deal_label(seats: int) -> Phrase:
    return Phrase("The same deal again") if seats == 1 else Phrase("Same deal, seats swapped")


def after_the_game(app: App, session: Session, count_again: Action) -> dict[str, Option]:
    actions: dict[str, Option] = {
        "play": (Phrase("Rematch"), session.rematch),
        "redo": (same_deal_label(len(session.players)), partial(session.rematch, same_deal=True)),
        "first": (Phrase("Watch the count again"), count_again),
        "eye": (Phrase("See the table"), app.pop),
    }
    if record := session.record():
        for icon, label, door in (
            ("chart", Phrase("Review the moves"), doors.review),
            ("history", Phrase("Watch a replay"), doors.replay),
            ("share", Phrase("Share"), doors.share),
        ):
            actions[icon] = label, partial(door, app, catalog.open_match(record))
    return actions | {"close": (Phrase("Leave the table"), app.home)}


def _ask_restart(app: App, session: LocalSession) -> None:
    def restart() -> None:
        if isinstance(session, SavedSession):
            with contextlib.suppress(OSError):  # then it only stays among the unfinished games
                session.keeper.abandon()
        app.home()
        doors.sit_down(app, Match.new(session.game, session.mode, session.players))

    text = Phrase("This game is given up, and the same players get a new deal.")
    app.push(Dialog(app, Phrase("Restart?"), text, [(Phrase("Restart"), restart), (Phrase("Cancel"), None)]))
