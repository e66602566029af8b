"""The end of a review: the habits that have cost a player most over recent games."""

from collections.abc import Sequence
from concurrent.futures import Future
from itertools import chain

from pygame import FRect

from common.core.match import Match
from common.features.review import habits
from common.features.review.habits import Cost, Earlier, Mistake, costliest_habits
from common.features.review.move import lost
from common.i18n import _, ngettext, say
from common.session.names import short
from common.ui import layout, theme, widgets
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.layout import BUTTON, FILL, LINE
from common.ui.scene import Scene

_WIDTH, _CARD, _GAP = 680, 104, 12


class HabitsSheet(Scene):
    """It begins with this game's habits, and takes in the earlier games once they are judged."""

    overlay = True

    def __init__(self, app: App, match: Match, seat: int, made: Sequence[Mistake]) -> None:
        super().__init__(app)
        assert match.game.load_coaching
        self.games = [list(made)]
        self._habits = match.game.load_coaching().HABITS
        self._name = short(match.players[seat].name)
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
        costs = self.costs
        height = layout.span(max(len(costs), 1), _CARD, _GAP)
        room = widgets.sheet_of_paper(canvas, _WIDTH, height + 186, _("The habits that cost most"))
        room = FRect(room.x, room.y - 10, room.w, room.h + 10)
        scope, cards, foot = layout.column(room, LINE, FILL, BUTTON, gap=_GAP)
        canvas.text(self._scope(), scope, colour=theme.SOFT, align="centre")
        if not costs:
            canvas.text(_("No habit stands out."), cards, theme.LARGE, align="centre")
        for rank, (cost, card) in enumerate(zip(costs, layout.rows(cards, len(costs), _GAP), strict=True), 1):
            self._draw_habit(canvas, card, cost, rank)
        widgets.button(canvas, "back", layout.centred(foot, 220), _("OK"), self.back, primary=True)

    def _scope(self) -> str:
        if self._waiting:
            return _("So far in this game alone. Master is going through the earlier ones…")
        if len(self.games) == 1:
            return _("{name}, in this game", name=self._name)
        return _("{name}, over {count} recent games", name=self._name, count=len(self.games))

    def _draw_habit(self, canvas: Canvas, card: FRect, cost: Cost, rank: int) -> None:
        habit = self._habits[cost.habit]
        canvas.panel(card, theme.WHITE)
        badge, words, figures = layout.row(layout.inset(card, 14, 10), 30, FILL, 130, gap=_GAP)
        name, remedy = layout.column(words, LINE, FILL, gap=2)
        widgets.number_badge(canvas, (badge.centerx, name.centery), rank, 28, theme.VERMILION)
        canvas.text(say(habit.name), name, theme.LARGE, bold=True)
        canvas.text(say(habit.remedy), remedy, colour=theme.SOFT, wrap=True, valign="top")
        points, moves = layout.column(layout.inset(figures, 0, 10), 38, FILL, gap=0)
        canvas.text(lost(cost.points), points, theme.TITLE, theme.VERMILION, bold=True, align="centre")
        count = ngettext("points, in {count} move", "points, in {count} moves", cost.moves)
        canvas.text(count, moves, theme.SMALL, theme.SOFT, align="centre")
