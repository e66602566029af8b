"""Crane's opinions of positions, gathered in the worker's spare time."""

from collections.abc import Iterable
from concurrent.futures import Future

from common.bots import think
from common.bots.worker import Runner
from common.core.game import AnyGame, Move, View
from common.features.review.judging import Decision, Verdict, verdict_on
from common.features.review.turns import Turn, turn_verdict

_CALLS_WAITING = 2  # enough to keep the worker busy, and so few that a new position is soon next


class Judge:
    """One opinion of a view gives the value of every move there, so a tried move waits for nothing."""

    def __init__(self, game: AnyGame, runner: Runner) -> None:
        self.opinions: dict[View, dict[Move, float]] = {}
        self.verdicts: dict[Decision, Verdict] = {}
        self.turns: dict[Turn, Verdict] = {}
        self.failed = False
        self._game = game
        self._runner = runner
        self._asked: dict[View, Future[dict[Move, float]]] = {}

    def poll(self, views: Iterable[View], turns: Iterable[Turn]) -> bool:
        """Collect what has come, and ask for more: the views first, then the turns. True if there is news."""
        known = len(self.opinions), len(self.verdicts), len(self.turns), self.failed
        for view in [view for view, answer in self._asked.items() if answer.done()]:
            answer = self._asked.pop(view)
            if answer.cancelled() or answer.exception():
                self.failed = True
            else:
                self.opinions[view] = answer.result()
        if self.failed:
            self.cancel()
        for view in views:
            self._opinion(view)
        for turn in (each for each in turns if each not in self.turns):
            if not self._judge(turn) and (self.failed or len(self._asked) >= _CALLS_WAITING):
                break
        return known != (len(self.opinions), len(self.verdicts), len(self.turns), self.failed)

    def cancel(self) -> None:
        for answer in reversed(self._asked.values()):  # the queued ones first, so none starts in vain
            answer.cancel()
        self._asked = {}

    def _judge(self, turn: Turn) -> bool:
        for each in turn.decisions:
            if each not in self.verdicts and (leads := self._opinion(each.view)):
                self.verdicts[each] = verdict_on(self._game, each.view, each.move, leads, each.then)
        if verdict := turn_verdict(self._game, turn, self.verdicts):
            self.turns[turn] = verdict
        return verdict is not None

    def _opinion(self, view: View) -> dict[Move, float] | None:
        """None if it has yet to come. It is then asked for, if there is room in the queue."""
        leads = self.opinions.get(view)
        if not (leads or self.failed or view in self._asked) and len(self._asked) < _CALLS_WAITING:
            self._asked[view] = self._runner.submit_spare(think.opinion, self._game.id, view)
        return leads
