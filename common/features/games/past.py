"""The row and the card of a game that is over."""

from functools import partial

from common import catalog
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.players import PARTNERS, RIVAL
from common.core.scorepad import ScorePad
from common.features.games.card import GameCard
from common.features.history import opening
from common.i18n import _, say
from common.profile import games
from common.profile.names import shown_name
from common.profile.people import People
from common.profile.results import PastGame
from common.screens import routes
from common.screens.dialog import Option, ask_first
from common.screens.lists import GameRow
from common.screens.owner import may_manage
from common.screens.words import kind_label, table_words
from common.session.names import short
from common.ui.app import App
from common.ui.kit import Button, Row


def row(past: PastGame, people: People) -> GameRow:
    summary, game = past.summary, catalog.load_game(past.game)
    called = [short(shown_name(player)) for player in people.as_now(past.players)]
    names = [PARTNERS.join(called[seat] for seat in seats) or say(RIVAL) for seats in summary.sides]
    notes = [
        say(game.title),
        _("Daily garden") if summary.daily else table_words(game, past.mode, len(past.players)),
        _kind_words(past),
    ]
    if summary.winners and summary.resigned:
        notes.append(_("{names} resigned", names=", ".join(called[seat] for seat in summary.resigned)))
    if summary.winners and summary.played_to_the_end:
        notes.append(_("won by {names}", names=", ".join(names[side] for side in summary.winners)))
    scores = " : ".join(map(str, summary.standing or summary.scores))
    note = " · ".join(filter(None, notes))
    return GameRow(past.ended, " – ".join(names), note, scores, score_pad=summary.score_pad)


def card(app: App, past: PastGame, played: Match | ScorePad | Phrase) -> GameCard:
    show, delete = partial(opening.show, app, played), _delete_button(app, past)
    if isinstance(played, Phrase):
        return GameCard(played, [Row(delete, equal=True)], show)
    if isinstance(played, ScorePad):
        ways_in = [Button("sheet", _("Score sheet"), show, icon="log", primary=True, default=False)]
    else:
        ways_in = [
            Button("replay", _("Replay"), show, icon="play", primary=True, default=False),
            Button("review", _("Review"), app.link(routes.Review(played)), icon="chart"),
        ]
    sharing = routes.SharePad(played) if isinstance(played, ScorePad) else routes.Share(played)
    share = Button("share", _("Share"), app.link(sharing), icon="share")
    return GameCard(played, [Row(*ways_in, equal=True), Row(share, delete, equal=True)], show)


def ask_to_delete(app: App, past: PastGame) -> None:
    text = Phrase("It is removed for good, and no longer counts in anybody's results or standings.")
    delete = Option("delete", Phrase("Delete"), partial(app.profile.write, games.delete, past.id))
    ask_first(app, Phrase("Delete this game?"), text, delete)


def _kind_words(past: PastGame) -> str:
    if past.summary.score_pad:
        return _("Score pad")
    return _("Practice") if past.summary.played_on else kind_label(past.kind)


def _delete_button(app: App, past: PastGame) -> Button | None:
    if not may_manage(app):
        return None
    if past.kind == "rated":
        return Button("delete", _("Delete"), None, icon="trash", tip=_("A rated result stays for good."))
    return Button("delete", _("Delete"), partial(ask_to_delete, app, past), icon="trash")
