"""How to set up a boxed game: a picture of the table, and numbered steps beside it."""

from pygame import FRect
from pygame.typing import Point

from common.core.game import AnyGame
from common.i18n import _, ngettext, say
from common.parts.companion import BoxedGame, Companion
from common.parts.manifest import manifest
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import box, square
from common.ui.scene import Scene

_PICTURE = (660, 548)
_BADGE = 26


def draw_step_number(canvas: Canvas, centre: Point, number: int) -> None:
    """The same badge stands beside a step and on its place in the picture."""
    canvas.disc(centre, _BADGE + 4, theme.VERMILION, theme.WHITE, line=2)
    canvas.text(str(number), square(centre, _BADGE - 6), theme.BODY, theme.WHITE, bold=True, align="centre")


class SetupGuide(Scene):
    def __init__(self, app: App, boxed: BoxedGame) -> None:
        super().__init__(app)
        self._boxed = boxed

    def draw(self, canvas: Canvas) -> None:
        boxed = self._boxed
        room = widgets.page(canvas, _("Setting up {game}", game=boxed.game.title), self.back, width=1060)
        panel = FRect(room.x + _PICTURE[0] + 12, room.y, room.w - _PICTURE[0] - 12, room.h)
        table = FRect(room.topleft, (_PICTURE[0], room.h))
        canvas.shadow(table, radius=24, blur=3, drop=2, alpha=0.4)
        canvas.panel(table, theme.DEEP, theme.EDGE, radius=24)
        companion_of(boxed.game).draw_setup(canvas, box(table.center, *_PICTURE), boxed)
        canvas.shadow(panel, blur=3, drop=2, alpha=0.4)
        canvas.panel(panel)
        inside = panel.inflate(-28, -24)
        title = ngettext("{count} player", "{count} players", boxed.seats)
        if len(boxed.game.modes) > 1:
            title += f" · {say(boxed.game.mode(boxed.mode).title)}"
        canvas.text(title, FRect(inside.topleft, (inside.w, 30)), theme.LARGE, bold=True, align="centre")
        self._draw_steps(canvas, FRect(inside.x, inside.y + 38, inside.w, inside.h - 92))
        onwards = FRect(inside.x, inside.bottom - 48, inside.w, 46)
        widgets.button(canvas, "score", onwards, _("Score the game"), self._score, icon="chart", primary=True)

    def _draw_steps(self, canvas: Canvas, room: FRect) -> None:
        """Each step gets a share of the room in proportion to its length."""
        steps, indent = companion_of(self._boxed.game).steps(self._boxed), _BADGE + 14
        needs = [canvas.measure(step, width=room.w - indent).y + 20 for step in steps]
        top = room.y
        for number, (step, need) in enumerate(zip(steps, needs, strict=True), 1):
            row = FRect(room.x, top, room.w, room.h * need / sum(needs))
            canvas.fill(FRect(row.topleft, (row.w, 1)), theme.DEEP)
            draw_step_number(canvas, (row.x + _BADGE / 2 + 2, row.centery), number)
            canvas.text(step, FRect(row.x + indent, row.y + 3, row.w - indent, row.h - 6), wrap=True)
            top = row.bottom

    def _score(self) -> None:
        self.app.replace(companion_of(self._boxed.game).make_scorer(self.app, self._boxed))


def companion_of(game: AnyGame) -> Companion:
    load = manifest(game).load_companion
    assert load, "only games with a companion are offered"
    return load()
