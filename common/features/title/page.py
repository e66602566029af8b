"""The title screen."""

from typing import Any, NamedTuple

from pygame import FRect

from common import catalog
from common.features.unfinished.count import count_waiting
from common.i18n import LANGUAGES, _, say
from common.plugin.manifest import Manifest, manifest
from common.profile import people
from common.profile.people import Person
from common.screens import routes
from common.screens.people.chip import draw_chip
from common.screens.title import draw_title
from common.screens.words import GUESTS_TIP
from common.ui import theme, widgets
from common.ui.app import App, Route
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import COVER_SHAPE, draw_cover
from common.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    MARGIN,
    Flex,
    bottom,
    centred,
    column,
    columns,
    inset,
    row,
    span,
)
from common.ui.scene import Scene

_CARD = 304
_FOOT = 34


class _Link(NamedTuple):
    key: str
    icon: str
    label: str
    route: Route
    offered: bool = True
    tip: str = ""


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = [manifest(game) for game in catalog.games()]
        self.load(self._show, lambda db: (count_waiting(db), people.current(db)))

    def _show(self, answer: tuple[int, Person]) -> None:
        waiting, self._player = answer
        self._can_continue = bool(waiting)

    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, canvas: Canvas) -> None:
        shelf, pastimes = column(draw_title(canvas), FILL, BUTTON, gap=12)
        cards = columns(centred(shelf, span(len(self._games), _CARD, MARGIN)), len(self._games), MARGIN)
        for game, card in zip(self._games, cards, strict=True):
            self._draw_game(canvas, game, card)
        self._draw_pastimes(canvas, pastimes)
        self._draw_foot(canvas, bottom(inset(canvas.rect, GAP + 2), _FOOT))
        self._draw_party(canvas)
        corner = FRect(canvas.rect.right - 178, 14, 118, 38)
        other = next(name for code, name in LANGUAGES.items() if code != self.app.settings.language)
        widgets.button(canvas, "language", corner, other, self.app.switch_language, icon="language")
        widgets.icon_buttons(canvas, canvas.rect.right - 14, 34, {"close": (_("Quit"), self.app.quit)})

    def _draw_game(self, canvas: Canvas, game: Manifest[Any, Any, Any], card: FRect) -> None:
        play, key = self.app.link(routes.NewGame(game)), f"card:{game.id}"
        canvas.add(Target(key, card, play, focusable=False))
        canvas.shadow(card, radius=12, blur=6, drop=4)
        canvas.panel(
            card, border=theme.GOLD if canvas.pointing.hover == key else theme.EDGE, radius=12, line=2
        )
        room = inset(card, 12)
        cover, title, blurb, buttons = column(room, room.w * COVER_SHAPE, 32, FILL, 40, gap=2)
        draw_cover(canvas, cover, game.cover)
        canvas.text(say(game.title), title.move(0, 3), theme.HEADING, bold=True, align="centre")
        canvas.text(say(game.blurb), blurb, theme.BODY, theme.SOFT, align="centre", wrap=True)
        learn = _Link(f"learn:{game.id}", "lesson", _("Learn"), routes.Lesson(game), bool(game.load_lesson))
        rules = _Link(f"rules:{game.id}", "rules", _("Rules"), routes.Rules(game), bool(game.load_guide))
        links = [link for link in (learn, rules) if link.offered]
        main, *places = row(buttons, Flex(1.2), *[FILL] * len(links), gap=5)
        first = game is self._games[0]
        widgets.button(
            canvas, f"play:{game.id}", main, _("Play"), play, icon="play", primary=True, default=first
        )
        self._draw_links(canvas, places, links)

    def _draw_pastimes(self, canvas: Canvas, line: FRect) -> None:
        links = [
            _Link("daily", "calendar", _("Daily garden"), routes.Daily()),
            _Link("puzzles", "puzzle", _("Puzzles"), routes.Puzzles()),
            _Link("ladder", "ladder", _("Ladder"), routes.Ladder()),
            _Link("standings", "trophy", _("Standings"), routes.Standings()),
        ]
        self._draw_links(canvas, columns(centred(line, span(2, _CARD, MARGIN)), len(links)), links)

    def _draw_party(self, canvas: Canvas) -> None:
        player, guests = row(FRect(14, 14, 264, 38), FILL, 132, gap=6)
        draw_chip(canvas, self.app, self._player, player)
        welcome, tip = self.app.link(routes.NewGuests()), say(GUESTS_TIP)
        widgets.button(canvas, "guests", guests, _("New guests"), welcome, icon="people", tip=tip)

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        has_pad = any(game.load_score_pad for game in self._games)
        tip = _("Set up and score a game at a real table")
        links = [
            _Link("continue", "next", _("Continue"), routes.Continue(), self._can_continue),
            _Link("join", "network", _("Network game"), routes.Join()),
            _Link("history", "history", _("History"), routes.History()),
            _Link("box", "box", _("Score pad"), routes.NewScorePad(), has_pad, tip),
            _Link("settings", "settings", _("Settings"), routes.Settings()),
        ]
        links = [link for link in links if link.offered]
        self._draw_links(canvas, columns(centred(foot, span(len(links), 152)), len(links)), links)

    def _draw_links(self, canvas: Canvas, places: list[FRect], links: list[_Link]) -> None:
        for place, (key, icon, label, route, _offered, tip) in zip(places, links, strict=True):
            action = self.app.link(route)
            widgets.button(canvas, key, place, label, action, icon=icon, primary=key == "continue", tip=tip)
