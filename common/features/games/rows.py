"""What the list says of each game."""

from common import catalog
from common.core import daily
from common.core.players import PARTNERS, RIVAL
from common.features.unfinished.model import SavedGame, WaitingGame
from common.i18n import _, ngettext, say
from common.profile.names import shown_name
from common.profile.people import People
from common.profile.results import PastGame
from common.screens.lists import GameRow
from common.screens.stakes import stakes_label
from common.screens.words import kind_label, table_words
from common.session.names import short


def past_row(past: PastGame, people: People) -> GameRow:
    summary, game = past.summary, catalog.load_game(past.game)
    called = [short(shown_name(player)) for player in people.as_now(past.with_former_players().players)]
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
    scores = " : ".join(map(str, summary.scores))
    note = " · ".join(filter(None, notes))
    return GameRow(past.ended, " – ".join(names), note, scores, score_pad=summary.score_pad)


def waiting_row(game: WaitingGame) -> GameRow:
    played = game.match if isinstance(game, SavedGame) else game.pad
    notes = [say(played.game.title), table_words(played.game, played.mode, len(played.players))]
    figure = _("Score pad")
    if isinstance(game, SavedGame):
        notes += [_("Daily garden") if daily.tag_of(game.match) else "", stakes_label(rated=game.match.rated)]
        figure = ngettext("{count} move", "{count} moves", sum(map(len, game.match.steps)))
        if game.match.over:
            figure = _("Finished")
            notes = [say(played.game.title), _("A guest lacks the result")]
    names = ", ".join(short(shown_name(each)) for each in played.players)
    note = " · ".join(filter(None, notes))
    return GameRow(game.saved, names, note, figure, score_pad=not isinstance(game, SavedGame))


def _kind_words(past: PastGame) -> str:
    if past.summary.score_pad:
        return _("Score pad")
    return _("Practice") if past.summary.played_on else kind_label(past.kind)
