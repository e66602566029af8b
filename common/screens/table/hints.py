"""Crane's advice for the seat to move, worked out while the player thinks."""

from concurrent.futures import Future
from dataclasses import replace

from common import catalog
from common.bots import think
from common.bots.worker import Runner
from common.core.game import Move, View
from common.core.phrase import Phrase
from common.session.names import with_names
from common.table.situation import TableContext


class Hint:
    """One search, in the worker's spare time. Nothing of it shows until it is asked for."""

    def __init__(self, runner: Runner, game_id: str, view: View) -> None:
        self.view = view
        self.asked = False
        self.reason: Phrase | None = None
        self._shaded = False
        self._game_id = game_id
        self._leads: Future[dict[Move, float]] = runner.submit_spare(think.opinion, game_id, view)

    @property
    def arrived(self) -> bool:
        """Whether there is an answer that the table is waiting for."""
        return self.asked and self.reason is None and self._leads.done()

    def ask(self) -> None:
        """Asking once points out the best move; asking again shades every legal place by its value."""
        self._shaded = self.asked and not self._shaded
        self.asked = True

    def lay_out(self, context: TableContext[Move]) -> TableContext[Move]:
        if not self._leads.done():
            return context
        leads = self._leads.result()
        best = next(iter(leads))
        reason = catalog.load_game(self._game_id).load_advice().reason(self.view, best)
        self.reason = with_names(reason, context.players, best.seat)
        return replace(context, suggestion=best, ratings=leads if self._shaded else {})

    def cancel(self) -> None:
        self._leads.cancel()
