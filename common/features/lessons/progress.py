"""A learner's way through a lesson, under the game's real rules."""

from dataclasses import replace

from common.core import record
from common.core.errors import Refusal
from common.core.game import AnyGame, Move, View
from common.core.match import Match
from common.core.phrase import Phrase
from common.plugin.lesson import LEARNER, NOT_NOW, Lesson, Play, Rings, Step, Watch


class Progress:
    """One run through a lesson, under the game's real rules."""

    def __init__(self, game: AnyGame, lesson: Lesson) -> None:
        self.lesson = lesson
        self._game = game
        self._model = record.load(lesson.model)
        self._model_moves = [game.read_move(move) for move in self._model.moves]
        self.match = self._model_after(0)
        self._beginnings: tuple[record.Record, ...] = (self.match.record(),)  # of each step so far
        self._moves_made = 0

    @property
    def index(self) -> int:
        return len(self._beginnings) - 1

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def view(self) -> View:
        return self.match.view(LEARNER)

    @property
    def words(self) -> Phrase:
        words = self.step.words
        return words(self.view) if callable(words) else words

    @property
    def rings(self) -> Rings:
        rings = self.step.rings
        return rings(self.view) if callable(rings) else rings

    @property
    def at_last_step(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def played(self) -> bool:
        """Whether the learner has made all the moves that this step asks for."""
        return isinstance(self.step.task, Play) and self._moves_made == self.step.task.moves

    def advance(self) -> None:
        skip_to = self.lesson.steps[self.index + 1].skip_to
        if skip_to is not None:
            self.match = self._model_after(skip_to)
        self._beginnings += (self.match.record(),)
        self._moves_made = 0

    def go_back(self) -> None:
        """To the step before, with the table as it was when that began."""
        self._beginnings = self._beginnings[:-1]
        self.match = Match(self._game, self._beginnings[-1])
        self._moves_made = 0

    def good_moves(self) -> list[Move]:
        """The moves that the learner may make now, the model game's first."""
        task, view = self.step.task, self.view
        if not isinstance(task, Play) or self.played or LEARNER not in self.match.waiting():
            return []
        return [move for move in self._legal_moves(LEARNER) if task.shows_idea(view, move)]

    def submit(self, move: Move) -> None:
        """Play the learner's move. Raises Refusal, with the rules' own reason where they forbid it."""
        self.match.state.play(move)
        if move not in self.good_moves():
            task = self.step.task
            nudge = task.nudge if isinstance(task, Play) else NOT_NOW
            raise Refusal(nudge.template, **nudge.values)
        self.match.submit(move)
        self._moves_made += 1

    def scripted_move(self) -> Move | None:
        """The move that keeps the game going while the learner has nothing to decide.

        The rival picks first in a simultaneous turn, so that the learner never waits to place.
        """
        if not isinstance(self.step.task, Play | Watch) or self.played:
            return None
        rivals = [seat for seat in self.match.waiting() if seat != LEARNER]
        return self._legal_moves(rivals[0])[0] if rivals else None

    def _legal_moves(self, seat: int) -> list[Move]:
        legal = self.match.view(seat).legal_moves()
        from_model = [move for move in self._model_moves if move in legal]
        return [*from_model, *(move for move in legal if move not in from_model)]

    def _model_after(self, moves: int) -> Match:
        return Match(self._game, replace(self._model, moves=self._model.moves[:moves]))
