"""Who has won most: a podium and the whole list. Left open, it follows the games of other windows."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from sqlite3 import Connection

from pygame import FRect, Vector2

from common import catalog
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.features.standings import model
from common.features.standings.model import DAY_BEGINS, Period, Place, Standings
from common.features.standings.podium import MEDALS, draw_emblem, draw_medal, draw_podium
from common.features.standings.spreadsheet import as_csv
from common.i18n import _, ngettext, say
from common.plugin.manifest import manifest
from common.saves.files import cause, showable_time
from common.saves.shared import save_shared
from common.screens.dialog import Dialog, report_saved
from common.screens.lawn import paint_lawn
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import (
    CAPTION,
    FILL,
    GAP,
    TIGHT,
    WIDE,
    bottom,
    box,
    centred,
    column,
    inset,
    left,
    right,
    row,
    square,
    top,
)
from common.ui.petals import draw_petals
from common.ui.scene import Scene
from common.ui.scroll import Scroll

_ALL = "all"  # in place of a game
_PERIODS = {
    "today": Phrase("Today"),
    "month": Phrase("This month"),
    "all": Phrase("All time"),
}
_PAPER = 500  # the list's width
_TREES = ((-205, -190, 190), (200, -176, 170))  # behind the podium: from its foot, and their sizes
_ROW, _FIGURE, _BEST = 42, 52, 64


class StandingsPage(Scene):
    def __init__(self, app: App) -> None:
        """It opens on the shortest period in which a game counts."""
        super().__init__(app)
        self._games = {game.id: game for game in catalog.games()}
        self._game_id = _ALL
        self._scroll = Scroll()
        self._today = _today()
        self._ask(list(_PERIODS))

    def update(self) -> None:
        if _today() != self._today:
            self._today = _today()
            self._ask([self._period])

    def draw(self, canvas: Canvas) -> None:
        lawn, paper = row(inset(centred(canvas.rect, 1140, 720), WIDE), FILL, _PAPER, gap=GAP)
        foot, country = Vector2(lawn.centerx, lawn.bottom - 88), manifest(self._shown_games[0])

        def paint(layer: Canvas) -> None:
            paint_lawn(layer, replace(country, landmarks=()), foot - (0, 170), 1.25)
            for across, down, size in _TREES:
                layer.image("common/ornament-cherry", square(foot + Vector2(across, down), size))
            widgets.paper(layer, paper)

        canvas.cached_backdrop(("standings", country.id), paint)
        draw_podium(canvas, foot, self._standings.places)
        draw_petals(canvas, FRect(0, 0, paper.x - WIDE, canvas.rect.h))
        widgets.back_button(canvas, self.back)
        self._draw_banner(canvas, box((lawn.centerx, lawn.y + 88), 340, 78))
        self._draw_note(canvas, bottom(inset(lawn, GAP, 0), 48))
        self._draw_paper(canvas, inset(paper, 18))

    @property
    def _shown_games(self) -> list[AnyGame]:
        return [game for game in self._games.values() if self._game_id in (_ALL, game.id)]

    def _draw_banner(self, canvas: Canvas, banner: FRect) -> None:
        widgets.raised_panel(canvas, banner, radius=14)
        canvas.panel(inset(banner, 4), None, theme.GOLD, radius=11, line=1.5)
        title, under = column(inset(banner, WIDE, GAP), FILL, CAPTION, gap=0)
        canvas.text(_("Standings"), title, theme.TITLE, bold=True, align="centre")
        when = {"today": f"{self._today:%Y-%m-%d}", "month": f"{self._today:%Y-%m}"}.get(self._period)
        games = ngettext("{count} game", "{count} games", self._standings.counted)
        titles = [say(game.title) for game in self._games.values() if game.id == self._game_id]
        words = " · ".join([when or _("All time"), *titles, games])
        canvas.text(words, under, colour=theme.SOFT, align="centre")

    def _draw_note(self, canvas: Canvas, plate: FRect) -> None:
        canvas.panel(plate, theme.LIGHT, None)
        words = _(
            "Ranked by wins, then by fewer games. Every game between two or more people counts, here or "
            "with the box. A day begins at {hour} a.m.",
            hour=DAY_BEGINS,
        )
        canvas.text(words, inset(plate, GAP, 1), theme.SMALL, theme.SOFT, align="centre", wrap=True)

    def _draw_paper(self, canvas: Canvas, room: FRect) -> None:
        periods, games, listing, foot = column(room, 38, 38, FILL, 38)
        options = {period: say(label) for period, label in _PERIODS.items()}
        widgets.choice(canvas, "period", periods, options, self._period, self._set_period)
        titles = {_ALL: _("All games")} | {key: say(game.title) for key, game in self._games.items()}
        widgets.choice(canvas, "game", games, titles, self._game_id, self._set_game)
        places = self._standings.places
        if places:
            self._draw_list(canvas, listing, places)
        else:
            picture, words = column(centred(listing, 380, 250), 150, FILL, gap=WIDE)
            canvas.image("common/bough", centred(picture, 225))
            invitation = _("The podium is empty. Play somebody, here or with the box, and take the top step.")
            canvas.text(invitation, words, theme.LARGE, theme.SOFT, align="centre", valign="top", wrap=True)
        note, export = row(foot, FILL, 168)
        if count := self._standings.left_out:
            left_out = ngettext("{count} game does not count.", "{count} games do not count.", count)
            canvas.text(left_out, inset(note, TIGHT, 0), theme.BODY, theme.SOFT)
        action, tip = self._export if places else None, _("A file for Excel and other spreadsheets")
        widgets.button(canvas, "export", export, _("Save as CSV"), action, icon="share", tip=tip)

    def _draw_list(self, canvas: Canvas, room: FRect, places: Sequence[Place]) -> None:
        head, body = column(room, 2 * CAPTION, FILL, gap=TIGHT)
        lines = self._scroll.rows(canvas, "places", body, len(places), body.h / (body.h // _ROW) - 1e-3)
        _rank, _emblem, name, games, wins, *bests = self._cells(left(head, lines[0][1].w))
        canvas.text(_("Name"), bottom(name, CAPTION), theme.SMALL, theme.SOFT)
        for cell, words in ((games, _("Games")), (wins, _("Wins"))):
            canvas.text(words, bottom(cell, CAPTION), theme.SMALL, theme.SOFT, align="right")
        above = top(bests[0].unionall(bests), CAPTION)
        canvas.text(_("Best score"), right(above, max(above.w, 90)), theme.SMALL, theme.SOFT, align="right")
        for cell, game in zip(bests, self._shown_games, strict=True):
            canvas.image(manifest(game).cover, right(bottom(cell, CAPTION), 36))
            tip = _("Best score in {game}", game=game.title)
            canvas.add(Target(f"best:{game.id}", cell, tip=tip, focusable=False))
        widgets.rule(canvas, body, theme.EDGE)
        for index, line in lines:
            self._draw_row(canvas, line, places[index])

    def _draw_row(self, canvas: Canvas, line: FRect, place: Place) -> None:
        rank, emblem, name, games, wins, *bests = self._cells(line)
        widgets.rule(canvas, bottom(line, 1))
        if place.rank in MEDALS:
            draw_medal(canvas, square(rank.center, 28), place.rank, theme.BODY)
        else:
            canvas.text(str(place.rank), rank, colour=theme.SOFT, align="centre")
        draw_emblem(canvas, square(emblem.center, 30), place)
        canvas.text(place.person.label, name, theme.BODY, bold=place.rank in MEDALS, elide=True)
        canvas.text(str(place.games), games, align="right")
        canvas.text(str(place.wins), wins, theme.LARGE, theme.VERMILION, bold=True, align="right")
        for cell, game in zip(bests, self._shown_games, strict=True):
            canvas.text(str(place.best.get(game.id, "–")), cell, colour=theme.SOFT, align="right")

    def _cells(self, line: FRect) -> list[FRect]:
        bests = [_BEST] * len(self._shown_games)
        return row(inset(line, TIGHT, 0), 38, 36, FILL, _FIGURE, _FIGURE, *bests, gap=TIGHT)

    def _set_period(self, name: str) -> None:
        self._period, self._scroll.first = name, 0
        self._ask([name])

    def _set_game(self, game_id: str) -> None:
        self._game_id, self._scroll.first = game_id, 0
        self._ask([self._period])

    def _ask(self, names: Sequence[str]) -> None:
        """Ask for the standings of the first of these periods that has any, or else of the first."""
        periods = {
            "today": Period(self._today, self._today),
            "month": Period.month_of(self._today),
            "all": Period(),
        }
        game_id = None if self._game_id == _ALL else self._game_id

        def read(db: Connection) -> tuple[str, Standings]:
            found = []
            for name in names:
                found.append((name, model.rank(db, self.app.profile.people, periods[name], game_id)))
                if found[-1][1].places:
                    return found[-1]
            return found[0]

        self.load(self._show, read)

    def _show(self, answer: tuple[str, Standings]) -> None:
        self._period = answer[0]
        self._standings = answer[1]

    def _export(self) -> None:
        name = f"standings-{self._period}" + ("" if self._game_id == _ALL else f"-{self._game_id}")
        try:
            path = save_shared(name, ".csv", as_csv(self._standings.places, self._shown_games))
        except OSError as error:
            why = Phrase("It could not be saved: {cause}.", cause=cause(error))
            self.app.push(Dialog(self.app, Phrase("Standings"), why))
        else:
            report_saved(self.app, Phrase("Standings"), path)


def _today() -> date:
    return model.day_of(showable_time(time.time()))
