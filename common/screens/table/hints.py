"""Master's advice for the seat to move, asked for on the live table."""

from concurrent.futures import Future
from dataclasses import replace

from common import catalog
from common.bots import think
from common.bots.worker import Runner
from common.core.budget import Budget
from common.core.game import Move, View
from common.core.phrase import Phrase
from common.table.situation import TableContext

_BUDGET = Budget(seconds=0.4)  # for the move, and again for the shading


class Hint:
    """Asking once points out the best move; asking again shades every legal place by its value."""

    def __init__(self, runner: Runner, game_id: str, view: View) -> None:
        self.view = view
        self.shaded = False
        self.reason: Phrase | None = None
        self._game_id = game_id
        self._ratings: Future[dict[Move, float]] = runner.submit(think.advise, game_id, view, _BUDGET)

    @property
    def arrived(self) -> bool:
        """Whether there is an answer that the table has not been shown."""
        return self.reason is None and self._ratings.done()

    def lay_out(self, context: TableContext[Move]) -> TableContext[Move]:
        if not self._ratings.done():
            return context
        ratings = self._ratings.result()
        best = max(ratings, key=ratings.__getitem__)
        self.reason = catalog.load_game(self._game_id).load_advice().reason(self.view, best)
        return replace(context, suggestion=best, ratings=ratings if self.shaded else {})

    def cancel(self) -> None:
        self._ratings.cancel()
