"""Asking the host whether a new guest is the listed person of the same name."""

from functools import partial

from common.core.phrase import Phrase
from common.core.record import Player
from common.net.host import Host
from common.profile import merging
from common.screens.dialog import Dialog, Option
from common.session.link import Link
from common.session.names import short
from common.ui.app import App


def ask_about_newcomer(app: App, link: Link, guest: Player) -> None:
    """Unless the host says that they are the same, the guest stays a person of their own."""
    people = app.profile.people
    listed = people.named(guest.name)
    if not isinstance(link, Host) or not guest.id or not listed:
        return
    if any(people.get(each.id) == listed for each in link.players):  # nobody has two seats
        return
    text = Phrase(
        "A guest has joined as {name}, who is already on the list of players. "
        "If they are the same person, this game counts for them, as will others from that device.",
        name=short(listed.name, 24),
    )
    same = partial(app.profile.write, merging.merge, guest.id, listed.id)
    options = [Option("same", Phrase("The same person"), same), Option("other", Phrase("Somebody else"))]
    dialog = Dialog(app, Phrase("The same {name}?", name=short(listed.name, 14)), text, options)
    dialog.controls.focus_on("other")  # it may open under a finger that is pressing Enter
    app.push(dialog)
    app.call_player()
