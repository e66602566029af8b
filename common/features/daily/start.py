"""Sitting down to a day's deal."""

from common.core.daily import Deal, Tag
from common.core.players import told_apart
from common.core.record import Player
from common.features.unfinished.page import resume_saved
from common.saves.slots import AWAY, WAITING, Slot
from common.screens.open_match import sit_down
from common.session.names import default_name
from common.storage import away, daily, people
from common.storage.people import Person
from common.ui.app import App


def begin(app: App, person: Person, deal: Deal, *, practice: bool) -> None:
    """Even without `practice`, the table finds out if another running copy has had the first try."""
    bots = [Player(default_name(0, level), level) for level in deal.setup.opponents]
    players = told_apart([*people.seat([person.player]), *bots])
    sit_down(app, deal.match(players, Tag(deal.day, late=deal.day < daily.today(), practice=practice)))


def resume(app: App, slot: Slot) -> None:
    if slot.record.suffix == AWAY:
        away.bring_back(slot.record)
    resume_saved(app, Slot(slot.record.with_suffix(WAITING)))
