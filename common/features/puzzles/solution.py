"""What is said once a puzzle is solved: its theme, and why the obvious move fails."""

from collections.abc import Sequence

from pygame import FRect

from common.core.game import Move
from common.core.record import Player
from common.features.puzzles.attempt import Attempt
from common.features.puzzles.collection import Collection
from common.features.puzzles.header import Button
from common.features.review.move import draw_picture
from common.i18n import _, ngettext, say, sentence
from common.table.situation import TableContext
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BUTTON, CAPTION, FILL, GAP, MARGIN
from common.ui.scene import Scene

_SHEET, _WORDS = (920, 488), 340


def final_score(attempt: Attempt, rival: str) -> str:
    sheet = attempt.view.sheet()
    own, other = sheet.scores[attempt.seat], sheet.scores[1 - attempt.seat]
    if len(sheet.winners) > 1:
        return _("The win is shared at {points} each", points=own)
    if attempt.seat in sheet.winners:
        if own == other:
            return _("You win the tie at {points} each", points=own)
        return _("You win, {own} to {other}", own=own, other=other)
    if own == other:
        return _("{name} wins the tie at {points} each", name=rival, points=own)
    return _("{name} wins, {other} to {own}", name=rival, own=own, other=other)


class SolutionSheet(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        collection: Collection,
        attempt: Attempt,
        players: Sequence[Player],
        onward: Button,
        *,
        helped: bool,
    ) -> None:
        super().__init__(app)
        self._game, self._endings, self._attempt = collection.game, collection.endings, attempt
        self._onward, self._helped = onward, helped
        state = attempt.match.states[attempt.start]
        explanation = self._endings.explain(state, attempt.solution)
        assert explanation
        self._explanation = explanation
        self._obvious = self._endings.obvious(state, attempt.seat)[0]
        self._leads = {move: self._endings.lead(state, move) for move in (attempt.solution, self._obvious)}
        self._view = state.view(attempt.seat)
        self._context = TableContext(players, suggestion=attempt.solution, ratings=self._leads)

    def draw(self, canvas: Canvas) -> None:
        picture, side = layout.row(widgets.sheet_of_paper(canvas, *_SHEET), FILL, _WORDS, gap=MARGIN)
        draw_picture(canvas, picture, self._game, self._view, self._context)
        canvas.panel(picture.inflate(4, 4), None, theme.EDGE, radius=5, line=2.5)
        head, words, solution, obvious, buttons = layout.column(side, 68, FILL, 62, 62, BUTTON + GAP)
        self._draw_head(canvas, head)
        canvas.text(say(self._explanation.words), words, theme.LARGE, wrap=True, valign="top")
        self._draw_move(canvas, solution, self._attempt.solution)
        self._draw_move(canvas, obvious, self._obvious)
        back, onward = layout.columns(layout.bottom(buttons, BUTTON), 2)
        widgets.button(canvas, "back", back, _("See the table"), self.back, icon="eye")
        self._onward.draw(canvas, onward)

    def _draw_head(self, canvas: Canvas, rect: FRect) -> None:
        if not self._helped:
            rect, laurel = layout.row(rect, FILL, 60)
            canvas.image("common/laurel", layout.top(laurel, 60))
        status, name = layout.column(rect, CAPTION, 38, gap=0)
        words = _("Shown, so try it again another day") if self._helped else _("Solved")
        canvas.text(words, status, colour=theme.SOFT if self._helped else theme.MOSS, bold=True)
        canvas.text(say(self._endings.THEMES[self._explanation.theme]), name, theme.HEADING, bold=True)

    def _draw_move(self, canvas: Canvas, rect: FRect, move: Move) -> None:
        lead = round(self._leads[move])
        if lead > 0:
            label = ngettext(
                "The solution wins by {count} point", "The solution wins by {count} points", lead
            )
        else:
            label = ngettext(
                "The obvious move loses by {count} point", "The obvious move loses by {count} points", -lead
            )
        ink = theme.MOSS if lead > 0 else theme.VERMILION
        canvas.panel(rect, theme.WHITE, ink)
        heading, what = layout.rows(layout.inset(rect, 12, GAP), 2, 0)
        canvas.text(label, heading, colour=ink, bold=True)
        canvas.text(sentence(self._game.describe_move(move)), what)
