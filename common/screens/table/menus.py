"""Where the live table leads: its pause menu, and the choices on its score sheet."""

import contextlib
from collections.abc import Sequence
from functools import partial

from common import catalog
from common.core import deal_code
from common.core.game import AnyGame
from common.core.match import Match
from common.core.phrase import Phrase
from common.plugin.manifest import manifest
from common.screens import routes
from common.screens.dialog import CANCEL, Actions, Dialog, Option
from common.session.base import Session
from common.session.rematch import switches
from common.ui.app import App
from common.ui.widgets import Action


def pause(app: App, session: Session) -> None:
    if not (authority := session.authority):
        app.open(routes.NetworkPause(session))
        return
    options = [
        Option(Phrase("Share"), app.link(routes.Share(authority.match, session.local)), "share"),
        Option(Phrase("Restart"), partial(_ask_restart, app, session), "first"),
    ]
    if authority.autosaver and not authority.match.finished:
        options.append(Option(Phrase("Abandon"), app.link(routes.Abandon(session)), "trash"))
    code = deal_code.code_of(authority.match)
    note = Phrase("Deal code {code}: with it, a friend can play this same deal.", code=code) if code else None
    show_pause_menu(app, session.game, options, note)


def show_pause_menu(app: App, game: AnyGame, own: Sequence[Option], note: Phrase | None = None) -> None:
    """What every table offers, around the options of this kind of table."""
    options = [Option(Phrase("Resume"), icon="play")]
    if manifest(game).load_guide:
        options.append(Option(Phrase("Rules"), app.link(routes.Rules(game)), "rules"))
    options += [
        Option(Phrase("Settings"), app.link(routes.Settings()), "settings"),
        *own,
        _leaving(app.leave),
    ]
    app.push(Actions(app, game.title, options, note))


def same_deal_label(seats: int) -> Phrase:
    return Phrase("The same deal again") if seats == 1 else Phrase("Same deal, seats swapped")


def after_the_game(app: App, session: Session, count_again: Action, leave: Action) -> list[Option]:
    options = [
        Option(Phrase("Rematch"), session.rematch, "play"),
        Option(same_deal_label(len(session.players)), partial(session.rematch, same_deal=True), "redo"),
        Option(Phrase("Watch the count again"), count_again, "first"),
        Option(Phrase("See the table"), app.pop, "eye"),
    ]
    if session.link.hosting:
        options.insert(
            2, Option(Phrase("Play something else"), partial(_offer_switches, app, session), "next")
        )
    if record := session.record():
        match = catalog.open_match(record)
        options += [
            Option(Phrase("Review the moves"), app.link(routes.Review(match)), "chart"),
            Option(Phrase("Watch a replay"), app.link(routes.Replay(match)), "history"),
            Option(Phrase("Share"), app.link(routes.Share(match, session.local)), "share"),
        ]
    return [*options, _leaving(leave)]


def with_proposal(session: Session, options: Sequence[Option]) -> Sequence[Option]:
    """Either rematch of `after_the_game` would agree to a proposed game, so one button says that instead."""
    label = session.acceptance
    return [Option(label, session.rematch, "play"), *options[2:]] if label else options


def _offer_switches(app: App, session: Session) -> None:
    choices = switches(len(session.players)).items()
    options = [Option(title, partial(session.switch, switch)) for switch, title in choices]
    note = Phrase("Everybody stays at the table, and is asked first.")
    app.push(Actions(app, Phrase("Play something else"), [*options, CANCEL], note))


def _leaving(leave: Action) -> Option:
    return Option(Phrase("Leave the table"), leave, "close")


def _ask_restart(app: App, session: Session) -> None:
    def restart() -> None:
        if session.authority and session.authority.autosaver:
            with contextlib.suppress(OSError):  # then it only stays among the unfinished games
                session.authority.autosaver.abandon()
        played = session.record()
        app.leave()
        app.open(routes.Play(Match.new(session.game, session.mode, (played or session).players)))

    text = Phrase("This game is given up, and the same players get a new deal.")
    app.push(Dialog(app, Phrase("Restart?"), text, [Option(Phrase("Restart"), restart), CANCEL]))
