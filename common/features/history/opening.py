"""Opening a past game: on the study table, or as the sheet of one that was scored on the pad."""

from common import catalog
from common.core.errors import Refusal
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.record import Record
from common.core.scorepad import ScorePad
from common.features.history.pad_sheet import PadSheet
from common.screens import routes
from common.screens.dialog import Dialog
from common.ui.app import App


def replayed(content: Record | ScorePad | Phrase) -> Match | ScorePad | Phrase:
    """A record as a match. A phrase says what is wrong with the game."""
    try:
        return catalog.open_match(content) if isinstance(content, Record) else content
    except Refusal as refusal:
        return refusal.phrase


def show(app: App, played: Match | ScorePad | Phrase, seat: int | None = None) -> None:
    if isinstance(played, ScorePad):
        app.push(PadSheet(app, played))
    elif isinstance(played, Match):
        app.open(routes.Study(played, seat))
    else:
        app.push(Dialog(app, Phrase("This game cannot be opened"), played))
