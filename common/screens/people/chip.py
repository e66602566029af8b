"""The button that shows who is playing, and leads to the list of players."""

from pygame import FRect

from common.i18n import _
from common.profile.people import Person
from common.screens import routes
from common.ui import widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import FILL, inset, right, row
from common.ui.portraits import portrait

_WIDTH = 170


def draw_chip(canvas: Canvas, app: App, person: Person, rect: FRect | None = None) -> None:
    """In the header's right corner, unless it is given a place."""
    rect = rect or right(widgets.header_controls(canvas), _WIDTH)
    widgets.button(canvas, "players", rect, "", app.link(routes.Players()), tip=_("Choose who is playing"))
    emblem, name = row(inset(rect, 6, 5), rect.h - 10, FILL, gap=6)
    canvas.image(portrait(person.player, 0), emblem)
    canvas.text(person.label, name, align="centre", elide=True)
