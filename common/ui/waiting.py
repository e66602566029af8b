"""What the window shows while the profile keeps a screen waiting."""

from functools import partial

from common.core.phrase import Phrase
from common.i18n import _
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.kit import SUBHEADING, Column, Painted, Text, draw_sheet
from common.ui.layout import WIDE


def draw_waiting(canvas: Canvas, imported: float | None, trouble: Phrase | str | None) -> None:
    """`imported` is the share done of an import."""
    if imported is None:
        title, bar = _("Reading your profile…"), None
        detail = _("It has to wait: {cause}.", cause=trouble) if trouble else ""
    else:
        title = _("Moving your games to the new profile…")
        detail = _("This happens only once, and the old files are kept.")
        bar = Painted(partial(widgets.progress_bar, share=imported), tall=16)
    widgets.faint_landscape(canvas)
    note = Text(detail, colour=theme.SOFT, align="centre") if detail else None
    draw_sheet(canvas, "", Column(Text(title, SUBHEADING, align="centre"), note, bar, gap=WIDE))
