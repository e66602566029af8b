"""Parts for the study table, whose words change with each move while its buttons must stay put."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from pygame import FRect

from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.kit import BODY, Painted, Part, Row, Style, Text
from common.ui.layout import GAP


@dataclass
class Lines(Part):
    """Words that always have the room of `count` lines. If they need more, they shrink a little."""

    words: str
    count: int
    style: Style = BODY
    _: KW_ONLY
    colour: theme.Colour | None = None
    align: Literal["left", "centre"] = "left"
    valign: Literal["top", "middle"] = "middle"

    def width(self, canvas: Canvas) -> float:
        return Text(self.words, self.style).width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.measure("\n" * (self.count - 1), self.style.size).y

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        size, bold, colour = self.style
        canvas.text(
            self.words,
            rect,
            size,
            self.colour or colour,
            bold=bold,
            wrap=True,
            align=self.align,
            valign=self.valign,
        )


class SlimRow(Row):
    """A row of buttons that is only as high as a line of text and a finger need."""

    def height(self, canvas: Canvas, width: float) -> float:
        return max(theme.TARGET + 2, canvas.measure("").y + GAP)


def rank_badge(rank: int, side: float = 28) -> Part:
    def draw(canvas: Canvas, rect: FRect) -> None:
        widgets.number_badge(canvas, rect.center, rank, side, theme.VERMILION)

    return Painted(draw, wide=side)
