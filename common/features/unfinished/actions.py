"""Taking up a saved game, giving one up without opening its table, and bringing back what was put away."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial

from common.core import daily
from common.core.errors import Refusal
from common.core.match import DamagedRecord, Match
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.features.scorepad import model as pads
from common.features.unfinished import model
from common.features.unfinished.model import Batch, DamagedGame, Moved, SavedGame, WaitingGame
from common.i18n import _
from common.saves.files import readable
from common.saves.slots import IN_USE, Slot
from common.screens import routes
from common.screens.dialog import Dialog, Option, ask_first
from common.screens.open_match import offer_legal_part, take_up
from common.screens.table.menus import ask_to_abandon
from common.screens.table.resigning import ask_to_resign
from common.session.autosaver import Autosaver
from common.ui.app import App
from common.ui.scene import ask_profile
from common.ui.widgets import Action

FIRST_TRY_GIVEN_UP = Phrase("Your first try is given up. You can still play this deal, but only as practice.")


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


def go_on_with(app: App, game: WaitingGame) -> None:
    """Resume a game or a score pad. One that was put away is thereby brought back."""
    if isinstance(game, SavedGame):
        resume(app, game.slot)
    else:
        app.open(routes.Score(game.pad))


def bring_back(app: App, only: Batch | None = None, then: Action = lambda: None) -> None:
    """Have Continue offer all that was put away, or `only` one batch of it."""

    def done(moved: Moved) -> None:
        then()
        if why := moved.failure or (IN_USE if moved.in_use else None):
            app.push(Dialog(app, Phrase("Put-away games"), Phrase("{cause}.", cause=why)))
        else:
            app.notify(_("They are under Continue again."))

    app.profile.write(model.bring_back_pads_and_tables, only)
    ask_profile(app, lambda db: model.move_saved_games(away=False, only=only), done)


def must_resign(game: SavedGame) -> bool:
    """Whether giving it up is resigning. A host who only watches can still abandon a rated game."""
    return game.match.rated and not game.match.over and bool(game.seats_here)


def ask_to_give_up_first_try(app: App, action: Action, *, rated: bool) -> None:
    """Giving up a daily garden without a result still uses up the first try, so this says so."""
    title, label = (
        (Phrase("Call this game off?"), Phrase("Call it off"))
        if rated
        else (Phrase("Abandon this game?"), Phrase("Abandon"))
    )
    ask_first(app, title, FIRST_TRY_GIVEN_UP, Option("give-up", label, action))


def ask_to_give_up(app: App, game: SavedGame, then: Action, seats: Sequence[int] = ()) -> None:
    """Resign for one of `seats`, by default any of those here, or abandon. `then` follows either."""
    match, abandon = game.match, partial(_change, app, game, _abandon, then)

    def resign(seat: int) -> None:
        def save_resigned(autosaver: Autosaver, match: Match) -> None:
            match.resign(seat)
            autosaver.save(match, awaited=game.hosted and not match.called_off)

        _change(app, game, save_resigned, then)

    tag, would_lose = daily.tag_of(match), match.committed().__contains__
    if match.over:
        text = Phrase("The result stays in your past games, but a guest who lacks it will never get it.")
        ask_first(app, Phrase("Stop waiting?"), text, Option("abandon", Phrase("Stop waiting"), abandon))
    elif tag and not tag.practice and not (match.rated and would_lose(0)):
        ask_to_give_up_first_try(app, partial(resign, 0) if match.rated else abandon, rated=match.rated)
    elif must_resign(game):
        sides = match.view(None).sides
        ask_to_resign(app, match.players, sides, seats or game.seats_here, would_lose, resign)
    else:
        ask_to_abandon(app, abandon)


def ask_to_clear(app: App, pad: ScorePad) -> None:
    def clear() -> None:
        try:
            pads.abandon(app.profile, pad)
        except Refusal as refusal:
            app.push(Dialog(app, Phrase("This game cannot be given up"), refusal.phrase))

    text = Phrase("What is on its score pad is removed for good.")
    ask_first(app, Phrase("Abandon this game?"), text, Option("abandon", Phrase("Abandon"), clear))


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
