"""The people who have a medal, on stone steps. Those who are level share a step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, takewhile

from pygame import FRect

from common.features.standings.model import Place
from common.i18n import _, ngettext
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.kit import LABEL, SUBHEADING, Column, Painted, Panel, Part, Row, Space, Text
from common.ui.layout import GAP, TIGHT, bottom, centred, inset, left, square, top
from common.ui.portraits import draw_portrait

_MEDALS = {1: theme.GOLD, 2: "#cfd3d6", 3: "#d9a27a"}  # by rank
_FROM_THE_LEFT = (2, 1, 3)
_HEIGHTS = {1: 158, 2: 128, 3: 104}
_FACES = {1: 112, 2: 92, 3: 84}
_STEP, _SHARED_STEP = 146, 230  # their widths, where there is room
_MOST_NAMES = 6  # on one step; more people are counted there, and named in the list
_COURSE = 20  # the height of a row of stones
_STONE, _SHADE, _TOP = "#ddd5c2", "#b9ae96", "#f0eadb"


def medal(rank: int, side: float, size: float) -> Part:
    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.disc(rect.center, side, _MEDALS[rank], theme.LIGHT, line=2)
        canvas.text(str(rank), square(rect.center, side - 4), size, bold=True, align="centre")

    return Painted(paint, wide=side, tall=side)


def draw_podium(canvas: Canvas, room: FRect, places: Sequence[Place]) -> None:
    """It stands on the bottom of the room, and has a step only for a rank that somebody holds."""
    winners = takewhile(lambda place: place.has_medal, places)
    by_rank = {rank: list(level) for rank, level in groupby(winners, lambda place: place.rank)}
    steps = [_Step(by_rank[rank]) for rank in _FROM_THE_LEFT if rank in by_rank]
    if not steps:
        return
    podium = Row(*steps, gap=0)
    rect = centred(room, podium.width(canvas))
    base = bottom(rect, 14).inflate(24, 0).move(0, 7)
    canvas.shadow(base, blur=6, alpha=0.6)
    podium.draw(canvas, rect)
    canvas.panel(base, _SHADE, None, radius=5)
    canvas.image("common/ornament-iris", square((base.left + 12, base.top), 64))
    canvas.image("common/ornament-azalea", square((base.right - 12, base.top), 58))


@dataclass
class _Step(Part):
    """One rank: the faces of all who hold it, their names, and the stone under them."""

    level: Sequence[Place]

    def width(self, canvas: Canvas) -> float:
        return _SHARED_STEP if self.level[1:] else _STEP

    def height(self, canvas: Canvas, width: float) -> float:
        return self._parts(width).height(canvas, width)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self._parts(rect.w).draw(canvas, rect)

    def _parts(self, width: float) -> Part:
        first, faces = self.level[0], self.level[:_MOST_NAMES]
        if len(self.level) > _MOST_NAMES:
            names = [Text(_("{count} people are level", count=len(self.level)), LABEL, align="centre")]
        else:
            style = LABEL if self.level[1:] else SUBHEADING
            names = [Text(place.person.label, style, align="centre", lines=1) for place in self.level]
        plate = Panel(Column(*names, gap=0), margin=TIGHT)
        size = min(_FACES[first.rank], (width - GAP) / (0.8 * len(faces) + 0.2))
        return Column(
            Space(),
            Painted(partial(_draw_faces, faces), tall=size),
            Panel(plate, None, None, margin=TIGHT),
            Painted(partial(_draw_stone, first), tall=_HEIGHTS[first.rank]),
            gap=0,
        )


def _draw_faces(level: Sequence[Place], canvas: Canvas, rect: FRect) -> None:
    """Side by side, and overlapping a little."""
    size, rank = rect.h, level[0].rank
    faces = [
        square((rect.centerx + 0.8 * size * (index - (len(level) - 1) / 2), rect.centery), size)
        for index in range(len(level))
    ]
    for place, face in zip(level, faces, strict=True):
        canvas.disc(face.center, size, _MEDALS[rank])
        draw_portrait(canvas, inset(face, 0.07 * size), place.person.player, 0)
    for face in faces if rank == 1 else ():
        canvas.image("common/laurel", square(inset(face, 0.12 * size).topright, 0.4 * size))


def _draw_stone(place: Place, canvas: Canvas, step: FRect) -> None:
    canvas.panel(step, _STONE, _SHADE, radius=4, line=1.5)
    canvas.panel(top(step, 14).inflate(8, 0), _TOP, _SHADE, radius=5, line=1.5)
    wins = Text(ngettext("{count} win", "{count} wins", place.wins), SUBHEADING, align="centre", lines=1)
    face = Column(medal(place.rank, 36, theme.LARGE), wins, gap=0)
    room = inset(step, GAP, 20)
    face.draw(canvas, room)
    for course in range(int((room.h + 14 - face.height(canvas, room.w)) // _COURSE)):
        stones = bottom(inset(step, 1.5, 0), _COURSE).move(0, -6 - course * _COURSE)
        widgets.rule(canvas, stones, _SHADE)
        for share in (0.25, 0.75) if course % 2 else (0.5,):
            canvas.fill(left(stones, 1).move(share * stones.w, 0), _SHADE)
