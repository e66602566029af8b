"""What the title and the welcome share: their frame, a game's card, and the language button."""

from typing import Any

from pygame import FRect

from common.features.title.garden import draw_title
from common.i18n import LANGUAGES, say
from common.plugin.manifest import Manifest
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controls import Target
from common.ui.covers import COVER_SHAPE, draw_cover
from common.ui.kit import HEADING, Button, Column, Painted, Panel, Part, Sized, Text
from common.ui.layout import BUTTON, GAP, inset, top
from common.ui.widgets import Action

CARD = 304  # its width
SPACING = 12


class Raised(Panel):
    """A panel that casts a shadow on the picture."""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.shadow(rect, radius=10, blur=6, drop=4)
        super().draw(canvas, rect)


def draw_front(canvas: Canvas, body: Part, corners: Part) -> None:
    """The garden, with `body` under its lettering and `corners` along the top."""
    body.draw(canvas, draw_title(canvas))
    corners.draw(canvas, top(inset(canvas.rect, SPACING), BUTTON))


def game_card(game: Manifest[Any, Any, Any], main_action: Action, buttons: Part) -> Part:
    """A click on its cover does what its main button does."""

    def paint_cover(canvas: Canvas, rect: FRect) -> None:
        draw_cover(canvas, rect, game.cover)
        canvas.add(Target(f"cover:{game.id}", rect, main_action, focusable=False, label=say(game.title)))

    words = Column(
        Text(say(game.title), HEADING, align="centre"),
        Text(say(game.blurb), colour=theme.SOFT, align="centre"),
        gap=0,
    )
    cover = Painted(paint_cover, tall=COVER_SHAPE * (CARD - 2 * SPACING))
    return Sized(Raised(Column(cover, words.growing(), buttons, gap=GAP), margin=SPACING), CARD)


def language_button(app: App) -> Button:
    other = next(name for code, name in LANGUAGES.items() if code != app.settings.language)
    return Button("language", other, app.switch_language, icon="language")
