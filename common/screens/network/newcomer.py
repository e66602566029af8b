"""Asking the host whether a new guest is a listed person of the same name."""

from functools import partial

from common.core.phrase import Phrase
from common.core.record import Player
from common.net.host import Host
from common.profile import merging
from common.profile.people import Person
from common.screens.people.namesakes import NamesakeQuestion
from common.session.link import Link
from common.session.names import short
from common.ui.app import App


def ask_about_newcomer(app: App, link: Link, guest: Player) -> None:
    """Unless the host says that they are the same, the guest stays a person of their own."""
    people = app.profile.people
    if not isinstance(link, Host) or not guest.id:
        return
    seated = [people.get(each.id) for each in link.players]  # nobody has two seats
    if not (namesakes := [each for each in people.namesakes(guest.name) if each not in seated]):
        return
    text = Phrase(
        "A guest has joined as {name}, who is already on the list of players. "
        "If they are the same person, this game counts for them, as will others from that device.",
        name=short(guest.name, 24),
    )
    same = partial(_merge, app, guest.id)
    app.push(NamesakeQuestion(app, namesakes, same, lambda: None, text=text, may_cancel=False))
    app.call_player()


def _merge(app: App, guest_id: str, listed: Person) -> None:
    app.profile.write(merging.merge, guest_id, listed.id)
