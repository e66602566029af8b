"""The button that shows who is playing, and leads to their page."""

from common.i18n import _
from common.profile.people import Person
from common.screens import routes
from common.ui.app import App
from common.ui.kit import Clickable, Image, Part, Row, Sized, Text
from common.ui.layout import TIGHT
from common.ui.portraits import portrait

_WIDTH = 170


def chip(app: App, person: Person) -> Part:
    name = Text(person.label, align="centre", lines=1)
    face = Row(Image(portrait(person.player, 0), 30), name.growing(), gap=TIGHT, align="middle")
    tip, go = _("Your page, and who is playing"), app.link(routes.PlayerPage())
    return Sized(Clickable("players", person.label, go, face, tip=tip, margin=TIGHT), _WIDTH)
