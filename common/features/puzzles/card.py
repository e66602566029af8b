"""The card that shows the position which is about to be played."""

from pygame import FRect

from common.core.match import Match
from common.features.review.move import draw_picture
from common.table.situation import TableContext
from common.ui import layout, theme
from common.ui.canvas import Canvas
from common.ui.layout import BIG_BUTTON, FILL, LINE, TIGHT

_MARGIN = 14


def draw_card(canvas: Canvas, card: FRect, match: Match, seat: int, title: str, note: str) -> FRect:
    """Draw the position as this seat sees it. Returns the room for the card's buttons."""
    canvas.panel(card)
    room = layout.inset(card, _MARGIN)
    picture, words, buttons = layout.column(room, room.w, FILL, BIG_BUTTON)
    draw_picture(canvas, picture, match.game, match.view(seat), TableContext(match.players))
    canvas.panel(picture.inflate(4, 4), None, theme.EDGE, radius=5, line=2.5)
    heading, line = layout.column(layout.centred(words, height=LINE + 50), LINE + TIGHT, FILL, gap=0)
    canvas.text(title, heading, theme.HEADING, bold=True, align="centre")
    canvas.text(note, line, colour=theme.SOFT, align="centre", valign="top", wrap=True)
    return buttons
