"""Taking up a saved game, and giving one up without opening its table."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial

from common.core.errors import Refusal
from common.core.match import DamagedRecord, Match
from common.core.phrase import Phrase
from common.features.unfinished.model import DamagedGame, SavedGame
from common.saves.files import readable
from common.saves.slots import Slot
from common.screens import routes
from common.screens.dialog import Dialog
from common.screens.open_match import offer_legal_part, take_up
from common.screens.table.menus import ask_to_abandon
from common.screens.table.resigning import ask_to_resign
from common.session.autosaver import Autosaver
from common.ui.app import App
from common.ui.widgets import Action


def resume(app: App, slot: Slot) -> None:
    try:
        autosaver, match = Autosaver.resume(app.profile, slot)
        try:
            if autosaver.private is None:
                take_up(app, autosaver, match)
            else:
                app.open(routes.HostAgain(autosaver, match))
        except Refusal:
            autosaver.close()
            raise
    except Refusal as refusal:
        app.push(Dialog(app, Phrase("This game cannot be played"), refusal.phrase))


def must_resign(game: SavedGame) -> bool:
    """Whether giving it up is resigning. A host who only watches can still abandon a rated game."""
    return game.match.rated and not game.match.over and bool(game.seats_here)


def ask_to_give_up(app: App, game: SavedGame, then: Action, seats: Sequence[int] = ()) -> None:
    """Resign for one of `seats`, by default any of those here, or abandon. `then` follows either."""
    if not must_resign(game):
        ask_to_abandon(app, partial(_change, app, game, _abandon, then))
        return

    def resign(seat: int) -> None:
        def save_resigned(autosaver: Autosaver, match: Match) -> None:
            match.resign(seat)
            autosaver.save(match, awaited=game.hosted and not match.called_off)

        _change(app, game, save_resigned, then)

    match = game.match
    sides, would_lose = match.view(None).sides, match.committed().__contains__
    ask_to_resign(app, match.players, sides, seats or game.seats_here, would_lose, resign)


def report_damage(app: App, damaged: Sequence[DamagedGame]) -> None:
    for file in damaged:
        whereabouts = Phrase("The file is kept as {path}", path=readable(file.path))
        if isinstance(file.refusal, DamagedRecord):
            offer_legal_part(app, file.refusal, whereabouts)
        else:
            text = Phrase("{cause}.\n{whereabouts}", cause=file.refusal.phrase, whereabouts=whereabouts)
            app.push(Dialog(app, Phrase("A saved game cannot be read"), text))


def _abandon(autosaver: Autosaver, match: Match) -> None:
    autosaver.abandon(match)


def _change(app: App, game: SavedGame, change: Callable[[Autosaver, Match], object], then: Action) -> None:
    try:
        autosaver, match = Autosaver.resume(app.profile, game.slot)
    except Refusal as refusal:
        app.push(Dialog(app, Phrase("This game cannot be given up"), refusal.phrase))
        return
    with contextlib.closing(autosaver):
        change(autosaver, match)
    if autosaver.trouble and not autosaver.safe:
        app.push(Dialog(app, Phrase("This game cannot be given up"), autosaver.trouble))
    else:
        then()
