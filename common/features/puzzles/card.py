"""The card that shows the position which is about to be played."""

from pygame import FRect

from common.core.match import Match
from common.features.review.pictures import draw_frame, draw_picture
from common.table.situation import TableContext
from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.kit import HEADING, Column, Painted, Panel, Part, Space, Text


def position_card(match: Match, seat: int, title: str, note: str, buttons: Part) -> Part:
    """The position as this seat sees it, with a few words and the buttons below."""

    def draw_position(canvas: Canvas, rect: FRect) -> None:
        draw_picture(canvas, rect, match.game, match.view(seat), TableContext(match.players))
        draw_frame(canvas, rect)

    return Panel(
        Column(
            Painted(draw_position, shape=1),
            Space(),
            Text(title, HEADING, align="centre"),
            Text(note, colour=theme.SOFT, align="centre"),
            Space(),
            buttons,
        )
    )
