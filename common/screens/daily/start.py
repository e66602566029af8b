"""Sitting down to a day's deal."""

from common.core.daily import Deal, Tag
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.core.players import told_apart
from common.core.record import Player
from common.screens.dialog import Dialog
from common.screens.open_match import sit_down, take_up
from common.session.names import default_name
from common.storage import daily, people
from common.storage.autosaver import Autosaver
from common.storage.people import Person
from common.storage.slots import Slot
from common.ui.app import App


def begin(app: App, person: Person, deal: Deal, *, practice: bool) -> None:
    """Even without `practice`, the table finds out if another running copy has had the first try."""
    bots = [Player(default_name(0, level), level) for level in deal.setup.opponents]
    players = told_apart([*people.seat([person.player]), *bots])
    sit_down(app, deal.match(players, Tag(deal.day, late=deal.day < daily.today(), practice=practice)))


def resume(app: App, slot: Slot) -> None:
    try:
        take_up(app, *Autosaver.resume(slot))
    except Refusal as refusal:
        app.push(Dialog(app, Phrase("This game cannot be played"), refusal.phrase))
