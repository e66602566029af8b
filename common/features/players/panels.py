"""The frames and figures that both halves of a player's page are made of."""

from dataclasses import dataclass

from pygame import FRect

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.kit import CAPTION, HEADING, LABEL, Column, Image, Panel, Part, Row, Space, Text
from common.ui.layout import GAP, TIGHT, left

_MARGIN = GAP + 2
_PICTURE, _ILLUSTRATION = 28, 96


@dataclass
class Leading(Part):
    """Words with a control right after them. Where there is too little room, only the words give way."""

    words: Part
    control: Part | None
    grow: float = 1

    def width(self, canvas: Canvas) -> float:
        return Row(self.words, self.control).width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return Row(self.words.growing(), self.control).height(canvas, width)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        line = Row(self.words.growing(), self.control, align="middle")
        line.draw(canvas, left(rect, min(self.width(canvas), rect.w)))


def section(title: str, *parts: Part | None, subtitle: Part | None = None, aside: Part | None = None) -> Part:
    """A panel with a heading. `aside` stands at the other end of that."""
    head = Row(Column(Text(title, LABEL, lines=1), subtitle, gap=0).growing(), aside, align="middle")
    return Panel(Column(head, *parts, gap=TIGHT), margin=_MARGIN)


def notice(words: str, picture: str = "") -> Part:
    """What a section says while it has nothing to show."""
    above = Image(picture, _ILLUSTRATION) if picture else None
    return Column(Space(), above, Text(words, colour=theme.SOFT, align="centre"), Space(), gap=0).growing()


def figure(label: str, value: str, note: str, picture: str = "") -> Part:
    face = Image(picture, _PICTURE) if picture else None
    middle = Row(
        Space(), face, Text(value, HEADING, colour=theme.INDIGO, lines=1), Space(), gap=TIGHT, align="middle"
    )
    above, below = (Text(words, CAPTION, align="centre", lines=1) for words in (label, note))
    return Column(above, middle, below, gap=0)


def figures(*parts: Part) -> Part:
    return Panel(Row(*parts, equal=True, gap=TIGHT), margin=TIGHT + 2)
