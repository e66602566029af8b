"""One player's expected lead through a game, with a bar under each turn for what it lost."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from common.features.review.judging import Verdict
from common.features.review.turns import Turn
from common.i18n import _, say
from common.table.shading import lost
from common.ui import layout, theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Drag, Target
from common.ui.kit import LABEL, Column, Sized, Space, Text
from common.ui.layout import FILL, GAP, TIGHT, box

_AHEAD, _BEHIND = "#dde8bf", "#f3d5c6"
_DROP, _DRIFT = (theme.VERMILION, 3), (theme.INDIGO, 2)  # colour and width
_TRIED = ("#a86a00", 3.5)
_ROOMY = 230  # the least height that has room for the bars' caption
_LOW = 170  # a graph that is lower has no bars, since the drops of its line show the same
_BARS, _LOW_BARS = 46, 30  # their height, with and without it
_FIGURE = 16  # the least distance between two figures of the axis
_AXIS = 36  # room for the figures on the left
_LEAD_STEP = 5  # the scale grows by this many points
_LEAST_LOSS_SCALE = 5


class Branch(NamedTuple):
    """The player's turns in a line that is being tried."""

    start: int  # the place of the first among the game's turns
    turns: Sequence[Turn]
    result: float | None


class OtherGame(NamedTuple):
    """The same seat's turns in another game of the deal."""

    turns: Sequence[Turn]
    result: float | None
    colour: theme.Colour


@dataclass(frozen=True)
class Graph:
    turns: Sequence[Turn]
    verdicts: Mapping[Turn, Verdict]
    result: float | None  # the final lead, if the game is over
    marked: Sequence[Turn]  # the costliest, worst first
    selected: Turn | None
    select: Callable[[Turn], object]
    line: Branch | None = None
    others: Sequence[OtherGame] = ()

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        room = layout.inset(rect, 10, GAP)
        roomy = rect.h >= _ROOMY  # otherwise the legend's colour has to explain the bars
        bars_height = _BARS if roomy else _LOW_BARS if rect.h >= _LOW else 0
        parts = Column(
            Text(_("Expected lead"), LABEL, colour=theme.SOFT),
            Space(),
            Text(_("Points lost by each move"), LABEL, colour=theme.SOFT) if roomy else Space(grow=0),
            Sized(Space(), tall=bars_height),
        )
        parts.draw(canvas, room)
        lead, plot, _caption, bars = parts.places(canvas, room)
        strokes = [(_("Luck, rivals"), 5, _DRIFT), (_("Slips"), 0, _DROP)]
        tried = [(_("What if?"), 5, _TRIED), (_("Played"), 5, _DRIFT)]
        _draw_legend(canvas, lead.right, lead.centery, tried if self.line else strokes)
        plot, bars = (layout.row(each, _AXIS, FILL, TIGHT, gap=0)[1] for each in (plot, bars))
        self._draw_lead(canvas, plot)
        if bars_height:
            self._draw_losses(canvas, bars)
        if self.turns:
            self._declare(canvas, plot.union(bars))

    def _x(self, area: FRect, index: float) -> float:
        """The result has a place of its own after the last move."""
        runs = [Branch(0, self.turns, self.result), *filter(None, [self.line])]
        runs += [Branch(0, each.turns, each.result) for each in self.others]
        places = max(run.start + len(run.turns) + (run.result is not None) for run in runs)
        return area.x + area.w * (index + 0.5) / max(places, 1)

    def _leads(self, run: Branch) -> list[tuple[int, float]]:
        """The lead before and after each judged turn, and then the result, each with its place."""
        judged = [
            (i, self.verdicts[each]) for i, each in enumerate(run.turns, run.start) if each in self.verdicts
        ]
        leads = [(i, lead) for i, verdict in judged for lead in (verdict.lead + verdict.loss, verdict.lead)]
        if run.result is not None and len(judged) == len(run.turns):
            leads.append((run.start + len(run.turns), run.result))
        return leads

    def _draw_lead(self, canvas: Canvas, plot: FRect) -> None:
        leads = self._leads(Branch(0, self.turns, self.result))
        tried = self._leads(self.line) if self.line else []
        # Only the lead after each turn of another game, since its drops would crowd the graph.
        others = [dict(self._leads(Branch(0, each.turns, each.result))) for each in self.others]
        beside = [lead for each in others for lead in each.values()]
        top, bottom = _scale([*(lead for _place, lead in (*leads, *tried)), *beside])

        def y(lead: float) -> float:
            return plot.y + plot.h * (top - lead) / (top - bottom)

        points, branch = ([Vector2(self._x(plot, i), y(lead)) for i, lead in each] for each in (leads, tried))
        _shade(canvas, points, y(0))
        for lead in (top, 0, bottom):
            canvas.fill(FRect(plot.x, y(lead), plot.w, 1), theme.DEEP if lead else theme.SOFT)
            if not lead or abs(y(lead) - y(0)) >= _FIGURE * canvas.text_scale:
                _figure(canvas, plot, y(lead), f"{lead:+}".replace("-", "−") if lead else "0")
        if self.selected in self.turns:
            x = self._x(plot, self.turns.index(self.selected))
            canvas.fill(FRect(x - 1, plot.y, 2, plot.h), theme.GOLD)
        for other, after in zip(self.others, others, strict=True):
            corners = [Vector2(self._x(plot, i), y(lead)) for i, lead in after.items()]
            for start, end in pairwise(corners):
                canvas.line(start, end, other.colour, 1.5)
        for start, end in pairwise(points):
            # What a move threw away is a sheer drop. The slopes between are luck and the others' play.
            canvas.line(start, end, *(_DROP if start.x == end.x else _DRIFT))
        if len(points) > 2 * len(self.turns):
            canvas.disc(points[-1], 9, theme.INDIGO, theme.WHITE)
        for rank, each in reversed(list(enumerate(self.marked, 1))):  # the worst lies on top
            foot = (self._x(plot, self.turns.index(each)), y(self.verdicts[each].lead))
            widgets.number_badge(canvas, foot, rank, 17, theme.VERMILION)
        for start, end in pairwise(branch):
            canvas.line(start, end, *_TRIED)
        if branch:
            canvas.disc(branch[-1], 11, _TRIED[0], theme.WHITE)

    def _draw_losses(self, canvas: Canvas, bars: FRect) -> None:
        losses = {each: self.verdicts[each].loss for each in self.turns if each in self.verdicts}
        scale = math.ceil(max([_LEAST_LOSS_SCALE, *losses.values()]))
        pitch = self._x(bars, 1) - self._x(bars, 0)
        _figure(canvas, bars, bars.y + 7, str(scale))
        _figure(canvas, bars, bars.bottom - 4, "0")
        for index, each in enumerate(self.turns):
            column = box((self._x(bars, index), bars.centery), min(pitch, 24), bars.h)
            if each == self.selected:
                canvas.fill(column.inflate(2, 6), theme.GLOW)
            height = max(2, bars.h * losses.get(each, 0) / scale)
            colour = theme.VERMILION if each in self.marked else theme.SOFT if each in losses else theme.DEEP
            canvas.fill(
                FRect(column.x + column.w * 0.15, bars.bottom - height, column.w * 0.7, height), colour
            )

    def _declare(self, canvas: Canvas, area: FRect) -> None:
        """One target for all the moves: each bar alone would be too narrow to hit."""
        pointer, last = canvas.pointing, len(self.turns) - 1

        def nearest(position: Vector2) -> Turn:
            return self.turns[min(range(last + 1), key=lambda i: abs(self._x(area, i) - position.x))]

        def slide(position: Vector2) -> None:
            self.select(nearest(position))

        def step(key: str) -> bool:
            now = self.turns.index(self.selected) if self.selected in self.turns else 0
            goals = {"left": max(now - 1, 0), "right": min(now + 1, last), "home": 0, "end": last}
            if key in goals:
                self.select(self.turns[goals[key]])
            return key in goals

        tip = _("← and → step through the moves")
        if not pointer.keyboard and pointer.position is not None:
            each = nearest(pointer.position)
            tip = say(each.name)
            if verdict := self.verdicts.get(each):
                tip = f"{tip}: {lost(verdict.loss)}"
        canvas.add(
            Target(
                "graph",
                area.inflate(8, 8),
                tip=tip,
                role="slider",
                label=_("Points lost by each move"),
                value=say(self.selected.name) if self.selected else "",
                on_click=slide,
                drag=Drag(slide, slide, lambda: None, slide),
                on_key=step,
            )
        )


def _draw_legend(
    canvas: Canvas,
    right: float,
    middle: float,
    strokes: Sequence[tuple[str, int, tuple[theme.Colour, float]]],
) -> None:
    """A stroke of each kind, told apart by slope as well as colour."""
    for words, slant, stroke in strokes:
        label = FRect(right - 90, middle - 10, 90, 20)
        x = canvas.text(words, label, theme.SMALL, theme.SOFT, align="right").x - 6 - slant
        canvas.line((x - slant, middle + 6), (x + slant, middle - 6), *stroke)
        right = x - slant - 10


def _scale(leads: Sequence[float]) -> tuple[int, int]:
    """The top and the bottom. Each is far enough from 0 for their figures to stand apart."""
    above, below = max([1, *leads]), -min([-1, *leads])
    top, depth = (math.ceil(max(reach, (above + below) / 3) / _LEAD_STEP) for reach in (above, below))
    return top * _LEAD_STEP, -depth * _LEAD_STEP


def _figure(canvas: Canvas, area: FRect, y: float, text: str) -> None:
    canvas.text(text, FRect(area.x - _AXIS - 4, y - 9, _AXIS, 18), theme.SMALL, theme.SOFT, align="right")


def _shade(canvas: Canvas, points: Sequence[Vector2], level: float) -> None:
    """Colour the ground between the line and 0: green where ahead, red where behind."""
    for start, end in pairwise(points):
        corners = [start, end]
        if (start.y - level) * (end.y - level) < 0:
            corners.insert(1, start.lerp(end, (level - start.y) / (end.y - start.y)))
        for left, right in pairwise(corners):
            shape = [left, right, Vector2(right.x, level), Vector2(left.x, level)]
            colour = _AHEAD if left.y + right.y < 2 * level else _BEHIND
            canvas.polygon(shape, colour, smooth=False)
