"""What is said once a puzzle is solved: its theme, and why the obvious move fails."""

from collections.abc import Sequence

from pygame import FRect

from common.core.game import Move
from common.core.record import Player
from common.features.puzzles.attempt import Attempt
from common.features.puzzles.collection import Collection
from common.features.review.pictures import draw_frame, draw_picture
from common.i18n import _, ngettext, say, sentence
from common.table.situation import TableContext
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    HEADING,
    LABEL,
    Button,
    Column,
    Image,
    Painted,
    Panel,
    Part,
    Row,
    Sized,
    Space,
    Text,
    draw_sheet,
)
from common.ui.layout import GAP, MARGIN
from common.ui.scene import Scene

_WIDTH, _WORDS, _PICTURE_HEIGHT = 920, 340, 440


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
        buttons = Button("back", _("See the table"), self.back, icon="eye"), self._onward
        side = Column(
            self._head(),
            Text(say(self._explanation.words)),
            Space(),
            self._move(self._attempt.solution),
            self._move(self._obvious),
            Row(*buttons, equal=True),
        )
        picture = Painted(self._draw_picture, tall=_PICTURE_HEIGHT, grow=1)
        draw_sheet(canvas, "", Row(picture, Sized(side, _WORDS), gap=MARGIN), _WIDTH)

    def _draw_picture(self, canvas: Canvas, rect: FRect) -> None:
        draw_picture(canvas, rect, self._game, self._view, self._context)
        draw_frame(canvas, rect)

    def _head(self) -> Part:
        status = _("Shown, so try it again another day") if self._helped else _("Solved")
        words = Column(
            Text(status, LABEL, colour=theme.SOFT if self._helped else theme.MOSS),
            Text(say(self._endings.THEMES[self._explanation.theme]), HEADING),
            gap=0,
        )
        return Row(words.growing(), None if self._helped else Image("common/laurel", 60))

    def _move(self, move: Move) -> Part:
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
        words = Column(Text(label, LABEL, colour=ink), Text(sentence(self._game.describe_move(move))), gap=0)
        return Panel(words, theme.WHITE, ink, margin=GAP)
