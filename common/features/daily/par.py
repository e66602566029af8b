"""Par: how Crane ends a daily deal, from the player's seat and with only that seat's view."""

from concurrent.futures import Future

from common.bots import think
from common.bots.worker import Runner
from common.core import daily
from common.core.daily import Deal, Finish
from common.core.game import Move
from common.core.match import Match
from common.core.record import Player

LEVEL = "master"


class ParGame:
    """Played in the worker's spare time, a move to a call, so that a hint waits for one move at most."""

    def __init__(self, runner: Runner, deal: Deal) -> None:
        self.deal = deal
        self._runner = runner
        self._levels = (LEVEL, *deal.setup.opponents)
        players = [Player(level, level) for level in self._levels]
        self.match = Match.new(deal.game, deal.setup.mode, players, deal.seed)
        self._choice: Future[Move] | None = None

    def advance(self) -> Finish | None:
        """Par, once the game is over. This never waits."""
        match = self.match
        if self._choice and self._choice.done():
            match.submit(self._choice.result())
            self._choice = None
        if not self._choice and (waiting := match.waiting()):
            seat = max(waiting)  # at a real table too, a bot picks before a person
            level, seed = self._levels[seat], daily.move_seed(match, seat)
            self._choice = self._runner.submit_spare(
                think.choose, match.game.id, match.view(seat), level, daily.BUDGET, seed
            )
        return None if self._choice else daily.finish_of(match)

    def cancel(self) -> None:
        if self._choice:
            self._choice.cancel()
        self._choice = None
