"""Where a screen's parts go: on a sheet of paper over another screen, or on a whole page."""

from pygame import FRect

from common.ui import widgets
from common.ui.canvas import Canvas
from common.ui.kit.content import Text
from common.ui.kit.layout import Column, Part, Row, Space
from common.ui.kit.styles import HEADING
from common.ui.layout import GAP, MARGIN, WIDE, centred, inset
from common.ui.widgets import Action

NARROW_SHEET, MEDIUM_SHEET, WIDE_SHEET = 400, 560, 820  # widths for regular text
LONE_BUTTON = 220  # the width of a sheet's only button
_SIDE_MARGIN = 28


def sheet_rect(canvas: Canvas, title: str, body: Part, width: float = MEDIUM_SHEET) -> FRect:
    """Where `draw_sheet` puts the paper: in the middle, as high as its content, and within the screen."""
    room = centred(inset(canvas.rect, GAP), width * canvas.text_scale)
    return centred(room, height=_titled(title, body).height(canvas, room.w - 2 * _SIDE_MARGIN) + 2 * MARGIN)


def draw_sheet(
    canvas: Canvas, title: str, body: Part, width: float = MEDIUM_SHEET, *, shift: float = 0
) -> None:
    """The paper of an overlay, with a heading unless `title` is empty. `shift` moves it down."""
    rect = sheet_rect(canvas, title, body, width).move(0, shift)
    widgets.paper(canvas, rect)
    _titled(title, body).draw(canvas, inset(rect, _SIDE_MARGIN, MARGIN))


def draw_page(
    canvas: Canvas, title: str, back: Action, body: Part, width: float = 976, *, corner: Part | None = None
) -> None:
    """A whole screen with a title and a way back. A body that grows fills it, and any other is centred.

    `corner` stands at the right end of the header.
    """
    room = widgets.page(canvas, title, back, width * canvas.text_scale)
    Row(Space(), corner).draw(canvas, widgets.header_controls(canvas))
    body.draw(canvas, room if body.grow else centred(room, height=body.height(canvas, room.w)))


def _titled(title: str, body: Part) -> Part:
    return Column(Text(title, HEADING, align="centre", lines=2) if title else None, body.growing(), gap=WIDE)
