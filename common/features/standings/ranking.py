"""The whole list of the standings, under its column heads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from common.core.game import AnyGame
from common.features.standings.model import Place
from common.features.standings.podium import medal
from common.i18n import _, say
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.kit import (
    BODY,
    CAPTION,
    LABEL,
    SUBHEADING,
    Column,
    Painted,
    Part,
    Row,
    Rule,
    Sized,
    Space,
    Text,
    Unspoken,
)
from common.ui.layout import GAP, TIGHT, bottom, inset, left, square
from common.ui.portraits import draw_portrait
from common.ui.scroll import Scroll

_RANK, _FIGURE, _BEST, _LONE_BEST = 36, 44, 63, 96  # the widths of the columns, for regular text
_EMBLEM = 30


@dataclass
class Ranking(Part):
    """It scrolls, and builds only the lines that are in view."""

    places: Sequence[Place]
    games: Sequence[AnyGame]
    scroll: Scroll
    open_page: Callable[[str], object]  # given a person's id
    grow: float = 1

    def width(self, canvas: Canvas) -> float:
        return self._head().width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._head().height(canvas, width) + self._line_height(canvas, width)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        head = self._head()
        above, body = Column(head, Space(), gap=TIGHT).places(canvas, rect)
        fitting = max(body.h // self._line_height(canvas, body.w), 1)
        lines = self.scroll.rows(canvas, "places", body, len(self.places), body.h / fitting - 1e-3)
        Unspoken(head).draw(canvas, left(above, lines[0][1].w))
        widgets.rule(canvas, body, theme.EDGE)
        for index, line in lines:
            person, key = self.places[index].person, f"place:{index}"
            if canvas.pointing.hover == key:
                canvas.panel(inset(line, 0, 1), theme.PAPER, None, radius=GAP)
            label = self._label(self.places[index])
            canvas.add(Target(key, line, partial(self.open_page, person.id), role="item", label=label))
            Unspoken(self._line(self.places[index])).draw(canvas, inset(line, 0, 1))
            widgets.rule(canvas, bottom(line, 1))

    def _label(self, place: Place) -> str:
        figures = [f"{_('Rank')} {place.rank}", f"{_('Games')} {place.games}", f"{_('Wins')} {place.wins}"]
        figures += [
            f"{_('Best score')}: {say(game.title)} {place.best[game.id]}"
            for game in self.games
            if game.id in place.best
        ]
        return ", ".join([place.person.label, *figures])

    def _line_height(self, canvas: Canvas, width: float) -> float:
        return self._line(self.places[0]).height(canvas, width) + GAP

    def _head(self) -> Part:
        titles = [Text(say(game.title), CAPTION, align="right") for game in self.games]
        best = Text(_("Best score"), CAPTION, align="centre")
        bests = Column(best, Rule(), self._bests([Column(Space(), each, gap=0) for each in titles]), gap=2)
        heads = (
            Text(_("Rank"), CAPTION, align="centre"),
            Text(_("Name"), CAPTION),
            Text(_("Games"), CAPTION, align="right"),
            Text(_("Wins"), CAPTION, align="right"),
        )
        rank, name, games, wins = (Column(Space(), each, gap=0) for each in heads)
        return self._row(rank, name, games, wins, bests)

    def _line(self, place: Place) -> Part:
        def draw_emblem(canvas: Canvas, rect: FRect) -> None:
            draw_portrait(canvas, square(rect.center, _EMBLEM), place.person.player, 0)

        rank = Text(str(place.rank), colour=theme.SOFT, align="centre", lines=1)
        name = Text(place.person.label, LABEL if place.has_medal else BODY, lines=1)
        scores = [str(place.best.get(game.id, "–")) for game in self.games]
        return self._row(
            medal(place.rank, 28, theme.BODY) if place.has_medal else rank,
            Row(Painted(draw_emblem, wide=_EMBLEM, tall=_EMBLEM), name.growing()),
            Text(str(place.games), align="right", lines=1),
            Text(str(place.wins), SUBHEADING, colour=theme.VERMILION, align="right", lines=1),
            self._bests([Text(each, colour=theme.SOFT, align="right", lines=1) for each in scores]),
        )

    def _row(self, rank: Part, name: Part, games: Part, wins: Part, bests: Part) -> Part:
        """The heads and every line share these widths."""
        figures = [Sized(games, _FIGURE), Sized(wins, _FIGURE)]
        scores = Sized(bests, max(_BEST * len(self.games), _LONE_BEST))
        return Row(Sized(rank, _RANK), name.growing(), *figures, scores)

    def _bests(self, cells: Sequence[Part]) -> Part:
        return Row(*cells, gap=0, equal=True)
