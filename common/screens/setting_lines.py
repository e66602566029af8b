"""A page of settings: on each line a name, a note, and its controls."""

from collections.abc import Sequence

from common.i18n import _
from common.screens import routes
from common.screens.owner import may_manage
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    SUBHEADING,
    Button,
    Column,
    Panel,
    Part,
    Row,
    Rule,
    Sized,
    Space,
    Text,
    draw_page,
)
from common.ui.layout import MARGIN, TIGHT, WIDE
from common.ui.widgets import Action

_WIDTH, _CONTROLS = 880, 430


def line(label: str, note: str, *controls: Part) -> Part:
    words = Column(Text(label, SUBHEADING), Text(note, CAPTION) if note else None, gap=0)
    beside = Sized(Row(*controls, gap=TIGHT, equal=True), _CONTROLS)
    return Row(words.growing(), beside, gap=MARGIN, align="middle")


def backup_line(app: App) -> Part:
    return line(
        _("Your games and players"),
        _("One file, to keep or to take to another computer."),
        Button("back-up", _("Back up"), app.link(routes.BackUp()), icon="share"),
        Button("restore", _("Restore"), app.link(routes.Restore()), icon="history"),
    )


def quit_button(app: App) -> Part | None:
    """A guest at a shared computer has none."""
    leave = Button("quit", _("Quit Spring Table"), app.link(routes.Quit()), icon="close")
    return leave if may_manage(app) else None


def draw_lines(
    canvas: Canvas,
    title: str,
    back: Action,
    lines: Sequence[Part],
    *,
    tabs: Part | None = None,
    corner: Part | None = None,
) -> None:
    ruled = [part for each in lines for part in (Rule(), each)][1:]
    body = Column(tabs, Panel(Column(*ruled, gap=WIDE - TIGHT)), Space())
    draw_page(canvas, title, back, body.growing(), _WIDTH, corner=corner)
