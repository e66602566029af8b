"""The sheet that follows a try: a picture of the move, why it is right or wrong, and what it counted for."""

from collections.abc import Callable, Sequence

from pygame import FRect

from common import i18n
from common.core.match import Match
from common.features.puzzles.outcome import Card, Outcome
from common.features.review.pictures import draw_frame, draw_picture
from common.i18n import _, sentence
from common.table.situation import TableContext
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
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

_WIDTH, _WORDS, _PICTURE_HEIGHT = 960, 400, 440


class OutcomeSheet(Scene):
    """`standing` and `buttons` are asked for every frame, since they follow from what is stored."""

    overlay = True

    def __init__(
        self,
        app: App,
        match: Match,
        outcome: Callable[[], Outcome],
        standing: Callable[[], str],
        buttons: Callable[[], Sequence[Button]],
        study: Callable[[], None],
        *,
        earned: bool,
    ) -> None:
        super().__init__(app)
        self._match, self._earned, self._study = match, earned, study
        self._word, self._standing, self._buttons = outcome, standing, buttons
        self._language, self.outcome = i18n.language(), outcome()

    def prepare(self, screen: FRect) -> None:
        if self._language != i18n.language():
            self._language, self.outcome = i18n.language(), self._word()

    def draw(self, canvas: Canvas) -> None:
        see = Button("back", _("See the table"), self.back, icon="eye")
        side = Column(
            self._head(),
            *map(Text, self.outcome.lines),
            Space(),
            *map(self._card, self.outcome.cards),
            Text(self._standing(), CAPTION),
            Row(see, Button("study", _("Study it"), self._study, icon="chart"), equal=True),
            Row(*self._buttons(), equal=True),
        )
        picture = Painted(self._draw_picture, tall=_PICTURE_HEIGHT, grow=1)
        draw_sheet(canvas, "", Row(picture, Sized(side, _WORDS), gap=MARGIN), _WIDTH)

    def _draw_picture(self, canvas: Canvas, rect: FRect) -> None:
        outcome, moves = self.outcome, tuple(card.move for card in self.outcome.cards)
        context = TableContext(
            self._match.players, suggestion=moves[0], advised=False, named=moves, ratings=outcome.leads
        )
        draw_picture(canvas, rect, self._match.game, outcome.view, context)
        draw_frame(canvas, rect)

    def _head(self) -> Part:
        heading = Text(self.outcome.heading, HEADING)
        if not self._earned:
            return heading
        words = Column(Text(_("Solved"), LABEL, colour=theme.MOSS), heading, gap=0)
        return Row(words.growing(), Image("common/laurel", 60))

    def _card(self, card: Card) -> Part:
        ink, move = theme.MOSS if card.good else theme.VERMILION, self._match.game.describe_move(card.move)
        words = Column(Text(card.label, LABEL, colour=ink), Text(sentence(move)), gap=0)
        return Panel(words, theme.WHITE, ink, margin=GAP)
