"""One player's results in one game: the totals, a chart of recent scores, and a table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from common.core.game import AnyGame
from common.core.record import Player
from common.i18n import _
from common.screens.archive.lists import Chooser
from common.screens.archive.words import level_words, table_words
from common.storage import statistics
from common.storage.history import Entry
from common.storage.statistics import Result, Summary
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import box, columns
from common.ui.scroll import Scroll

_CHARTED = 30
_GRID = 10  # the chart's ends are multiples of this


@dataclass(frozen=True)
class _Figures:
    total: Summary
    modes: dict[tuple[str, int], Summary]
    opponents: dict[Player, Summary]


def _name(player: Player) -> str:
    return _("{level} bot", level=level_words(player.bot)) if player.bot else player.name


class StatisticsPanel:
    def __init__(self, game: AnyGame, entries: Sequence[Entry]) -> None:
        """The entries are finished games, newest first."""
        self._game = game
        self._results = list(statistics.by_player(entries).items())
        self._figures: dict[Player, _Figures] = {}
        self._chooser = Chooser("players", 42)
        self._scroll = Scroll()
        self._breakdown = "mode"

    def draw(self, canvas: Canvas, room: FRect) -> None:
        people = FRect(room.topleft, (250, room.h))
        for index, row in self._chooser.rows(canvas, people, len(self._results)):
            player, results = self._results[index]
            canvas.icon("bot" if player.bot else "person", (row.x + 18, row.centery), 20, theme.SOFT)
            name = FRect(row.x + 36, row.y, row.w - 92, row.h)
            canvas.text(_name(player), name, bold=index == self._chooser.index, elide=True)
            count = FRect(row.right - 54, row.y, 46, row.h)
            canvas.text(f"{len(results):,}", count, theme.SMALL, theme.SOFT, align="right")
        player, results = self._results[self._chooser.index]
        if player not in self._figures:
            self._figures[player] = _Figures(
                Summary.of(results), statistics.by_mode(results), statistics.by_opponent(results)
            )
        sheet = FRect(people.right + 14, room.y, room.w - people.w - 14, room.h)
        canvas.panel(sheet)
        inner = sheet.inflate(-36, -28)
        self._draw_totals(canvas, FRect(inner.topleft, (inner.w, 68)), self._figures[player].total)
        chart = FRect(inner.x, inner.y + 78, inner.w, 0.5 * inner.h - 70)
        self._draw_chart(canvas, chart, results[:_CHARTED][::-1])
        table = FRect(inner.x, chart.bottom + 12, inner.w, inner.bottom - chart.bottom - 12)
        self._draw_table(canvas, table, self._figures[player])

    def _draw_totals(self, canvas: Canvas, row: FRect, total: Summary) -> None:
        figures = {
            _("Games"): f"{total.games:,}",
            _("Wins"): f"{total.wins:,} · {total.wins / total.games:.0%}",
            _("Best score"): str(total.best),
            _("Average"): f"{total.average:.1f}",
        }
        for tile, (label, figure) in zip(columns(row, len(figures)), figures.items(), strict=True):
            canvas.panel(tile, theme.PAPER, None)
            canvas.text(
                figure, box((tile.centerx, tile.y + 25), tile.w - 8, 32), 23, bold=True, align="centre"
            )
            caption = box((tile.centerx, tile.bottom - 16), tile.w - 8, 20)
            canvas.text(label, caption, theme.SMALL, theme.SOFT, align="centre")

    def _draw_chart(self, canvas: Canvas, rect: FRect, results: Sequence[Result]) -> None:
        """Wins are filled and losses hollow, so that neither depends on colour."""
        head = FRect(rect.topleft, (rect.w - 200, 22))
        canvas.text(_("Latest scores, oldest first"), head, theme.SMALL + 1, theme.SOFT, bold=True)
        for x, won, word in ((rect.right - 150, True, _("Won")), (rect.right - 70, False, _("Lost"))):
            _draw_mark(canvas, (x, head.centery), won)
            canvas.text(word, FRect(x + 12, head.y, 56, head.h), theme.SMALL, theme.SOFT)
        plot = FRect(rect.x + 40, rect.y + 36, rect.w - 40, rect.h - 46)
        low = _GRID * (min(result.score for result in results) // _GRID)
        high = max(_GRID * math.ceil(max(result.score for result in results) / _GRID), low + _GRID)

        def height(score: float) -> float:
            return plot.bottom - plot.h * (score - low) / (high - low)

        for level in (low, (low + high) // 2, high):
            canvas.fill(FRect(plot.x, height(level), plot.w, 1), theme.DEEP)
            label = FRect(rect.x, height(level) - 10, 32, 20)
            canvas.text(str(level), label, theme.SMALL, theme.SOFT, align="right")
        lanes = columns(plot, len(results), 0)
        points = [(lane.centerx, height(result.score)) for lane, result in zip(lanes, results, strict=True)]
        for start, end in pairwise(points):
            canvas.line(start, end, theme.EDGE, 2)
        for index, result in enumerate(results):
            _draw_mark(canvas, points[index], result.won)
            tip = f"{result.entry.ended.astimezone():%Y-%m-%d} · {result.score}"
            canvas.add(Target(f"score:{index}", box(points[index], 20, 20), tip=tip))

    def _draw_table(self, canvas: Canvas, rect: FRect, figures: _Figures) -> None:
        head = FRect(rect.topleft, (rect.w, 34))
        ways = {"mode": _("By mode"), "opponent": _("By opponent")}
        widgets.choice(
            canvas, "by", FRect(head.topleft, (236, head.h)), ways, self._breakdown, self._break_down
        )
        lines = (
            [(table_words(self._game, *mode), tally) for mode, tally in figures.modes.items()]
            if self._breakdown == "mode"
            else [(_name(player), tally) for player, tally in figures.opponents.items()]
        )
        body = FRect(rect.x, head.bottom + 8, rect.w, rect.h - head.h - 8)
        if not lines:
            canvas.text(_("These games were played alone."), body, colour=theme.SOFT, align="centre")
            return
        rows = self._scroll.rows(canvas, "breakdown", body, len(lines), 30)
        head.w = rows[0][1].w
        for cell, label in zip(
            _cells(head), (_("Games"), _("Wins"), "", _("Highest"), _("Average")), strict=True
        ):
            canvas.text(label, cell, theme.SMALL, theme.SOFT, align="right")
        for index, row in rows:
            label, tally = lines[index]
            cells = _cells(row)
            canvas.fill(FRect(row.topleft, (row.w, 1)), theme.DEEP)
            canvas.text(label, FRect(row.x + 4, row.y, cells[0].x - row.x - 4, row.h), elide=True)
            texts = (f"{tally.games:,}", f"{tally.wins:,}", "", str(tally.best), f"{tally.average:.1f}")
            for cell, text in zip(cells, texts, strict=True):
                canvas.text(text, cell, align="right")
            widgets.progress_bar(canvas, box(cells[2].move(4, 0).center, 64, 12), tally.wins / tally.games)

    def _break_down(self, way: str) -> None:
        self._breakdown, self._scroll = way, Scroll()


def _cells(row: FRect) -> list[FRect]:
    return columns(FRect(row.right - 384, row.y, 380, row.h), 5, 0)


def _draw_mark(canvas: Canvas, centre: tuple[float, float], won: bool) -> None:
    canvas.disc(centre, 13, theme.MOSS if won else theme.LIGHT, theme.MOSS if won else theme.SOFT, line=2)
