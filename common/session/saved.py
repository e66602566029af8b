"""A game at this screen that saves itself."""

from common.bots.worker import Runner
from common.core.budget import DEFAULT_BUDGET, Budget
from common.core.match import Match
from common.core.phrase import Phrase
from common.session.base import Session
from common.session.local import LocalSession
from common.storage.keeper import Keeper


class SavedSession(LocalSession):
    def __init__(
        self, match: Match, runner: Runner, keeper: Keeper | None = None, budget: Budget = DEFAULT_BUDGET
    ) -> None:
        """The session takes the keeper over, and closes it."""
        self.keeper = keeper or Keeper()
        self._reported: Phrase | None = None
        try:
            super().__init__(match, runner, lambda _record: self.keeper.keep(match), budget)
        except BaseException:
            self.keeper.close()
            raise

    def poll(self, *, ready: bool) -> None:
        super().poll(ready=ready)
        trouble = self.keeper.trouble
        if trouble != self._reported:
            # A game that is saved nowhere deserves a warning that stays; anything less is said once.
            self._reported, self.trouble = trouble, None if self.keeper.safe else trouble
            if not self.trouble:
                self.notices.append(trouble or Phrase("The game is being saved again."))
            self.revision += 1

    def close(self) -> None:
        try:
            super().close()
        finally:
            self.keeper.close()

    def _follow(self, match: Match) -> Session:
        return SavedSession(match, self._runner, budget=self._budget)
