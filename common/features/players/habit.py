"""The part of a person's page that names the habit that has cost them most."""

from concurrent.futures import Future
from itertools import chain

from common.core.game import AnyGame
from common.features.players.panels import notice, section
from common.features.review import habits
from common.features.review.habits import Earlier, Mistake
from common.i18n import _, ngettext, say
from common.ui import theme
from common.ui.app import App
from common.ui.kit import CAPTION, LABEL, Button, Column, Part, Text


class HabitPanel:
    """It reads what reviews have found in the recent games, and has the others judged when asked to."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._judging: Future[dict[str, list[Mistake]]] | None = None

    def update(self) -> None:
        if self._judging and self._judging.done():
            answer, self._judging = self._judging, None
            if answer.exception() or not answer.result():
                self._app.notify(_("These games could not be reviewed."))
            else:
                self._app.profile.write(habits.store, answer.result())
            self._app.redraw()

    def cancel(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = None

    def part(self, game: AnyGame, recent: list[Earlier]) -> Part:
        title = _("The habit that costs most")
        judged = [each.mistakes for each in recent if each.mistakes is not None]
        action = None if self._judging else lambda: self._judge(recent)
        if not recent or not game.load_coaching:
            return section(title, notice(_("Finish a game on the screen, and a review can find it.")))
        if self._judging:
            return section(title, notice(_("Going through the moves. This can take a minute…")))
        if not judged:
            words = ngettext(
                "The last game has not been reviewed yet.",
                "None of the last {count} games has been reviewed yet.",
                len(recent),
            )
            return section(title, notice(words), Button("habit", _("Find the habit"), action, icon="hint"))
        more = None
        if len(judged) < len(recent):
            more = Button(
                "habit", _("Review the other recent games too"), action, icon="redo", icon_only=True
            )
        scope = Text(ngettext("In {count} reviewed game", "In {count} reviewed games", len(judged)), CAPTION)
        if not (costs := habits.costliest_habits(chain(*judged))):
            return section(title, notice(_("No habit stands out.")), subtitle=scope, aside=more)
        cost, habit = costs[0], game.load_coaching().HABITS[costs[0].habit]
        price = ngettext(
            "{points} points lost, in {count} move",
            "{points} points lost, in {count} moves",
            cost.moves,
            points=f"{cost.points:.1f}",
        )
        name = Column(Text(say(habit.name), LABEL, colour=theme.VERMILION), Text(price, CAPTION), gap=0)
        return section(
            title, name, Text(say(habit.remedy), CAPTION, colour=theme.INK), subtitle=scope, aside=more
        )

    def _judge(self, recent: list[Earlier]) -> None:
        self._judging = self._app.runner.submit(habits.judge_games, recent)
