"""The end of a review: the habits that have cost a player most over recent games."""

from collections.abc import Sequence
from concurrent.futures import Future
from itertools import chain

from common.core.match import Match
from common.features.review import habits
from common.features.review.habits import Cost, Earlier, Mistake, costliest_habits
from common.features.review.parts import rank_badge
from common.i18n import _, ngettext, say
from common.session.names import Names
from common.table.shading import lost
from common.ui import theme
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    CAPTION,
    LONE_BUTTON,
    SUBHEADING,
    TITLE,
    Button,
    Column,
    Panel,
    Part,
    Row,
    Sized,
    Text,
    draw_sheet,
    in_the_middle,
)
from common.ui.scene import Scene

_WIDTH, _FIGURES, _GAP = 720, 130, 12


class HabitsSheet(Scene):
    """It begins with this game's habits, and takes in the earlier games once they are judged."""

    overlay = True

    def __init__(self, app: App, match: Match, seat: int, made: Sequence[Mistake]) -> None:
        super().__init__(app)
        assert match.game.load_coaching
        self.games = [list(made)]
        self._habits = match.game.load_coaching().HABITS
        self._name = Names([match.players[seat]])
        self._key = habits.moves_key(played := match.record(), seat)
        self._answer: Future[dict[str, list[Mistake]]] | None = None
        self.load(self._judge, lambda db: habits.earlier_games(db, played, seat), needed=False)
        self._waiting = True

    @property
    def costs(self) -> list[Cost]:
        return costliest_habits(chain(*self.games))

    def update(self) -> None:
        if self._waiting and self._answer and self._answer.done():
            self._waiting = False
            if not self._answer.exception():
                judged = {self._key: self.games[0]} | self._answer.result()
                self.games = list(judged.values())
                self.app.profile.write(habits.store, judged)
            self.app.redraw()

    def close(self) -> None:
        if self._answer:
            self._answer.cancel()

    def _judge(self, earlier: list[Earlier]) -> None:
        self._answer = self._answer or self.app.runner.submit(habits.judge_games, earlier)

    def draw(self, canvas: Canvas) -> None:
        cards = [self._card(cost, rank) for rank, cost in enumerate(self.costs, 1)]
        body = Column(
            Text(self._scope(), colour=theme.SOFT, align="centre"),
            *(cards or [Text(_("No habit stands out."), SUBHEADING, align="centre")]),
            in_the_middle(Button("back", _("OK"), self.back, primary=True), LONE_BUTTON),
            gap=_GAP,
        )
        draw_sheet(canvas, _("The habits that cost most"), body, _WIDTH)

    def _scope(self) -> str:
        if self._waiting:
            return _("So far in this game alone. Crane is going through the earlier ones…")
        if len(self.games) == 1:
            return _("{name}, in this game", name=self._name)
        return _("{name}, over {count} recent games", name=self._name, count=len(self.games))

    def _card(self, cost: Cost, rank: int) -> Part:
        habit = self._habits[cost.habit]
        count = ngettext("points, in {count} move", "points, in {count} moves", cost.moves)
        words = Column(Text(say(habit.name), SUBHEADING), Text(say(habit.remedy), colour=theme.SOFT), gap=2)
        figures = Column(
            Text(lost(cost.points), TITLE, colour=theme.VERMILION, align="centre"),
            Text(count, CAPTION, align="centre"),
            gap=0,
        )
        line = Row(rank_badge(rank), words.growing(), Sized(figures, _FIGURES), gap=_GAP, align="middle")
        return Panel(line, theme.WHITE, margin=_GAP)
