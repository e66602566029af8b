"""A game under study: the step that is looked at, and the moves that are tried from there."""

from collections.abc import Mapping
from typing import NamedTuple

from common.core.game import Move, State, View
from common.core.match import Match, same_deal_record
from common.features.review.judging import Decision, Verdict, decisions, lead_of
from common.features.review.turns import Turn, turns_of


def may_study(match: Match) -> bool:
    """The judge's opinion, and the hands, would decide a rated game that is still being played."""
    return match.over or not match.rated


class Tried(NamedTuple):
    """A move of a line. Only one that the reader chose has a decision, and is judged."""

    move: Move
    decision: Decision | None = None


class Study:
    """It only reads the match, which may be shared with other screens. A line is played on the same deal."""

    def __init__(self, match: Match, seat: int | None = None) -> None:
        self.match = match
        self.last = match.cursor
        self.step = 0
        self.turns = turns_of(match.game, decisions(match))
        self.seat = self._likeliest_reader() if seat is None else seat  # whose graph is shown
        self.line: Match | None = None  # the game as it goes if the tried moves are made
        self.tried_turns: list[Turn] = []
        self._tried: list[Tried] = []

    @property
    def state(self) -> State:
        return self.line.state if self.line else self.match.states[self.step]

    @property
    def mover(self) -> int | None:
        """The seat whose move may be tried here. Where several choose at once, it is the studied one."""
        waiting = self.line.waiting() if self.line else self.state.view(None).to_move
        return self.seat if self.seat in waiting else next(iter(waiting), None)

    @property
    def view(self) -> View | None:
        """What the mover can see, which is all that the judge is told."""
        return None if self.mover is None else self.state.view(self.mover)

    @property
    def decision(self) -> Decision | None:
        """The move in question: the last that was tried, or else the one that the game made from here."""
        if self.line:
            return next(each.decision for each in reversed(self._tried) if each.decision)
        made = (each for turn in self.turns for each in turn.decisions if each.step == self.step)
        mover = self.mover
        return next((each for each in made if each.move.seat == mover), None)

    @property
    def turn(self) -> Turn | None:
        """The one that the move in question belongs to."""
        decision = self.decision
        return next((each for each in (*self.tried_turns, *self.turns) if decision in each.decisions), None)

    @property
    def rival_to_answer(self) -> bool:
        """Whether a line waits for another seat than the one that began it."""
        return bool(self.line) and self.mover not in (None, self.seat)

    def turns_by(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]

    def final_lead(self) -> int | None:
        view = self.match.view(None)
        side = next(side for side, seats in enumerate(view.sides) if self.seat in seats)
        return None if view.to_move else lead_of(view.sheet().scores, side)

    def moves_in(self, steps: int) -> int:
        """One step can hold everybody's secret move."""
        return sum(map(len, self.match.steps[:steps]))

    def go_to(self, step: int) -> None:
        """Back to the game, at this step."""
        self.step = min(max(step, 0), self.last)
        self._replay([])

    def go_to_turn(self, turn: Turn, verdicts: Mapping[Decision, Verdict]) -> None:
        self.seat = turn.seat
        self.go_to(turn.worst(verdicts).step)

    def play(self, move: Move, *, chosen: bool = True) -> None:
        """Begin a line, or go on with it. A move that is not `chosen` is a bird's answer. Raises Refusal."""
        view, step = self.state.view(move.seat), self.line.cursor if self.line else self.step
        self.state.play(move)
        number = self.moves_in(self.step) + len(self._tried) + 1
        tried = [Tried(move, Decision(number, step, view, move) if chosen else None)]
        if not self.line:
            self.seat = move.seat
            if self.step < self.last:  # secret moves beside it stay as they were made
                tried = [
                    tried[0] if each.seat == move.seat else Tried(each)
                    for each in self.match.steps[self.step]
                ]
        self._replay(self._tried + tried)

    def take_back(self) -> None:
        """The last move that was chosen in the line, with its answers. Before the first is the game."""
        last = max(index for index, each in enumerate(self._tried) if each.decision)
        kept = self._tried[:last]
        self._replay(kept if any(each.decision for each in kept) else [])

    def _replay(self, tried: list[Tried]) -> None:
        match, self._tried, self.line = self.match, tried, None
        if tried:
            before = match.record().moves[: self.moves_in(self.step)]
            self.line = Match(match.game, same_deal_record(match.record(), match.players, before))
            for each in tried:
                self.line.submit(each.move)
        self.tried_turns = turns_of(match.game, [each.decision for each in tried if each.decision])

    def _likeliest_reader(self) -> int:
        """A person rather than a bot, and of several the one who scored least."""
        view = self.match.view(None)
        totals = zip(view.sides, view.sheet().scores, strict=True)
        score = {seat: total for seats, total in totals for seat in seats}
        return min(score, key=lambda seat: (bool(self.match.players[seat].bot), score[seat], seat))
