"""How to set up a game with the real box: a picture of the table, and numbered steps beside it."""

from pygame.typing import Point

from common.core.errors import Refusal
from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.core.scorepad import ScorePad
from common.i18n import _, ngettext, say
from common.plugin.manifest import manifest
from common.plugin.scorepad import ScorePadPart
from common.screens.dialog import Dialog
from common.ui import theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import SUBHEADING, Button, Column, Painted, Panel, Part, Row, Rule, Text
from common.ui.layout import FILL, MARGIN, TIGHT, box, row, square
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
        with canvas.read("never"):
            score_pad_part(pad.game).draw_setup(canvas, box(table.center, *_PICTURE), pad)
        title = ngettext("{count} player", "{count} players", pad.seats)
        if len(pad.game.modes) > 1:
            title += f" · {say(pad.game.mode(pad.mode).title)}"
        steps = score_pad_part(pad.game).steps(pad)
        form = Column(
            Text(title, SUBHEADING, align="centre"),
            *(_step(number, words).growing() for number, words in enumerate(steps, 1)),
            Button("score", _("Score the game"), self._score, icon="chart", primary=True),
            gap=TIGHT,
        )
        Panel(form, margin=12).draw(canvas, panel)

    def _score(self) -> None:
        self.app.replace(score_pad_part(self._pad.game).make_scorer(self.app, self._pad))


def _step(number: int, words: str) -> Part:
    badge = Painted(
        lambda canvas, rect: draw_step_number(canvas, rect.center, number), wide=_BADGE + 4, tall=_BADGE + 4
    )
    return Column(Rule(), Row(badge, Text(words).growing()).growing(), gap=TIGHT)


def score_pad_part(game: AnyGame) -> ScorePadPart:
    load = manifest(game).load_score_pad
    assert load, "only games with a score pad are offered"
    return load()


def resume_pad(app: App, pad: ScorePad) -> None:
    try:
        app.push(score_pad_part(pad.game).make_scorer(app, pad))
    except Refusal as refusal:
        app.push(Dialog(app, Phrase("This game cannot be played"), refusal.phrase))
