"""One try at a proved ending, under the game's real rules. It never reaches the history."""

from typing import NamedTuple

from common.core.game import AnyGame, Move, State, View
from common.core.match import Match
from common.features.puzzles.puzzle_file import Puzzle
from common.plugin.puzzles import AnyEndings, best_move


class Mistake(NamedTuple):
    step: int
    move: Move


class Attempt:
    """The defence plays its best. So does the solver's own seat, once a mistake has lost the game."""

    def __init__(self, game: AnyGame, endings: AnyEndings, puzzle: Puzzle) -> None:
        self.match = Match(game, puzzle.record)
        self.start = self.match.cursor
        self.solution: Move = game.read_move(puzzle.solution)
        self.seat = self.solution.seat
        self.mistake: Mistake | None = None
        self.puzzle = puzzle
        self.endings = endings

    @property
    def view(self) -> View:
        return self.match.state.view(self.seat, open_hands=True)

    @property
    def choosing(self) -> bool:
        """Whether the game waits for the solver."""
        return not self.mistake and self.seat in self.match.waiting() and not self.match.forced_moves()

    @property
    def solved(self) -> bool:
        return self.match.finished and not self.mistake

    @property
    def missed(self) -> bool:
        return self.mistake is not None

    @property
    def over(self) -> bool:
        """Whether there is nothing more to play or to wait for."""
        return self.match.finished

    @property
    def refutation(self) -> Move | None:
        """The defence's first move after the mistake, once it has been made."""
        steps = self.match.steps[self.mistake.step : self.match.cursor] if self.mistake else ()
        return next((move for step in steps for move in step if move.seat != self.seat), None)

    def winning_move(self) -> Move:
        return best_move(self.endings, self.match.state, self.seat)

    def submit(self, move: Move) -> None:
        """Play the solver's move. A secret one is answered at once, as if it were seen. Raises Refusal."""
        state, step = self.match.state, self.match.cursor
        self.match.submit(move)
        if self.endings.lead(state, move, 1) <= 0:
            self.mistake = Mistake(step, move)
        if self.match.pending(self.seat):
            self._play_best(state.play(move))

    def play_on(self) -> None:
        """Play the next step in which the solver has no choice: a forced move, or the defence's."""
        if forced := self.match.forced_moves():
            for move in forced:
                self.match.submit(move)
        else:
            self._play_best(self.match.state)

    def take_back(self, *, to_start: bool = False) -> None:
        """Go back to just before the mistake, or to the start if there was none."""
        self.match.seek(self.mistake.step if self.mistake and not to_start else self.start)
        self.mistake = None

    def _play_best(self, state: State) -> None:
        self.match.submit(best_move(self.endings, state, self.match.waiting()[0]))
