"""The part of a person's page that names the habit that has cost them most."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple

from common.core.game import AnyGame
from common.features.history import opening
from common.features.players.panels import notice, section
from common.features.review import habits
from common.features.review.habits import RECENT_GAMES, Cost, Earlier, Mistake
from common.i18n import _, ngettext, say
from common.ui import theme
from common.ui.app import App
from common.ui.kit import CAPTION, LABEL, Button, Clickable, Column, Part, Text
from common.ui.layout import TIGHT

_SEARCHED = 50  # games, for the latest that were reviewed


class Reviews(NamedTuple):
    judged: list[Earlier]  # the latest that have been reviewed
    waiting: list[Earlier]  # those of the very latest games that have not


def load_reviews(db: Connection, person_id: str, game_id: str) -> Reviews:
    latest = habits.recent_games(db, person_id, game_id, _SEARCHED)
    return Reviews(
        [each for each in latest if each.mistakes is not None][:RECENT_GAMES],
        [each for each in latest[:RECENT_GAMES] if each.mistakes is None],
    )


class HabitPanel:
    """It shows what the latest reviews have found, and has newer games judged, one by one, when asked to."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._judging: Future[dict[str, list[Mistake]]] | None = None
        self._games: Sequence[Earlier] = ()
        self._done = 0

    def update(self) -> None:
        if self._judging and self._judging.done():
            if self._judging.exception() or not self._judging.result():
                self._app.notify(_("One of the games could not be reviewed."))
            else:
                self._app.profile.write(habits.store, self._judging.result())
            self._judge(self._games, self._done + 1)
            self._app.redraw()

    def cancel(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = None

    def part(self, game: AnyGame, reviews: Reviews) -> Part:
        title, (judged, waiting) = _("The habit that costs most"), reviews
        action = partial(self._judge, waiting, 0)
        if not (judged or waiting) or not game.load_coaching:
            return section(title, notice(_("Finish a game on the screen, and a review can find it.")))
        if self._judging:
            words = _("Reviewing game {number} of {count}…", number=self._done + 1, count=len(self._games))
            return section(title, notice(words), Button("habit:stop", _("Stop"), self.cancel, icon="close"))
        if not judged:
            words = ngettext(
                "The last game has not been reviewed yet.",
                "None of the last {count} games has been reviewed yet.",
                len(waiting),
            )
            return section(title, notice(words), Button("habit", _("Find the habit"), action, icon="hint"))
        more = None
        if waiting:
            more = Button(
                "habit", _("Review the other recent games too"), action, icon="redo", icon_only=True
            )
        scope = Text(ngettext("In {count} reviewed game", "In {count} reviewed games", len(judged)), CAPTION)
        if not (costs := habits.costliest_habits(chain(*(each.mistakes or () for each in judged)))):
            return section(title, notice(_("No habit stands out.")), subtitle=scope, aside=more)
        habit = game.load_coaching().HABITS[costs[0].habit]
        remedy = Text(say(habit.remedy), CAPTION, colour=theme.INK)
        return section(
            title, self._finding(say(habit.name), costs[0], judged), remedy, subtitle=scope, aside=more
        )

    def _finding(self, name: str, cost: Cost, judged: Sequence[Earlier]) -> Part:
        def lost_in(game: Earlier) -> float:
            return sum(each.loss for each in game.mistakes or () if each.habit == cost.habit)

        price = _("{points} points a game · See where", points=f"{cost.points / len(judged):.1f}")
        face = Column(Text(name, LABEL, colour=theme.VERMILION), Text(price, CAPTION), gap=0)
        review, tip = (
            partial(self._review, max(judged, key=lost_in)),
            _("Review the game in which it cost most"),
        )
        return Clickable("habit:review", f"{name}, {price}", review, face, tip=tip, margin=TIGHT + 2)

    def _review(self, game: Earlier) -> None:
        named = replace(game.record, players=self._app.profile.people.as_now(game.record.players))
        opening.show(self._app, opening.replayed(named), game.seat)

    def _judge(self, games: Sequence[Earlier], done: int) -> None:
        self._games, self._done, self._judging = games, done, None
        if done < len(games):
            self._judging = self._app.runner.submit(habits.judge_games, [games[done]])
