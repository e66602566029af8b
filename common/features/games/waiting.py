"""The row and the card of an unfinished game or score pad."""

from functools import partial

from common.core import daily
from common.features.games.card import GameCard
from common.features.unfinished import actions
from common.features.unfinished.model import SavedGame, WaitingGame
from common.i18n import _, ngettext, say
from common.profile.names import shown_name
from common.screens.lists import GameRow
from common.screens.stakes import stakes_label
from common.screens.words import table_words
from common.session.names import short
from common.ui.app import App
from common.ui.kit import Button
from common.ui.widgets import Action


def row(game: WaitingGame) -> GameRow:
    played = game.match if isinstance(game, SavedGame) else game.pad
    notes = [say(played.game.title), table_words(played.game, played.mode, len(played.players))]
    figure = _("Score pad")
    if isinstance(game, SavedGame):
        notes += [_("Daily garden") if daily.tag_of(game.match) else "", stakes_label(rated=game.match.rated)]
        figure = ngettext("{count} move", "{count} moves", sum(map(len, game.match.steps)))
    names = ", ".join(short(shown_name(each)) for each in played.players)
    note = " · ".join(filter(None, notes))
    return GameRow(game.saved, names, note, figure, score_pad=not isinstance(game, SavedGame))


def card(app: App, game: WaitingGame, given_up: Action, *, may_give_up: bool) -> GameCard:
    resume = partial(actions.go_on_with, app, game)
    if isinstance(game, SavedGame):
        hosted, resigning = game.hosted, actions.must_resign(game)
        give_up = partial(actions.ask_to_give_up, app, game, given_up)
    else:
        hosted, resigning, give_up = False, False, partial(actions.ask_to_clear, app, game.pad)
    icon, label = ("network", _("Host it again")) if hosted else ("play", _("Continue"))
    buttons = [Button("continue", label, resume, icon=icon, primary=True, default=False)]
    if may_give_up:
        icon, label = ("flag", _("Resign")) if resigning else ("trash", _("Abandon"))
        buttons.append(Button("abandon", label, give_up, icon=icon))
    return GameCard(game.match if isinstance(game, SavedGame) else game.pad, buttons, resume, finished=False)
