"""Show why, while it has the study table: the point that is shown, and the panel that tells it."""

from concurrent.futures import Future

from common.features.review.judging import Verdict
from common.features.review.why import Point
from common.features.review.words import prospects
from common.i18n import _, say, sentence
from common.ui import theme
from common.ui.kit import CAPTION, HEADING, Button, Column, Panel, Part, Row, Sized, Space, Style, Text
from common.ui.widgets import Action

_TOLD = Style(theme.LARGE)
_LEAST_HEIGHT = 420


class Explanation:
    def __init__(self, answer: Future[list[Point]]) -> None:
        self.points: list[Point] = []
        self.index = 0
        self._answer = answer
        self._arrived = False

    @property
    def point(self) -> Point | None:
        return self.points[self.index] if self.points else None

    @property
    def at_the_end(self) -> bool:
        return self._arrived and self.index >= len(self.points) - 1

    def poll(self) -> bool:
        """True when the points have just come."""
        if self._arrived or not self._answer.done():
            return False
        self._arrived, self.points = True, [] if self._answer.exception() else self._answer.result()
        return True

    def turn_by(self, points: int) -> None:
        self.index = max(0, min(self.index + points, len(self.points) - 1))

    def panel(self, verdict: Verdict, back: Action, onward: Button) -> Part:
        told: list[Part] = [
            Text(_("The moves could not be played out.") if self._arrived else _("Crane is thinking…"))
        ]
        if point := self.point:
            told = [
                Text(_("Why, {number} of {count}", number=self.index + 1, count=len(self.points)), CAPTION),
                Text(say(point.heading), HEADING),
                *(Text(sentence(line), _TOLD) for line in point.lines),
            ]
        buttons = Row(Button("why-back", _("Back"), back, icon="back"), onward.growing())
        outlooks = Column(
            Text(_("As it is: {prospects}", prospects=prospects(verdict)), CAPTION),
            Text(_("At best: {prospects}", prospects=prospects(verdict, best=True)), CAPTION),
            gap=2,
        )
        page = Panel(Column(*told, Space(), outlooks, buttons), theme.WHITE, theme.INDIGO, margin=12)
        return Sized(page, tall=_LEAST_HEIGHT)
