"""A kept position, as its player saw it. The review's judge rates the new move."""

from concurrent.futures import Future
from dataclasses import replace

from pygame import FRect

from common import catalog
from common.core.game import Move
from common.core.match import Match
from common.features.review import judging, kept
from common.features.review.judging import NOTABLE, Verdict
from common.features.review.kept import Kept
from common.features.review.table import StudyTable
from common.features.review.words import prospects
from common.i18n import _, sentence
from common.profile.people import Person
from common.screens.table.header import back_arrow, draw_header, prompt
from common.screens.table.stage import Stage, hurry_on_enter
from common.table.situation import TableContext
from common.ui.app import App
from common.ui.canvas import Canvas
from common.ui.kit import (
    Button,
)


def open_position(position: Kept) -> tuple[Match, Move]:
    """The game so far, and the move that was played next. Raises Refusal."""
    match = catalog.open_match(position.record)
    played = match.game.read_move(position.move)
    match.state.play(played)
    return match, played


class RetryTable(Stage):
    """The game stays where it was kept, so a try shows nothing that was hidden then."""

    def __init__(self, app: App, person: Person, position: Kept) -> None:
        self.match, self._played = open_position(position)
        self._person, self._position = person, position
        self.seat = self._played.seat
        context: TableContext[Move] = TableContext(self.match.players, (self.seat,), actor=self.seat)
        super().__init__(app, self.match.game, self.match.view(self.seat), context)
        self.table.callbacks.submit = self._submit
        self.move: Move | None = None
        self.verdict: Verdict | None = None
        self._answer: Future[Verdict] | None = None
        self.timeline.hurry()  # a new table may begin by dealing

    def update(self) -> None:
        if self._answer and self._answer.done():
            answer, self._answer = self._answer, None
            self.verdict = None if answer.exception() else answer.result()
            if self.verdict and self.verdict.loss < NOTABLE:
                self.app.sounds.play("win")
                self.app.profile.write(kept.mark_solved, self._person.id, self._position.id)
            self.app.redraw()
        super().update()

    def prepare(self, screen: FRect) -> None:
        settings = self.app.settings
        self.update_context(scoring_help=settings.help != "none", confirm_moves=settings.confirm_moves)
        super().prepare(screen)

    def draw(self, canvas: Canvas) -> None:
        hurry_on_enter(canvas, self.timeline.hurry)
        self.table.draw(canvas)
        draw_header(canvas, back_arrow(self.leave), prompt(*self._words()), *self._buttons())

    def back(self) -> None:
        if self.move or not self.table.cancel():
            self.leave()

    def close(self) -> None:
        if self._answer:
            self._answer.cancel()

    def _words(self) -> tuple[str, str]:
        verdict, describe = self.verdict, self.game.describe_move
        if not self.move:
            return _("Move {number}: find a better one", number=self._position.number), _(
                "In the game, this gave up {points} points: {move}",
                points=f"{self._position.loss:.1f}",
                move=describe(self._played),
            )
        if not verdict:
            line = _("Crane is thinking…") if self._answer else _("The move could not be judged.")
            return sentence(describe(self.move)), line
        return self._judgement(verdict), prospects(verdict)

    def _judgement(self, verdict: Verdict) -> str:
        if verdict.loss < NOTABLE:
            best = verdict.best == self.move
            return _("That is the best move") if best else _("That is about as good as the best")
        points = f"{verdict.loss:.1f}"
        if verdict.loss <= self._position.loss - NOTABLE:
            return _("Better, but it still gives up {points} points", points=points)
        return _("That gives up {points} points", points=points)

    def _buttons(self) -> list[Button]:
        if not self.move or self._answer:
            return []
        again = Button("again", _("Try again"), self._try_again, icon="undo", primary=True)
        if self.verdict and self.verdict.loss < NOTABLE:
            return [
                replace(again, primary=False),
                Button("done", _("Done"), self.leave, icon="check", primary=True),
            ]
        why = Button("why", _("Study it"), self._explain, icon="hint")
        return [why, again] if self.verdict and self.game.load_coaching else [again]

    def _submit(self, move: Move) -> None:
        self.match.state.play(move)
        self.move = move
        self._answer = self.app.runner.submit(judging.judge, self.game.id, self.table.view, move)
        self.update_context(local=(), actor=None)

    def _try_again(self) -> None:
        self.move = self.verdict = None
        self.table.drop_selection()
        self.update_context(local=(self.seat,), actor=self.seat)

    def _explain(self) -> None:
        assert self.move
        self.app.push(study := StudyTable(self.app, self.match, self.seat))
        study.go_to(self.match.cursor)
        study.try_move(self.move)
