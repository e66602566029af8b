"""The title screen: the two games, and whatever waits for the player."""

from functools import partial
from typing import Any

from common import catalog
from common.features.daily.streaks import streak_words
from common.features.title import model
from common.features.title.parts import CARD, SPACING, draw_front, game_card, language_button
from common.i18n import _, say
from common.plugin.manifest import Manifest, manifest
from common.screens import routes
from common.screens.owner import may_manage, new_guests_button
from common.screens.people.chip import chip
from common.ui import theme
from common.ui.app import App, Route
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    LABEL,
    Button,
    Clickable,
    Column,
    Icon,
    Panel,
    Part,
    Row,
    Sized,
    Space,
    Text,
    in_the_middle,
)
from common.ui.layout import GAP, MARGIN, TIGHT
from common.ui.scene import Scene

_TILE, _NAMES = 248, 108  # widths


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = {game.id: manifest(game) for game in catalog.games()}
        self.load(self._show, lambda db: model.load(db, app.profile.people))

    def _show(self, news: model.News) -> None:
        self._news = news

    def back(self) -> None:
        """Only the desktop lies behind the menu."""
        if may_manage(self.app):
            self.app.open(routes.Quit())

    @property
    def title(self) -> str:
        return _("Spring Table")

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        cards = [self._card(game) for game in self._games.values()]
        tiles = [tile for tile in (self._continue(), self._daily(), self._game_night()) if tile]
        width, gap = (_TILE, SPACING) if len(tiles) > len(cards) else (CARD, MARGIN)
        body = Column(
            in_the_middle(Row(*cards, gap=MARGIN)),
            in_the_middle(Row(*(Sized(tile, width) for tile in tiles), gap=gap)),
            gap=SPACING,
        )
        who = self._guests() if self._news.shared else chip(app, self._news.person)
        settings = Button("settings", _("Settings"), app.link(routes.Settings()), icon="settings")
        draw_front(canvas, body, Row(who, Space(), language_button(app), settings))

    def _guests(self) -> Part:
        """The names keep New guests out of the corner in which other screens have Back."""
        names = Text(", ".join(each.label for each in self._news.party), CAPTION, align="centre", lines=2)
        return Row(
            Sized(Panel(names, theme.LIGHT + "d0", None, margin=TIGHT), _NAMES), new_guests_button(self.app)
        )

    def _card(self, game: Manifest[Any, Any, Any]) -> Part:
        regular = game.id in self._news.played and bool(game.ladder)
        play, more = self.app.link(routes.NewGame(game)), self.app.link(routes.GameMenu(game, regular))
        first = game.id == next(iter(self._games))
        button = partial(Button, subject=say(game.title))
        buttons = Row(
            button(f"play:{game.id}", _("Play"), play, icon="play", primary=True, default=first).growing(),
            button(f"more:{game.id}", _("Ladder and more") if regular else _("Learn and more"), more),
        )
        return game_card(game, play, buttons)

    def _continue(self) -> Part | None:
        if not self._news.waiting:
            return None
        newest, *others = self._news.waiting
        title = say(self._games[newest.game].title) if newest.game in self._games else _("A saved game")
        title = _("{game} score pad", game=title) if newest.score_pad else title
        news = _("{game}, and {count} more", game=title, count=len(others)) if others else title
        return self._tile("continue", "next", _("Continue"), news, routes.Continue(), primary=True)

    def _daily(self) -> Part:
        streak = say(streak_words(self._news.streak))
        if self._news.dailies_done >= sum(bool(game.daily) for game in self._games.values()):
            news = _("{streak} · done for today", streak=streak)
        elif self._news.dailies_done:
            news = _("{streak} · one more today", streak=streak)
        elif self._news.streak:
            news = _("Keep your {streak}", streak=streak)
        else:
            news = _("One new deal every day")
        return self._tile("daily", "calendar", _("Daily garden"), news, routes.Daily())

    def _game_night(self) -> Part:
        news = _("Network, score pad, all games")
        return self._tile("night", "people", _("Game night"), news, routes.GameNight())

    def _tile(
        self, key: str, icon: str, label: str, news: str, route: Route, *, primary: bool = False
    ) -> Part:
        ink = theme.WHITE if primary else None
        words = Column(Text(label, LABEL, colour=ink), Text(news, CAPTION, colour=ink, lines=1), gap=0)
        face = Row(Sized(Icon(icon, ink or theme.INK, 26), 32), words.growing(), align="middle")
        action = self.app.link(route)
        return Clickable(key, f"{label}: {news}", action, face, primary=primary, default=primary, margin=GAP)
