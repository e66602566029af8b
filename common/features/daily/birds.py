"""The birds' games of a daily deal, played from the player's seat and with only that seat's view."""

from concurrent.futures import Future
from dataclasses import replace

from common.bots import think
from common.bots.worker import Runner
from common.core import daily
from common.core.daily import Deal
from common.core.game import Move
from common.features.daily import marks, model
from common.features.daily.model import BirdGame, Calendar
from common.profile.profile import Profile


class BirdPlaying:
    """One bird's game, a move to a call in the worker's spare time, so that a hint waits for one at most."""

    def __init__(self, runner: Runner, deal: Deal, level: str) -> None:
        self.deal, self.level = deal, level
        self.match = model.bird_match(deal, level)
        self._runner = runner
        self._choice: Future[Move] | None = None

    def advance(self) -> BirdGame | None:
        """The game, once it is over. This never waits."""
        match = self.match
        if self._choice and self._choice.done():
            match.submit(self._choice.result())
            self._choice = None
        if not self._choice and (waiting := match.waiting()):
            seat = max(waiting)  # at a real table too, a bot picks before a person
            level, seed = (self.level, *self.deal.setup.opponents)[seat], daily.move_seed(match, seat)
            self._choice = self._runner.submit_spare(
                think.choose, match.game.id, match.view(seat), level, daily.BUDGET, seed
            )
        if self._choice:
            return None
        return BirdGame(self.deal, self.level, daily.finish_of(match), match.record().moves)

    def cancel(self) -> None:
        if self._choice:
            self._choice.cancel()
        self._choice = None


class Birds:
    """Plays and stores the games that a calendar lacks, one after another."""

    def __init__(self, runner: Runner, profile: Profile) -> None:
        self.played: list[BirdGame] = []  # they count even if the disk will not take them
        self._runner, self._profile = runner, profile
        self._playing: BirdPlaying | None = None

    def added_to(self, calendar: Calendar) -> Calendar:
        """The calendar with the games that were played here. What it has already stays as it is."""
        birds = {(*each.deal.key, each.level): each.finish for each in self.played}
        pars = {each.deal.key: each.finish for each in self.played if each.level == marks.PAR_LEVEL}
        return replace(calendar, birds=birds | calendar.birds, pars=pars | calendar.pars)

    def seek(self, calendar: Calendar, deals: list[Deal]) -> None:
        """Work on the first game that is missing for these deals."""
        missing = (
            (deal, level)
            for deal in deals
            for level in marks.levels(deal)
            if (*deal.key, level) not in calendar.birds
        )
        wanted = next(missing, None)
        if self._playing and (self._playing.deal, self._playing.level) != wanted:
            self.cancel()
        if wanted and not self._playing:
            self._playing = BirdPlaying(self._runner, *wanted)

    def advance(self) -> bool:
        """True if a game has just ended. The next begins with `seek`."""
        if not (self._playing and (game := self._playing.advance())):
            return False
        self._profile.write(model.keep_bird_game, game)
        self.played.append(game)
        self._playing = None
        return True

    def cancel(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = None
