"""What every screen with a table on it has in common."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from common.core.game import AnyGame, View
from common.core.phrase import Phrase
from common.core.record import Player
from common.parts.manifest import manifest
from common.screens.dialog import Option
from common.screens.table.sheet import ScoreSheet
from common.session.names import side_names
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.controller import Desk
from common.ui.scene import Scene


def table_area(canvas: Canvas) -> FRect:
    return FRect(0, theme.HEADER, canvas.rect.w, canvas.rect.h - theme.HEADER)


def draw_prompt(
    canvas: Canvas, left: float, right: float, title: str, instruction: str, *, icon: str = ""
) -> None:
    """Two lines in the header: whose turn it is, and what to do. An icon makes the second stand out."""
    canvas.text(title, FRect(left, 5, right - left, 27), theme.LARGE + 1, bold=True)
    if icon:
        canvas.icon(icon, (left + 9, 43), 18, theme.VERMILION)
        left += 24
    colour = theme.VERMILION if icon else theme.SOFT
    canvas.text(instruction, FRect(left, 32, right - left, 22), colour=colour)


class Stage(Scene):
    def __init__(self, app: App, game: AnyGame, players: Sequence[Player], view: View) -> None:
        super().__init__(app)
        self.game = game
        self.desk = Desk(players, app.settings, self.timeline, sound=app.sounds.play, say=app.notify)
        self.controller = manifest(game).load_controller()(self.desk, view)

    def update(self) -> None:
        self.controller.update()

    def key(self, name: str) -> bool:
        return self.controller.key(name)

    def show_sheet(self, actions: Sequence[Option]) -> None:
        view = self.controller.view
        pictures = [self.controller.side_picture(side) for side in range(len(view.sides))]
        names = partial(side_names, view, self.desk.players)
        self.app.push(ScoreSheet(self.app, self.game, view.sheet(), names, pictures, actions, self.news))

    def news(self) -> Phrase | None:
        """What must stay in sight while the score sheet covers the table."""
        return None
