"""The final count of a board that was copied from a real one, played as at our own table."""

from collections.abc import Sequence

from pygame import FRect

from common.core.phrase import Phrase
from common.i18n import _
from common.screens.companion.scorer import Scorer, draw_header
from common.screens.dialog import Option
from common.table.situation import TableContext
from common.table.table import Outlets, Table, table_area
from common.ui import theme, widgets
from common.ui.canvas import Canvas
from common.ui.layout import square
from common.ui.scene import Scene
from garden.board import LINES, TOWER_NAMES, Tower
from garden.rules import Move
from garden.scoring import LineScore
from garden.ui.companion import drawing
from garden.ui.companion.controller import CopiedController
from garden.ui.companion.entries import CopiedBoard
from garden.ui.table import cues
from garden.ui.table.board_view import line_values
from garden.ui.table.layout import board_layout
from garden.ui.table.panels import caption

_LINE_HEIGHT = 42


class CompanionCount(Scene):
    """It lies on top of its scorer, so going back reopens the entries."""

    def __init__(self, scorer: Scorer, entry: CopiedBoard, tower: Tower) -> None:
        super().__init__(scorer.app)
        self._scorer = scorer
        self._entry = entry
        context, outlets = TableContext[Move](scorer.boxed.players), Outlets(self.app.sounds.play)
        self.table = Table(CopiedController(), entry.ended(), context, self.timeline, outlets)
        self.table.rig.turn_to(tower)
        self.timeline.hurry()
        self._start()

    def update(self) -> None:
        if self._sheet_due and not self.timeline.busy:
            self._open_sheet()

    def key(self, name: str) -> bool:
        return self.table.key(name)

    def prepare(self, screen: FRect) -> None:
        self.table.context = TableContext(self._scorer.boxed.players)  # in the language of the moment
        self.table.prepare(table_area(screen), self.pointing)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        now, names = self.table.now, self._scorer.side_names()
        count, position = now.next_cue(cues.Counting), now.view.position
        left, right = drawing.side_columns(now.area)
        for side, flocks in enumerate(self._entry.flock_points):
            row = drawing.draw_side(
                canvas, left, position, side, names[side], lit=bool(count and side == count.side)
            )
            words = FRect(row.topleft, (row.w - 70, row.h))
            canvas.text(_("Flocks: {points}", points=flocks), words, colour=theme.SOFT)
            canvas.text(str(round(cues.scores(now)[side])), row, 32, bold=True, align="right")
        _draw_lines(
            canvas, right, board_layout(now.camera).viewed, line_values(now), count.lit if count else None
        )
        last = FRect(right.x, right.bottom - 50, right.w, 48)
        if self._sheet_due:
            widgets.button(canvas, "skip", last, _("Skip"), self.timeline.hurry, icon="skip", primary=True)
        else:
            widgets.button(canvas, "sheet", last, _("Score sheet"), self._open_sheet, primary=True)
        draw_header(canvas, self.app.pop, *self.table.prompt())

    def back(self) -> None:
        if self._sheet_due:
            self.timeline.hurry()
        else:
            self.app.pop()

    def _start(self) -> None:
        self._sheet_due = True
        self.table.count()

    def _count_again(self) -> None:
        self.app.pop_to(self)
        self._start()

    def _open_sheet(self) -> None:
        self._sheet_due = False
        self._scorer.show_sheet(
            self._entry.sheet(),
            [
                Option(Phrase("Watch the count again"), self._count_again, "first"),
                Option(Phrase("See the table"), self.app.pop, "eye"),
            ],
        )


def _draw_lines(
    canvas: Canvas, column: FRect, tower: Tower, scores: Sequence[LineScore], lit: LineScore | None
) -> None:
    """The viewed tower's lines as far as they are counted, for checking against the real board."""
    panel = FRect(column.topleft, (column.w, 88 + _LINE_HEIGHT * len(LINES[tower])))
    canvas.panel(panel)
    caption(canvas, panel, _("Lines of the {tower}", tower=TOWER_NAMES[tower]))
    row = FRect(panel.x + 12, panel.y + 36, panel.w - 24, _LINE_HEIGHT)
    for index in range(len(LINES[tower])):
        score = scores[index] if index < len(scores) else None
        canvas.fill(FRect(row.topleft, (row.w, 1)), theme.DEEP)
        if score and score is lit:
            canvas.panel(row.inflate(10, -4), theme.GLOW, None, radius=6)
        canvas.text(str(index + 1), row, theme.SMALL, theme.SOFT)
        if score:
            art = f"garden/flower-{score.flower}" if score.flower else "garden/koi"
            for place in range(len(score.counted)):
                canvas.image(art, square((row.x + 27 + 20 * place, row.centery), 20))
            canvas.text(f"+{score.points}", row, theme.BODY + 1, bold=True, align="right")
        row.y += _LINE_HEIGHT
    canvas.fill(FRect(row.topleft, (row.w, 2)), theme.INK)
    row.y += 4
    canvas.text(_("Total"), row, theme.BODY + 1, bold=True)
    canvas.text(f"+{sum(score.points for score in scores)}", row, theme.LARGE + 2, bold=True, align="right")
