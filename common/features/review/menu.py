"""What else can be done with a game that is on the study table."""

from dataclasses import replace
from functools import partial

from common.core import deal_code
from common.core.budget import LEVELS
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES
from common.core.record import Player
from common.features.share.panel import share
from common.screens.dialog import CANCEL, Actions, Dialog, Option
from common.screens.open_match import play_on, play_same_deal
from common.screens.table.menus import same_deal_label
from common.session.names import default_name
from common.ui.app import App
from common.ui.widgets import Action

LEAVE = Phrase("Close the study table")


def onward(app: App, match: Match, step: int, viewpoint: str | None, first: Match) -> list[Option]:
    """Where several games are compared, the deal is played again by the players of the `first`."""
    return [
        Option("same-deal", same_deal_label(len(match.players)), partial(play_same_deal, app, first), "redo"),
        Option("share", Phrase("Share"), partial(share, app, match, step, viewpoint), "share"),
    ]


def open_menu(app: App, match: Match, others: list[Option], practice: Action | None, count: Action) -> None:
    """A game that has ended here cannot be played on, but can be counted again."""
    options = [Option("resume", Phrase("Resume"), icon="play")]
    if practice:
        options.append(Option("play-on", Phrase("Play on from here"), practice, "person"))
    else:
        options.append(Option("count-again", Phrase("Watch the count again"), count, "first"))
    options += [*others, Option("leave", LEAVE, app.leave, "close")]
    code = deal_code.code_of(match)
    app.push(
        Actions(app, match.game.title, options, Phrase("Deal code: {code}", code=code) if code else None)
    )


def practise(app: App, match: Match, step: int, seat: int) -> None:
    """Play on from a step with a person in this seat. Crane can stand in for any other people."""

    def begin(stand_in: str | None) -> None:
        def seated(place: int, player: Player) -> Player:
            if place == seat:
                return replace(player, bot=None)
            if player.bot:  # a record may name another program's bot
                return replace(player, bot=player.bot if player.bot in LEVELS else "master")
            return Player(default_name(place, stand_in), stand_in) if stand_in else player

        players = tuple(seated(place, each) for place, each in enumerate(match.players))
        play_on(app, Match(match.game, replace(match.record(), players=players)), step)

    if all(player.bot for other, player in enumerate(match.players) if other != seat):
        begin(None)
        return
    options = [
        Option("master", BOT_NAMES["master"], partial(begin, "master")),
        Option("people", Phrase("People"), partial(begin, None)),
        CANCEL,
    ]
    question = Phrase("Who plays for the other people? This practice game will count for nobody.")
    app.push(Dialog(app, Phrase("Play on from here"), question, options))
