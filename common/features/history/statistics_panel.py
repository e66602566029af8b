"""One player's results in one game: the totals, a chart of recent scores, and a table."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from pygame import FRect

from common.core.game import AnyGame
from common.core.players import BOT_NAMES
from common.core.record import Player
from common.features.history.model import Score, Statistics, Tally
from common.i18n import _, say
from common.profile.people import People
from common.screens.lists import GUTTER, draw_nothing
from common.screens.words import table_words
from common.ui import layout, theme, widgets
from common.ui.canvas import Canvas
from common.ui.chooser import Chooser
from common.ui.controls import Target
from common.ui.layout import BUTTON, CAPTION, FILL, GAP, LINE, TIGHT
from common.ui.portraits import portrait
from common.ui.scroll import Scroll

_GRID = 10  # the chart's ends are multiples of this


def _player(key: str, people: People) -> Player:
    """A person by their id, or a bot by its level."""
    if person := people.get(key):
        return person.player
    return Player(say(BOT_NAMES[key]) if key in BOT_NAMES else key, key)


def _scores(tally: Tally) -> tuple[str, str]:
    """The best and the average, which there are only if some game was played to the end."""
    return ("–", "–") if tally.average is None else (str(tally.best), f"{tally.average:.1f}")


class StatisticsPanel:
    def __init__(self, ask: Callable[[str | None], object]) -> None:
        """`ask` requests a player's figures, which `show` is then given."""
        self.player: str | None = None
        self._ask = ask
        self._shown: tuple[AnyGame, Statistics] | None = None
        self._chooser = Chooser("players", BUTTON)
        self._scroll = Scroll()
        self._breakdown = "mode"

    def show(self, game: AnyGame, statistics: Statistics) -> None:
        self._shown, self.player = (game, statistics), statistics.player
        self._chooser.choose(
            next((n for n, each in enumerate(statistics.players) if each[0] == self.player), 0)
        )

    def prepare(self) -> None:
        players = self._shown[1].players if self._shown else []
        if players and (chosen := players[self._chooser.index][0]) != self.player:
            self.player = chosen
            self._ask(chosen)

    def draw(self, canvas: Canvas, room: FRect, people: People) -> None:
        if not self._shown or not self._shown[1].players:
            draw_nothing(canvas, room, _("None of these games counts for anybody on the list."))
            return
        game, figures = self._shown
        names, sheet = layout.row(room, 250, FILL, gap=GUTTER)
        for index, line in self._chooser.rows(canvas, names, len(figures.players)):
            key, games = figures.players[index]
            player = _player(key, people)
            mark, name, count, _margin = layout.row(line, 36, FILL, 46, GAP, gap=0)
            canvas.image(portrait(player, 0), layout.square(mark.center, 28))
            canvas.text(player.name, name, bold=index == self._chooser.index, elide=True)
            canvas.text(f"{games:,}", count, theme.SMALL, theme.SOFT, align="right")
        canvas.panel(sheet)
        inside = layout.inset(sheet, 18, GUTTER)
        totals, chart, table = layout.column(inside, 68, inside.h / 2 - 70, FILL, gap=11)
        self._draw_totals(canvas, totals, figures.total)
        if figures.recent:
            self._draw_chart(canvas, chart, figures.recent)
        self._draw_table(canvas, table, game, figures, people)

    def _draw_totals(self, canvas: Canvas, strip: FRect, total: Tally) -> None:
        figures = {
            _("Games"): f"{total.games:,}",
            _("Wins"): f"{total.wins:,} · {total.wins / total.games:.0%}",
            _("Best score"): _scores(total)[0],
            _("Average"): _scores(total)[1],
        }
        for cell, (label, figure) in zip(layout.columns(strip, len(figures)), figures.items(), strict=True):
            canvas.panel(cell, theme.PAPER, None)
            number, caption = layout.column(layout.inset(cell, TIGHT, 6), FILL, CAPTION, gap=0)
            canvas.text(figure, number, theme.HEADING, bold=True, align="centre")
            canvas.text(label, caption, theme.SMALL, theme.SOFT, align="centre")

    def _draw_chart(self, canvas: Canvas, rect: FRect, results: Sequence[Score]) -> None:
        """Wins are filled and losses hollow, so that neither depends on colour."""
        head, body, _margin = layout.column(rect, CAPTION, FILL, 0, gap=12)
        title, *legend = layout.row(head, FILL, 80, 80, gap=0)
        canvas.text(_("Latest scores, oldest first"), title, theme.BODY, theme.SOFT, bold=True)
        for place, won, word in zip(legend, (True, False), (_("Won"), _("Lost")), strict=True):
            mark, label = layout.row(place, CAPTION, FILL, gap=0)
            _draw_mark(canvas, mark.center, won)
            canvas.text(word, label, theme.SMALL, theme.SOFT)
        axis, plot = layout.row(body, 32, FILL)
        low = _GRID * (min(result.points for result in results) // _GRID)
        high = max(_GRID * math.ceil(max(result.points for result in results) / _GRID), low + _GRID)

        def height(score: float) -> float:
            return plot.bottom - plot.h * (score - low) / (high - low)

        for level in (low, (low + high) // 2, high):
            canvas.fill(FRect(plot.x, height(level), plot.w, 1), theme.DEEP)
            label = layout.box((axis.centerx, height(level)), axis.w, CAPTION)
            canvas.text(str(level), label, theme.SMALL, theme.SOFT, align="right")
        lanes = layout.columns(plot, len(results), 0)
        points = [(lane.centerx, height(result.points)) for lane, result in zip(lanes, results, strict=True)]
        for start, end in pairwise(points):
            canvas.line(start, end, theme.EDGE, 2)
        for index, result in enumerate(results):
            _draw_mark(canvas, points[index], result.won)
            tip = f"{result.ended.astimezone():%Y-%m-%d} · {result.points}"
            canvas.add(Target(f"score:{index}", layout.square(points[index], 20), tip=tip))

    def _draw_table(
        self, canvas: Canvas, rect: FRect, game: AnyGame, figures: Statistics, people: People
    ) -> None:
        head, body = layout.column(rect, 34, FILL)
        ways = {"mode": _("By mode"), "opponent": _("By opponent")}
        widgets.choice(canvas, "by", layout.left(head, 236), ways, self._breakdown, self._break_down)
        lines = (
            [(table_words(game, *mode), tally) for mode, tally in figures.modes.items()]
            if self._breakdown == "mode"
            else [(_player(player, people).name, tally) for player, tally in figures.opponents.items()]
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
            texts = (f"{tally.games:,}", f"{tally.wins:,}", "", *_scores(tally))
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
