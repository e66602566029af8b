"""The title screen: the two games, and whatever waits for the player."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from common import catalog
from common.features.title import model
from common.i18n import LANGUAGES, _, say
from common.plugin.manifest import Manifest, manifest
from common.screens import routes
from common.screens.people.chip import chip
from common.screens.title import draw_title
from common.screens.words import GUESTS_TIP
from common.ui import theme
from common.ui.app import App, Route
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import COVER_SHAPE, draw_cover
from common.ui.kit import (
    CAPTION,
    HEADING,
    LABEL,
    Button,
    Clickable,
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
from common.ui.layout import BUTTON, GAP, MARGIN, TIGHT, inset, top
from common.ui.scene import Scene

_CARD, _TILE = 304, 248
_SPACING = 12


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = {game.id: manifest(game) for game in catalog.games()}
        self.load(partial(setattr, self, "_news"), model.load)
        self._news: model.News

    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, canvas: Canvas) -> None:
        room = draw_title(canvas)
        tiles = [tile for tile in (self._continue(), self._daily(), self._game_night()) if tile]
        cards = [Sized(self._card(game), _CARD) for game in self._games.values()]
        width, gap = (_TILE, _SPACING) if len(tiles) > len(cards) else (_CARD, MARGIN)
        Column(
            in_the_middle(Row(*cards, gap=MARGIN)),
            in_the_middle(Row(*(Sized(tile, width) for tile in tiles), gap=gap)),
            gap=_SPACING,
        ).draw(canvas, room)
        self._corners().draw(canvas, top(inset(canvas.rect, _SPACING), BUTTON))

    def _corners(self) -> Part:
        app = self.app
        other = next(name for code, name in LANGUAGES.items() if code != app.settings.language)
        welcome = app.link(routes.NewGuests())
        guests = Button("guests", _("New guests"), welcome, icon="people", tip=say(GUESTS_TIP))
        return Row(
            guests if app.profile.people.shared else chip(app, self._news.person),
            Space(),
            Button("language", other, app.switch_language, icon="language"),
            Button("settings", _("Settings"), app.link(routes.Settings()), icon="settings"),
        )

    def _card(self, game: Manifest[Any, Any, Any]) -> Part:
        play, more = self.app.link(routes.NewGame(game)), self.app.link(routes.GameMenu(game))
        first = game.id == next(iter(self._games))

        def paint_cover(canvas: Canvas, rect: FRect) -> None:
            draw_cover(canvas, rect, game.cover)
            canvas.add(Target(f"cover:{game.id}", rect, play, focusable=False, label=say(game.title)))

        buttons = Row(
            Button(f"play:{game.id}", _("Play"), play, icon="play", primary=True, default=first).growing(),
            Button(f"more:{game.id}", _("Learn and more"), more, icon="lesson"),
            gap=TIGHT + 2,
        )
        words = Column(
            Text(say(game.title), HEADING, align="centre"),
            Text(say(game.blurb), colour=theme.SOFT, align="centre"),
            gap=0,
        )
        face = Column(Painted(paint_cover, shape=COVER_SHAPE), words.growing(), buttons, gap=TIGHT + 2)
        return _Raised(face, margin=_SPACING)

    def _continue(self) -> Part | None:
        if not self._news.waiting:
            return None
        newest, *others = self._news.waiting
        title = say(self._games[newest].title) if newest in self._games else _("A saved game")
        news = _("{game}, and {count} more", game=title, count=len(others)) if others else title
        return self._tile("continue", "next", _("Continue"), news, routes.Continue(), primary=True)

    def _daily(self) -> Part:
        streak = _("{days}-day streak", days=self._news.streak)
        if self._news.daily_played:
            news = _("Played · {streak}", streak=streak) if self._news.streak > 1 else _("Played today")
        elif self._news.streak:
            news = _("Keep your {streak}", streak=streak)
        else:
            news = _("One new deal every day")
        return self._tile("daily", "calendar", _("Daily garden"), news, routes.Daily())

    def _game_night(self) -> Part:
        news = _("Network, score pad, results")
        return self._tile("night", "people", _("Game night"), news, routes.GameNight())

    def _tile(
        self, key: str, icon: str, label: str, news: str, route: Route, *, primary: bool = False
    ) -> Part:
        ink = theme.WHITE if primary else None
        words = Column(Text(label, LABEL, colour=ink), Text(news, CAPTION, colour=ink, lines=1), gap=0)
        face = Row(Icon(icon, ink or theme.INK, 28), words.growing(), align="middle")
        action = self.app.link(route)
        return Clickable(key, f"{label}: {news}", action, face, primary=primary, default=primary, margin=GAP)


@dataclass(eq=False, repr=False)
class _Raised(Panel):
    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.shadow(rect, radius=10, blur=6, drop=4)
        super().draw(canvas, rect)
