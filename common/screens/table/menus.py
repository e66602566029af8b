"""Where the live table leads: its pause menu, and the choices on its score sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from common import catalog
from common.core import deal_code
from common.core.errors import Refusal
from common.core.game import AnyGame
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.record import Record
from common.i18n import sentence
from common.plugin.manifest import manifest
from common.screens import routes
from common.screens.dialog import CANCEL, Actions, Dialog, Option, ask_first
from common.screens.table.resigning import ask_to_resign
from common.session.base import Session
from common.session.rematch import switches
from common.ui.app import App, Route
from common.ui.widgets import Action


def pause(app: App, session: Session) -> None:
    """While a rated game lasts, nothing here gives its deal away."""
    if not (authority := session.authority):
        app.open(routes.NetworkPause(session))
    elif session.rated and not session.over:
        note = Phrase("A rated game. You can leave at any time, and it waits under Continue.")
        show_pause_menu(app, session.game, ways_to_give_up(app, session), note, saved=True)
    else:
        options = [
            Option("share", Phrase("Share"), app.link(routes.Share(authority.match, session.seats)), "share")
        ]
        if not session.over:
            options.append(Option("restart", Phrase("Restart"), partial(_ask_restart, app, session), "first"))
        code = deal_code.code_of(authority.match)
        note = Phrase("Deal code {code}: with it, a friend can play this same deal.", code=code)
        show_pause_menu(
            app,
            session.game,
            options + ways_to_give_up(app, session),
            note if code else None,
            saved=bool(authority.autosaver) and not session.over,
        )


def ways_to_give_up(app: App, session: Session) -> list[Option]:
    """Resigning a rated game, or abandoning a casual one that is played at this screen alone."""
    if session.over:
        return []
    if session.rated and session.local:
        sides, resign = session.view(None).sides, partial(_resign, app, session)
        ask = partial(ask_to_resign, app, session.players, sides, session.local, session.would_lose, resign)
        return [Option("resign", Phrase("Resign"), ask, "flag")]
    if session.authority and session.authority.autosaver:
        return [
            Option(
                "abandon",
                Phrase("Abandon"),
                partial(ask_to_abandon, app, partial(abandon, app, session)),
                "trash",
            )
        ]
    return []


def ask_to_abandon(app: App, action: Action) -> None:
    text = Phrase("It can no longer be continued. Once begun, it is kept as a past game with no result.")
    ask_first(app, Phrase("Abandon this game?"), text, Option("abandon", Phrase("Abandon"), action))


def abandon(app: App, session: Session) -> None:
    """Give up a casual game, and leave its table."""
    if (authority := session.authority) and authority.autosaver and not authority.match.over:
        authority.autosaver.abandon(authority.match)
    app.leave()


def _resign(app: App, session: Session, seat: int) -> None:
    try:
        session.resign(seat)
    except Refusal as refusal:
        app.notify(sentence(refusal.phrase))


def show_pause_menu(
    app: App,
    game: AnyGame,
    own: Sequence[Option],
    note: Phrase | None = None,
    leave: Action | None = None,
    *,
    saved: bool = False,
) -> None:
    """What every table offers, around the options of this kind of table."""
    options = [Option("resume", Phrase("Resume"), icon="play")]
    if manifest(game).load_guide:
        options.append(Option("rules", Phrase("Rules"), app.link(routes.Rules(game)), "rules"))
    options += [
        Option("settings", Phrase("Settings"), app.link(routes.Settings()), "settings"),
        *own,
        Option("leave", Phrase("Save and leave"), app.leave, "back")
        if saved
        else _leaving(leave or app.leave),
    ]
    app.push(Actions(app, game.title, options, note))


def same_deal_label(seats: int) -> Phrase:
    return Phrase("The same deal again") if seats == 1 else Phrase("Same deal, seats swapped")


def after_the_game(app: App, session: Session, played: Record | None, leave: Action) -> list[Option]:
    """A guest gets the record, `played`, a moment after the end. What needs it is offered from then on."""
    if proposed := session.acceptance:  # one button that accepts it replaces the two rematches
        options = [Option("rematch", proposed, session.rematch, "play")]
    else:
        same_deal = partial(session.rematch, same_deal=True)
        options = [
            Option("rematch", Phrase("Rematch"), session.rematch, "play"),
            Option("same-deal", same_deal_label(len(session.players)), same_deal, "redo"),
        ]
    if session.link.hosting:
        offer = partial(_offer_switches, app, session)
        options.append(Option("switch", Phrase("Play something else"), offer, "next"))
    if played:
        opening = partial(_opening, app, played)
        options += [
            Option("review", Phrase("Review"), opening(routes.Study), "chart"),
            Option(
                "share", Phrase("Share"), opening(lambda match: routes.Share(match, session.seats)), "share"
            ),
        ]
    return [*options, seeing_the_table(app), _leaving(leave)]


def seeing_the_table(app: App) -> Option:
    """The result's way back to the table that lies under it."""
    return Option("see-table", Phrase("See the table"), app.pop, "eye")


def _opening(app: App, played: Record, route: Callable[[Match], Route]) -> Action:
    return lambda: app.open(route(catalog.open_match(played)))


def _offer_switches(app: App, session: Session) -> None:
    choices = switches(len(session.players)).items()
    options = [
        Option(f"switch:{switch}", title, partial(session.switch, switch)) for switch, title in choices
    ]
    note = Phrase("Everybody stays at the table, and is asked first.")
    app.push(Actions(app, Phrase("Play something else"), [*options, CANCEL], note))


def _leaving(leave: Action) -> Option:
    return Option("leave", Phrase("Leave the table"), leave, "close")


def _ask_restart(app: App, session: Session) -> None:
    def restart() -> None:
        played = session.record()
        assert played
        abandon(app, session)
        match = Match.new(
            session.game, session.mode, played.players, hints=played.hints, open_hands=played.open_hands
        )
        app.open(routes.Play(match))

    text = Phrase("This game is given up, and the same players get a new deal.")
    app.push(Dialog(app, Phrase("Restart?"), text, [Option("restart", Phrase("Restart"), restart), CANCEL]))
