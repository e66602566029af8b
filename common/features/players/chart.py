"""A figure from game to game, as a line over labelled levels, with dates beneath."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from common.ui import theme
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import CAPTION, Image, Part, Row, Text
from common.ui.layout import GAP, TIGHT, box

_LEAST_HEIGHT = 96
_FACE, _DOT = 20, 12
_WASH = "#e9e8e3"  # under the line


class Level(NamedTuple):
    """A line across the chart. Its value stands on the left, and any name and picture on the right."""

    value: int
    name: str = ""
    picture: str = ""


class Point(NamedTuple):
    moment: datetime
    value: int
    won: bool | None = None  # if the chart tells wins from losses
    note: str = ""  # for its tip
    name: str = ""  # in place of its date


def draw_result(canvas: Canvas, rect: FRect, *, won: bool) -> None:
    """A win is filled and a loss hollow, so that neither depends on colour."""
    fill, border = (theme.MOSS, theme.MOSS) if won else (theme.LIGHT, theme.SOFT)
    canvas.disc(rect.center, _DOT, fill, border, line=2)


@dataclass
class Chart(Part):
    """The points are evenly spaced. The levels rise, and the first and last are the chart's limits."""

    id: str
    points: Sequence[Point]
    levels: Sequence[Level]
    grow: float = 1

    def width(self, canvas: Canvas) -> float:
        return 0

    def height(self, canvas: Canvas, width: float) -> float:
        return _LEAST_HEIGHT

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        line = Text("0", CAPTION).height(canvas, rect.w)
        left = max(_value(level).width(canvas) for level in self.levels) + GAP
        right = max(_name(level).width(canvas) for level in self.levels) + GAP
        plot = FRect(rect.x + left, rect.y + line / 2, rect.w - left - right, rect.h - 2 * line)
        step = (plot.w - 2 * GAP) / max(len(self.points) - 1, 1)
        start = plot.x + GAP if len(self.points) > 1 else plot.centerx
        places = [(start + index * step, self._y(plot, each.value)) for index, each in enumerate(self.points)]
        if len(places) > 1 and self.points[0].won is None:
            canvas.polygon([*places, (places[-1][0], plot.bottom), (start, plot.bottom)], _WASH)
        for level in self._with_room(plot, max(line, _FACE)):
            y = self._y(plot, level.value)
            canvas.fill(FRect(plot.x, y, plot.w, 1), theme.EDGE if level.name else theme.DEEP)
            _value(level).draw(canvas, FRect(rect.x, y - line / 2, left - GAP, line))
            _name(level).draw(canvas, FRect(plot.right + GAP, y - line / 2, right - GAP, line))
        if places:
            self._draw_dates(canvas, FRect(plot.x, rect.bottom - line, plot.w, line), [x for x, _y in places])
            self._draw_line(canvas, plot, places, step)

    def _y(self, plot: FRect, value: int) -> float:
        low, high = self.levels[0].value, self.levels[-1].value
        return plot.bottom - plot.h * (value - low) / (high - low)

    def _with_room(self, plot: FRect, height: float) -> list[Level]:
        """The levels whose labels do not run into each other. Those with names come first, from the top."""
        shown: list[Level] = []
        for level in sorted(self.levels, key=lambda level: (not level.name, -level.value)):
            if all(abs(self._y(plot, level.value) - self._y(plot, each.value)) >= height for each in shown):
                shown.append(level)
        return shown

    def _draw_dates(self, canvas: Canvas, strip: FRect, across: Sequence[float]) -> None:
        """Under the first game of a day where there is room. A named start and the last day come first."""
        days: dict[str, list[float]] = {}
        for point, x in zip(self.points, across, strict=True):
            days.setdefault(_date(point), []).append(x)
        taken: list[FRect] = []
        for date in sorted(days, key=lambda date: (date != self.points[0].name, -days[date][0])):
            text = Text(date, CAPTION, align="centre", lines=1)
            for x in days[date]:
                place = box((x, strip.centery), text.width(canvas), strip.h).clamp(strip)
                if place.collidelist(taken) < 0:
                    canvas.fill(FRect(x, strip.y - strip.h / 2, 1, strip.h / 2 - 2), theme.SOFT)
                    text.draw(canvas, place)
                    taken.append(place.inflate(6 * GAP, 0))
                    break

    def _draw_line(
        self, canvas: Canvas, plot: FRect, places: Sequence[tuple[float, float]], step: float
    ) -> None:
        for start, end in pairwise(places):
            canvas.line(start, end, theme.INDIGO if self.points[0].won is None else theme.EDGE, 2)
        for index, (point, place) in enumerate(zip(self.points, places, strict=True)):
            key, dot = f"{self.id}:{index}", box(place, _DOT, _DOT)
            if point.won is not None:
                draw_result(canvas, dot, won=point.won)
            elif index == len(places) - 1 or canvas.pointing.hover == key:
                canvas.disc(place, _DOT, theme.VERMILION, theme.LIGHT)
            lane, words = (
                box((place[0], plot.centery), step, plot.h).clip(plot),
                " · ".join(filter(None, [_date(point), point.note, str(point.value)])),
            )
            canvas.add(Target(key, lane, tip=words, role="item", label=words))


def _date(point: Point) -> str:
    return point.name or f"{point.moment.astimezone():%Y-%m-%d}"


def _value(level: Level) -> Part:
    return Text(str(level.value), CAPTION, align="right", lines=1)


def _name(level: Level) -> Part:
    face = Image(level.picture, _FACE) if level.picture else None
    return Row(face, Text(level.name, CAPTION, lines=1), gap=TIGHT, align="middle")
