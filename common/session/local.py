"""A game among the people at this screen and bots."""

from collections.abc import Callable
from dataclasses import replace

from common.bots.worker import Runner
from common.core.budget import DEFAULT_BUDGET, LEVELS, Budget
from common.core.errors import Malformed
from common.core.fields import quoted
from common.core.game import Move, View
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.record import Record
from common.core.shuffle import new_seed
from common.session.base import Question, Session
from common.session.bots import BotSeats


def next_match(match: Match, *, same_deal: bool = False, guarded: bool = False) -> Match:
    """The rematch: everyone moves on one seat, so whoever was second starts."""
    players = (*match.players[1:], match.players[0])
    if not same_deal:
        return Match.new(match.game, match.mode, players, new_seed(guarded=guarded))
    return Match(match.game, replace(match.record(), players=players, moves=(), assisted=False, extra={}))


class LocalSession(Session):
    def __init__(
        self,
        match: Match,
        runner: Runner,
        keep: Callable[[Record], None] = lambda record: None,
        budget: Budget = DEFAULT_BUDGET,
    ) -> None:
        """`keep` is given the record now and after every change."""
        super().__init__()
        self.match = match
        self.game, self.mode, self.players = match.game, match.mode, match.players
        self.local = tuple(seat for seat, player in enumerate(match.players) if not player.bot)
        self._levels = {seat: player.bot for seat, player in enumerate(match.players) if player.bot}
        for level in set(self._levels.values()) - set(LEVELS):
            raise Malformed("there is no bot level {level}", level=quoted(level))
        self._runner = runner
        self._budget = budget
        self._bots = BotSeats(match, runner, budget)
        self._keep = keep
        self._only_people_to_move = False  # once true, polling costs nothing until the next change
        self._changed()

    def view(self, seat: int | None) -> View:
        return self.match.view(seat)

    def waiting(self) -> tuple[int, ...]:
        return self.match.waiting()

    def pending(self, seat: int) -> Move | None:
        return self.match.pending(seat)

    def submit(self, move: Move) -> None:
        self.match.submit(move, in_rotation=True)
        self._changed()

    def withdraw(self, seat: int) -> None:
        self.match.withdraw(seat)
        self._changed()

    def poll(self, *, ready: bool) -> None:
        if self._only_people_to_move:
            return
        move = self._bots.next_move(self._levels)
        if move and ready and not self.question:
            self.submit(move)
        elif not move:
            self._only_people_to_move = not set(self.waiting()) & set(self._levels)

    def can_undo(self) -> bool:
        return self.match.last_decision(self.local) is not None

    def undo(self) -> None:
        step = self.match.last_decision(self.local)
        if step is None:
            return
        unfair = self.match.seen_since(step, self.local)

        def answer(agreed: bool) -> None:
            self.question = None
            if agreed:
                if unfair:
                    self.mark_assisted()
                self._seek(step)

        if unfair and len(self.local) > 1:
            self.question = Question(
                Phrase(
                    "Hidden pieces have been seen since the last move, so taking it back marks the game "
                    "as assisted. Does everyone agree?"
                ),
                answer,
            )
        else:
            answer(True)

    def can_redo(self) -> bool:
        return self.match.next_decision(self.local) is not None

    def redo(self) -> None:
        step = self.match.next_decision(self.local)
        if step is not None:
            self._seek(step)

    def mark_assisted(self) -> None:
        if not self.match.assisted:
            self.match.assisted = True
            self.notices.append(Phrase("This game now counts as assisted."))
            self._changed()

    def record(self) -> Record:
        return self.match.record()

    def rematch(self, *, same_deal: bool = False) -> None:
        self.successor = self._follow(next_match(self.match, same_deal=same_deal))

    def close(self) -> None:
        self._bots.cancel()

    def _follow(self, match: Match) -> Session:
        return LocalSession(match, self._runner, budget=self._budget)

    def _seek(self, step: int) -> None:
        self.match.seek(step)
        self._bots.cancel()
        self._changed()

    def _changed(self) -> None:
        self.revision += 1
        self._only_people_to_move = False
        self._keep(self.match.record())
