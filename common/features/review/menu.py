"""What else can be done with a game that is on the study table."""

from functools import partial

from common.core import deal_code
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.share.panel import share
from common.screens.dialog import Actions, Option
from common.screens.open_match import play_same_deal
from common.screens.table.menus import same_deal_label
from common.ui.app import App
from common.ui.widgets import Action

LEAVE = Phrase("Close the study table")


def onward(app: App, match: Match, step: int, viewpoint: str | None) -> list[Option]:
    return [
        Option("same-deal", same_deal_label(len(match.players)), partial(play_same_deal, app, match), "redo"),
        Option("share", Phrase("Share"), partial(share, app, match, step, viewpoint), "share"),
    ]


def open_menu(app: App, match: Match, others: list[Option], play_on: Action | None, count: Action) -> None:
    """A game that has ended here cannot be played on, but can be counted again."""
    options = [Option("resume", Phrase("Resume"), icon="play")]
    if play_on:
        options.append(Option("play-on", Phrase("Play on from here"), play_on, "person"))
    else:
        options.append(Option("count-again", Phrase("Watch the count again"), count, "first"))
    options += [*others, Option("leave", LEAVE, app.leave, "close")]
    code = deal_code.code_of(match)
    app.push(
        Actions(app, match.game.title, options, Phrase("Deal code: {code}", code=code) if code else None)
    )
