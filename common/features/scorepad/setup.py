"""How to set up a game with the real box: a picture of the table, and numbered steps beside it."""

from pygame import FRect
from pygame.typing import Point

from common.core.game import AnyGame
from common.core.scorepad import ScorePad
from common.i18n import _, ngettext, say
from common.plugin.manifest import manifest
from common.plugin.scorepad import ScorePadPart
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BUTTON, FILL, LINE, MARGIN, TIGHT, Flex, box, column, inset, row, square
from common.ui.scene import Scene

_PICTURE = (660, 548)
_BADGE = 26


def draw_step_number(canvas: Canvas, centre: Point, number: int) -> None:
    """The same badge stands beside a step and on its place in the picture."""
    canvas.disc(centre, _BADGE + 4, theme.VERMILION, theme.WHITE, line=2)
    canvas.text(str(number), square(centre, _BADGE - 6), theme.BODY, theme.WHITE, bold=True, align="centre")


class SetupGuide(Scene):
    def __init__(self, app: App, pad: ScorePad) -> None:
        super().__init__(app)
        self._pad = pad

    def draw(self, canvas: Canvas) -> None:
        pad = self._pad
        room = widgets.page(canvas, _("Setting up {game}", game=pad.game.title), self.back, width=1060)
        table, panel = row(room, _PICTURE[0], FILL, gap=12)
        widgets.raised_panel(canvas, table, theme.DEEP, radius=MARGIN)
        score_pad_part(pad.game).draw_setup(canvas, box(table.center, *_PICTURE), pad)
        widgets.raised_panel(canvas, panel)
        heading, steps, onwards = column(inset(panel, 14, 12), LINE, FILL, BUTTON + TIGHT)
        title = ngettext("{count} player", "{count} players", pad.seats)
        if len(pad.game.modes) > 1:
            title += f" · {say(pad.game.mode(pad.mode).title)}"
        canvas.text(title, heading, theme.LARGE, bold=True, align="centre")
        self._draw_steps(canvas, steps)
        widgets.button(canvas, "score", onwards, _("Score the game"), self._score, icon="chart", primary=True)

    def _draw_steps(self, canvas: Canvas, room: FRect) -> None:
        """Each step gets a share of the room in proportion to its length."""
        steps, indent = score_pad_part(self._pad.game).steps(self._pad), _BADGE + 14
        needs = [Flex(canvas.measure(step, width=room.w - indent).y + 20) for step in steps]
        for number, (step, line) in enumerate(zip(steps, column(room, *needs, gap=0), strict=True), 1):
            widgets.rule(canvas, line)
            badge, words = row(inset(line, 0, 3), indent - 10, FILL, gap=10)
            draw_step_number(canvas, badge.center, number)
            canvas.text(step, words, wrap=True)

    def _score(self) -> None:
        self.app.replace(score_pad_part(self._pad.game).make_scorer(self.app, self._pad))


def score_pad_part(game: AnyGame) -> ScorePadPart:
    load = manifest(game).load_score_pad
    assert load, "only games with a score pad are offered"
    return load()
