"""The title screen."""

from functools import partial

from pygame import FRect

from common import catalog
from common.core.game import AnyGame
from common.i18n import LANGUAGES, _, say
from common.screens import routes
from common.screens.teaching.welcome import new_guests
from common.storage.slots import all_slots
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.layout import box, columns
from common.ui.scene import Scene

_CARD = (330, 340)
_COVER = 190


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = catalog.games()
        self._can_continue: bool | None = None  # looked up again after every visit elsewhere

    def update_covered(self) -> None:
        self._can_continue = None

    def back(self) -> None:
        """There is nothing behind the menu."""

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("menu", self._paint_backdrop)
        middle, top = canvas.rect.centerx, canvas.rect.centery - 320
        canvas.text(
            _("Spring Table"), box((middle, top + 82), 520, 76), theme.TITLE, bold=True, align="centre"
        )
        canvas.text(
            _("Two quiet garden games"), box((middle, top + 132), 420, 28), theme.LARGE, align="centre"
        )
        for game, card in zip(self._games, self._cards(canvas), strict=True):
            self._draw_game(canvas, game, card)
        self._draw_links(canvas, box((middle, top + 556), 800, 46))
        corner = FRect(canvas.rect.right - 178, 14, 118, 38)
        other = next(name for code, name in LANGUAGES.items() if code != self.app.settings.language)
        widgets.button(canvas, "language", corner, other, self.app.switch_language, icon="language")
        welcome, tip = partial(new_guests, self.app), _("Clears the names and offers the lessons again")
        widgets.button(
            canvas, "guests", FRect(14, 14, 140, 38), _("New guests"), welcome, icon="person", tip=tip
        )
        widgets.icon_buttons(canvas, canvas.rect.right - 14, 34, {"close": (_("Quit"), self.app.quit)})

    def _cards(self, canvas: Canvas) -> list[FRect]:
        count = len(self._games)
        row = box(canvas.rect.move(0, 18).center, count * _CARD[0] + (count - 1) * 24, _CARD[1])
        return columns(row, count, 24)

    def _paint_backdrop(self, canvas: Canvas) -> None:
        widgets.landscape(canvas)
        for game, card in zip(self._games, self._cards(canvas), strict=True):
            canvas.shadow(card, radius=12, blur=8, drop=5)
            canvas.panel(card, radius=12)
            picture = FRect(card.x + 10, card.y + 10, card.w - 20, _COVER - 4)
            canvas.image(f"{game.id}/cover", picture)
            canvas.panel(picture.inflate(4, 4), None, theme.INK, radius=5, line=2.5)

    def _draw_game(self, canvas: Canvas, game: AnyGame, card: FRect) -> None:
        play = self.app.link(routes.NewGame(game))
        canvas.add(Target(f"card:{game.id}", card, play, focusable=False))
        room = FRect(card.x + 16, card.y + _COVER + 14, card.w - 32, 30)
        canvas.text(say(game.title), room, theme.HEADING - 3, bold=True)
        blurb = FRect(room.x, room.bottom + 2, room.w, 44)
        canvas.text(say(game.blurb), blurb, colour=theme.SOFT, wrap=True, valign="top")
        play_rect, learn, rules = columns(FRect(room.x, card.bottom - 56, room.w, 40), 3, 6)
        first = game is self._games[0]
        widgets.button(
            canvas, f"play:{game.id}", play_rect, _("Play"), play, icon="play", primary=True, default=first
        )
        widgets.button(
            canvas,
            f"learn:{game.id}",
            learn,
            _("Learn"),
            self.app.link(routes.Lesson(game)),
            icon="lesson",
        )
        widgets.button(
            canvas, f"rules:{game.id}", rules, _("Rules"), self.app.link(routes.Rules(game)), icon="rules"
        )

    def _draw_links(self, canvas: Canvas, row: FRect) -> None:
        if self._can_continue is None:
            self._can_continue = bool(all_slots())
        entries = {
            "continue": ("next", _("Continue"), routes.Continue()),
            "join": ("network", _("Network game"), routes.Join()),
            "history": ("history", _("History"), routes.History()),
            "box": ("box", _("The real box"), routes.Companion()),
            "settings": ("settings", _("Settings"), routes.Settings()),
        }
        tips = {"box": _("Set up and score a game at a real table")}
        if not self._can_continue:
            del entries["continue"]
            row = box(row.center, 684, row.h)
        for rect, (key, (icon, label, route)) in zip(
            columns(row, len(entries)), entries.items(), strict=True
        ):
            widgets.button(
                canvas,
                key,
                rect,
                label,
                self.app.link(route),
                icon=icon,
                primary=key == "continue",
                tip=tips.get(key, ""),
            )
