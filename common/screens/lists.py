"""What the lists of games share: the lists, their rows, and what stands in place of an empty one."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from datetime import datetime

from pygame import FRect

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.kit import (
    CAPTION,
    LABEL,
    SUBHEADING,
    Column,
    Icon,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Space,
    Text,
    in_the_middle,
)
from common.ui.layout import GAP, TIGHT, WIDE, centred, inset
from common.ui.scroll import Scroll
from common.ui.widgets import Action

_DATE_WIDTH, _NOTICE_WIDTH = 88, 560


@dataclass
class GameRow(Part):
    """When, who and what, and a figure."""

    moment: datetime
    title: str
    note: str
    figure: str
    _: KW_ONLY
    score_pad: bool = False

    @property
    def label(self) -> str:
        when = f"{self.moment.astimezone():%Y-%m-%d %H:%M}"
        return ", ".join(filter(None, [when, self.title, self.note, self.figure]))

    def width(self, canvas: Canvas) -> float:
        return self._line().width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._line().height(canvas, width) + 2 * TIGHT

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self._line().draw(canvas, inset(rect, GAP + TIGHT, 0))

    def _line(self) -> Part:
        local = self.moment.astimezone()
        when = Column(Text(f"{local:%Y-%m-%d}", lines=1), Text(f"{local:%H:%M}", CAPTION, lines=1), gap=0)
        mark = Icon("box", theme.INDIGO) if self.score_pad else None
        heading = Row(mark, Text(self.title, LABEL, lines=1).growing(), gap=TIGHT)
        words = Column(heading, Text(self.note, CAPTION, lines=1), gap=0)
        figure = Text(self.figure, SUBHEADING, align="right", lines=1)
        return Row(Sized(when, _DATE_WIDTH), words.growing(), figure, gap=GAP + TIGHT, align="middle")


@dataclass
class GameList(Part):
    """Rows to choose from. `row` gives None for one that has not been read yet."""

    chooser: Chooser
    label: str
    count: int
    row: Callable[[int], GameRow | None]
    enter: Action | None
    grow: float = 1

    def width(self, canvas: Canvas) -> float:
        return 0

    def height(self, canvas: Canvas, width: float) -> float:
        return 0

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        def row_label(index: int) -> str:
            return row.label if (row := self.row(index)) else ""

        lines = self.chooser.rows(canvas, rect, self.count, self.enter, label=self.label, row_label=row_label)
        for index, line in lines:
            if row := self.row(index):
                row.draw(canvas, line)


@dataclass
class Scrolling(Part):
    """Lines of one height, of which only those in view are built. There is at least one."""

    id: str
    scroll: Scroll
    count: int
    line: Callable[[int], Part]
    head: Part | None = None  # it stands above them, and is as wide as they are
    grow: float = 1

    def width(self, canvas: Canvas) -> float:
        return self.line(0).width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return Column(self.head, self.line(0), gap=TIGHT).height(canvas, width) + TIGHT

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        *above, body = Column(self.head, Space(), gap=TIGHT).places(canvas, rect)
        height = self.line(0).height(canvas, rect.w) + TIGHT
        if self.count * height > body.h:
            height = body.h / max(body.h // height, 1) - 1e-3
        lines = self.scroll.rows(canvas, self.id, body, self.count, height)
        if self.head:
            self.head.draw(canvas, FRect(above[0].topleft, (lines[0][1].w, above[0].h)))
        for index, place in lines:
            self.line(index).draw(canvas, inset(place, 0, TIGHT / 2))


def nothing(words: str) -> Part:
    bough = Painted(lambda canvas, rect: canvas.image("common/bough", centred(rect, 300)), tall=200)
    notice = Text(words, SUBHEADING._replace(bold=False), colour=theme.SOFT, align="centre")
    return Panel(Column(Space(), bough, in_the_middle(notice, _NOTICE_WIDTH), Space(), gap=WIDE)).growing()
