"""The seats of a match that nobody has to be asked for: bots, and turns without a choice."""

from collections.abc import Mapping
from concurrent.futures import Future

from common.bots import think
from common.bots.worker import Runner
from common.core import daily
from common.core.budget import DEFAULT_BUDGET, LEVELS, Budget
from common.core.errors import Malformed
from common.core.fields import quoted
from common.core.game import Move, State
from common.core.match import Match


def check_levels(match: Match) -> None:
    """Raises Malformed if the record names a bot level that this version lacks."""
    for level in {player.bot for player in match.players} - {None, *LEVELS}:
        raise Malformed("there is no bot level {level}", level=quoted(level))


class BotSeats:
    def __init__(self, match: Match, runner: Runner, budget: Budget = DEFAULT_BUDGET) -> None:
        self._match = match
        self._runner = runner
        self._repeatable = daily.tag_of(match) is not None
        self._budget = daily.BUDGET if self._repeatable else budget
        self._state: State | None = None
        self._choices: dict[int, Future[Move]] = {}
        self._warm = False

    def next_move(self, levels: Mapping[int, str]) -> Move | None:
        """Keep the seats in `levels` thinking, and return a move that is ready to be submitted."""
        match = self._match
        if levels and not self._warm:
            self._warm = True
            self._runner.submit(think.warm_up, match.game.id)
        if self._state is not match.state:
            self.cancel()
            self._state = match.state
        if forced := match.forced_moves():
            return forced[0]
        seats = [seat for seat in match.waiting() if seat in levels]
        for seat in seats:
            if seat not in self._choices:
                budget = self._share(len(seats))
                seed = daily.move_seed(match, seat) if self._repeatable else None
                self._choices[seat] = self._runner.submit(
                    think.choose, match.game.id, match.view(seat), levels[seat], budget, seed
                )
        return next((self._choices[seat].result() for seat in seats if self._choices[seat].done()), None)

    def cancel(self) -> None:
        for choice in reversed(self._choices.values()):  # the queued ones first, so none starts in vain
            choice.cancel()
        self._choices = {}

    def _share(self, thinkers: int) -> Budget:
        """Bots that choose at once share a long time. None gets less than the default, or it plays worse."""
        if not (seconds := self._budget.seconds):
            return self._budget
        return Budget(max(seconds / thinkers, min(seconds, DEFAULT_BUDGET.seconds or 0)))
