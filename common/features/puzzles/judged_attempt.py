"""One try at a single move, from what its player can see: a judged middle game or a kept position."""

from collections.abc import Mapping

from common import catalog
from common.core.game import Move, View
from common.features.puzzles import themes
from common.features.puzzles.model import Exercise
from common.features.review.judging import NOTABLE, Verdict, verdict_on
from common.features.review.kept import Kept


class JudgedAttempt:
    """The game stays where it is, so a try shows nothing that is hidden.

    The hint's opinion judges the move. A puzzle is shipped only if that opinion puts its solution clearly
    first, so there the move counts without waiting for it.
    """

    def __init__(self, exercise: Exercise) -> None:
        """Raises Refusal for a kept position that the rules do not allow."""
        self.exercise, self.match = exercise, catalog.open_match(exercise.record)
        given = exercise.move if isinstance(exercise, Kept) else exercise.solution
        self.given: Move = self.match.game.read_move(given)  # the game's move, or the puzzle's solution
        self.match.state.play(self.given)
        self.seat = self.given.seat
        self.view: View = self.match.view(self.seat)
        self.move: Move | None = None
        self.leads: Mapping[Move, float] | None = None  # the opinion: None until it comes, empty if it failed
        self.verdict: Verdict | None = None
        self._right = [] if isinstance(exercise, Kept) else themes.right_moves(exercise)

    @property
    def choosing(self) -> bool:
        return self.move is None

    @property
    def solved(self) -> bool:
        return self.move in self._right if self._right else bool(self.verdict and self.verdict.loss < NOTABLE)

    @property
    def missed(self) -> bool:
        return bool(self.move and (self._right or self.verdict)) and not self.solved

    @property
    def over(self) -> bool:
        """Whether there is nothing more to play or to wait for."""
        return self.move is not None and self.leads is not None

    def winning_move(self) -> Move | None:
        """None while that takes an opinion which has not come."""
        return self.given if self._right else next(iter(self.leads or ()), None)

    def submit(self, move: Move) -> None:
        """Raises Refusal."""
        self.match.state.play(move)
        self.move = move
        self._judge()

    def take_opinion(self, leads: Mapping[Move, float] | None) -> None:
        self.leads = leads
        self._judge()

    def take_back(self, *, to_start: bool = False) -> None:
        """With one move, the start is always where it goes back to."""
        self.move = self.verdict = None

    def _judge(self) -> None:
        if self.move and self.leads:
            self.verdict = verdict_on(self.match.game, self.view, self.move, self.leads)
