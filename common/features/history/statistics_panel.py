"""One player's results in one game: the totals, a chart of recent scores, and a table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from common.core.game import AnyGame
from common.core.players import BOT_NAMES
from common.core.record import Player
from common.features.history.lists import GUTTER, draw_nothing
from common.i18n import _, say
from common.screens.words import level_words, table_words
from common.storage import people, statistics
from common.storage.history import Entry
from common.storage.statistics import Result, Summary
from common.ui import layout, theme, widgets
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.controls import Target
from common.ui.layout import BUTTON, CAPTION, FILL, GAP, LINE, TIGHT
from common.ui.portraits import portrait
from common.ui.scroll import Scroll

_CHARTED = 30
_GRID = 10  # the chart's ends are multiples of this


@dataclass(frozen=True)
class _Figures:
    total: Summary
    modes: dict[tuple[str, int], Summary]
    opponents: dict[Player, Summary]


def _name(player: Player) -> str:
    if not player.bot:
        return player.name
    level = _("{level} bot", level=level_words(player.bot))
    return f"{say(BOT_NAMES[player.bot])} · {level}" if player.bot in BOT_NAMES else level


class StatisticsPanel:
    def __init__(self, game: AnyGame, entries: Sequence[Entry]) -> None:
        """The entries are finished games, newest first."""
        self._game = game
        self._people = people.adopt(entries)
        self._results = list(statistics.by_player(entries, self._people).items())
        self._figures: dict[Player, _Figures] = {}
        self._chooser = Chooser("players", BUTTON)
        self._scroll = Scroll()
        self._breakdown = "mode"

    def prepare(self) -> None:
        """Work out the chosen player's figures, once."""
        if not self._results:
            return
        player, results = self._results[self._chooser.index]
        if player not in self._figures:
            self._figures[player] = _Figures(
                Summary.of(results),
                statistics.by_mode(results),
                statistics.by_opponent(results, self._people),
            )

    def draw(self, canvas: Canvas, room: FRect) -> None:
        if not self._results:
            draw_nothing(canvas, room, _("Everybody who played these games has been removed."))
            return
        names, sheet = layout.row(room, 250, FILL, gap=GUTTER)
        for index, line in self._chooser.rows(canvas, names, len(self._results)):
            player, results = self._results[index]
            mark, name, count, _margin = layout.row(line, 36, FILL, 46, GAP, gap=0)
            canvas.image(portrait(player, 0), layout.square(mark.center, 28))
            canvas.text(_name(player), name, bold=index == self._chooser.index, elide=True)
            canvas.text(f"{len(results):,}", count, theme.SMALL, theme.SOFT, align="right")
        player, results = self._results[self._chooser.index]
        canvas.panel(sheet)
        inside = layout.inset(sheet, 18, GUTTER)
        totals, chart, table = layout.column(inside, 68, inside.h / 2 - 70, FILL, gap=11)
        self._draw_totals(canvas, totals, self._figures[player].total)
        self._draw_chart(canvas, chart, results[:_CHARTED][::-1])
        self._draw_table(canvas, table, self._figures[player])

    def _draw_totals(self, canvas: Canvas, strip: FRect, total: Summary) -> None:
        figures = {
            _("Games"): f"{total.games:,}",
            _("Wins"): f"{total.wins:,} · {total.wins / total.games:.0%}",
            _("Best score"): str(total.best),
            _("Average"): f"{total.average:.1f}",
        }
        for cell, (label, figure) in zip(layout.columns(strip, len(figures)), figures.items(), strict=True):
            canvas.panel(cell, theme.PAPER, None)
            number, caption = layout.column(layout.inset(cell, TIGHT, 6), FILL, CAPTION, gap=0)
            canvas.text(figure, number, theme.HEADING - 3, bold=True, align="centre")
            canvas.text(label, caption, theme.SMALL, theme.SOFT, align="centre")

    def _draw_chart(self, canvas: Canvas, rect: FRect, results: Sequence[Result]) -> None:
        """Wins are filled and losses hollow, so that neither depends on colour."""
        head, body, _margin = layout.column(rect, CAPTION, FILL, 0, gap=12)
        title, *legend = layout.row(head, FILL, 80, 80, gap=0)
        canvas.text(_("Latest scores, oldest first"), title, theme.SMALL + 1, theme.SOFT, bold=True)
        for place, won, word in zip(legend, (True, False), (_("Won"), _("Lost")), strict=True):
            mark, label = layout.row(place, CAPTION, FILL, gap=0)
            _draw_mark(canvas, mark.center, won)
            canvas.text(word, label, theme.SMALL, theme.SOFT)
        axis, plot = layout.row(body, 32, FILL)
        low = _GRID * (min(result.score for result in results) // _GRID)
        high = max(_GRID * math.ceil(max(result.score for result in results) / _GRID), low + _GRID)

        def height(score: float) -> float:
            return plot.bottom - plot.h * (score - low) / (high - low)

        for level in (low, (low + high) // 2, high):
            canvas.fill(FRect(plot.x, height(level), plot.w, 1), theme.DEEP)
            label = layout.box((axis.centerx, height(level)), axis.w, CAPTION)
            canvas.text(str(level), label, theme.SMALL, theme.SOFT, align="right")
        lanes = layout.columns(plot, len(results), 0)
        points = [(lane.centerx, height(result.score)) for lane, result in zip(lanes, results, strict=True)]
        for start, end in pairwise(points):
            canvas.line(start, end, theme.EDGE, 2)
        for index, result in enumerate(results):
            _draw_mark(canvas, points[index], result.won)
            tip = f"{result.entry.ended.astimezone():%Y-%m-%d} · {result.score}"
            canvas.add(Target(f"score:{index}", layout.square(points[index], 20), tip=tip))

    def _draw_table(self, canvas: Canvas, rect: FRect, figures: _Figures) -> None:
        head, body = layout.column(rect, 34, FILL)
        ways = {"mode": _("By mode"), "opponent": _("By opponent")}
        widgets.choice(canvas, "by", layout.left(head, 236), ways, self._breakdown, self._break_down)
        lines = (
            [(table_words(self._game, *mode), tally) for mode, tally in figures.modes.items()]
            if self._breakdown == "mode"
            else [(_name(player), tally) for player, tally in figures.opponents.items()]
        )
        if not lines:
            canvas.text(_("These games were played alone."), body, colour=theme.SOFT, align="centre")
            return
        shown = self._scroll.rows(canvas, "breakdown", body, len(lines), LINE)
        _label, *cells = _cells(layout.left(head, shown[0][1].w))
        for cell, title in zip(cells, (_("Games"), _("Wins"), "", _("Highest"), _("Average")), strict=True):
            canvas.text(title, cell, theme.SMALL, theme.SOFT, align="right")
        for index, line in shown:
            (words, tally), (label, *cells) = lines[index], _cells(line)
            widgets.rule(canvas, line)
            canvas.text(words, label, elide=True)
            texts = (f"{tally.games:,}", f"{tally.wins:,}", "", str(tally.best), f"{tally.average:.1f}")
            for cell, text in zip(cells, texts, strict=True):
                canvas.text(text, cell, align="right")
            widgets.progress_bar(
                canvas, layout.centred(cells[2].move(TIGHT, 0), 64, 12), tally.wins / tally.games
            )

    def _break_down(self, way: str) -> None:
        self._breakdown, self._scroll = way, Scroll()


def _cells(line: FRect) -> list[FRect]:
    """The label, and five figures."""
    return layout.row(layout.inset(line, TIGHT, 0), FILL, *[76] * 5, gap=0)


def _draw_mark(canvas: Canvas, centre: tuple[float, float], won: bool) -> None:
    canvas.disc(centre, 13, theme.MOSS if won else theme.LIGHT, theme.MOSS if won else theme.SOFT, line=2)
