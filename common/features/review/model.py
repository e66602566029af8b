"""A game under study: the step that is looked at, and the moves that are tried from there."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from common.core.game import Move, State, View
from common.core.match import Match, same_deal_record
from common.features.review.judging import Decision, Verdict, decisions, lead_of
from common.features.review.turns import Turn, turns_of


class Tried(NamedTuple):
    """A move of a line. Only one that the reader chose has a decision, and is judged."""

    move: Move
    decision: Decision | None = None
    answer: bool = False  # made by a bird or by force, and not taken over from the game


class Study:
    """It only reads the match, which may be shared with other screens. A line is played on the same deal."""

    def __init__(self, match: Match, seat: int | None = None) -> None:
        self.match = match
        self.last = match.cursor
        self.step = 0
        self._decisions = decisions(match)
        self.turns = turns_of(match.game, self._decisions)
        coaching = match.game.load_coaching
        self.has_long_turns = bool(coaching and coaching().turn_name(match.states[0].view(0)))
        self.seat = self._likeliest_reader() if seat is None else seat  # whose graph is shown
        self.line: Match | None = None  # the game as it goes if the tried moves are made
        self.tried_turns: list[Turn] = []  # the first may begin with moves of the game
        self._tried: list[Tried] = []
        self._looked_at: Decision | None = None
        self._views: dict[int | None, View] = {}

    @property
    def state(self) -> State:
        return self.line.state if self.line else self.match.states[self.step]

    @property
    def mover(self) -> int | None:
        """The seat whose move may be tried here. Where several choose at once, it is the studied one."""
        waiting = [
            seat for seat in self._seen_by(None).to_move if not (self.line and self.line.pending(seat))
        ]
        return self.seat if self.seat in waiting else next(iter(waiting), None)

    @property
    def view(self) -> View | None:
        """What the mover can see, which is all that the judge is told."""
        return None if (mover := self.mover) is None else self._seen_by(mover)

    @property
    def decision(self) -> Decision | None:
        """The move in question: the last that was tried, or else the one that the game made from here."""
        if self.line:
            return self._looked_at or next(each.decision for each in reversed(self._tried) if each.decision)
        mover = self.mover
        return next((each for each in self._made_here() if each.move.seat == mover), None)

    @property
    def turn(self) -> Turn | None:
        """The one that the move in question belongs to."""
        decision = self.decision
        return next((each for each in (*self.tried_turns, *self.turns) if decision in each.decisions), None)

    @property
    def answers(self) -> tuple[Move, ...]:
        """What the other seats have openly done in the line since the reader's last move."""
        line = self.line
        since = takewhile(lambda each: not each.decision, reversed(self._tried))
        moves = [each.move for each in since if each.answer and each.move.seat != self.seat]
        return tuple(move for move in reversed(moves) if line and move != line.pending(move.seat))

    @property
    def rival_to_answer(self) -> bool:
        """Whether a line waits for another seat than the one that began it."""
        return bool(self.line) and self.mover not in (None, self.seat)

    def turns_by(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]

    def final_lead(self, seat: int | None = None) -> int | None:
        return self._lead(self.match.view(None), self.seat if seat is None else seat)

    def line_lead(self) -> int | None:
        """The studied seat's final lead, if the line has been played to the end."""
        return self._lead(self._seen_by(None), self.seat) if self.line else None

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

    def look_at(self, decision: Decision) -> None:
        """Make this the move in question. A line stays as it is, if the move is one of its turns'."""
        if any(decision in turn.decisions for turn in self.tried_turns):
            self._looked_at = decision
        else:
            self.go_to(decision.step)

    def play(self, move: Move, *, chosen: bool = True) -> None:
        """Begin a line, or go on with it. A move that is not `chosen` is a bird's answer. Raises Refusal."""
        view, step = self._seen_by(move.seat), self.line.cursor if self.line else self.step
        self.state.play(move)
        number = self.moves_in(self.step) + len(self._tried) + 1
        tried = Tried(move, Decision(number, step, view, move)) if chosen else Tried(move, answer=True)
        if self.line:
            self.line.submit(move)
            self._note([*self._tried, tried])
            return
        self.seat = move.seat
        made = {each.move.seat: Tried(each.move) for each in self._made_here()}  # secret moves beside it stay
        self._replay(list((made | {move.seat: tried}).values()))

    def take_back(self) -> None:
        """The last move that was chosen in the line, with its answers. Before the first is the game."""
        last = max(index for index, each in enumerate(self._tried) if each.decision)
        kept = self._tried[:last]
        self._replay(kept if any(each.decision for each in kept) else [])

    def _made_here(self) -> list[Decision]:
        return [each for each in self._decisions if each.step == self.step]

    def _seen_by(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.state.view(seat)
        return self._views[seat]

    def _lead(self, view: View, seat: int) -> int | None:
        side = next(side for side, seats in enumerate(view.sides) if seat in seats)
        return None if view.to_move else lead_of(view.sheet().scores, side)

    def _replay(self, tried: list[Tried]) -> None:
        match, self.line = self.match, None
        if tried:
            before = match.record().moves[: self.moves_in(self.step)]
            self.line = Match(match.game, same_deal_record(match.record(), match.players, before))
            for each in tried:
                self.line.submit(each.move)
        self._note(tried)

    def _note(self, tried: list[Tried]) -> None:
        """The position has changed, and these are now the moves of the line."""
        self._tried, self._looked_at, self._views = tried, None, {}
        chosen = [each.decision for each in tried if each.decision]
        before = [each for each in self._decisions if chosen and each.step < self.step]
        turns = turns_of(self.match.game, [*before, *chosen])
        self.tried_turns = [turn for turn in turns if turn.decisions[-1] in chosen]

    def _likeliest_reader(self) -> int:
        """A person rather than a bot, and of several the one who scored least."""
        view = self.match.view(None)
        totals = zip(view.sides, view.sheet().scores, strict=True)
        score = {seat: total for seats, total in totals for seat in seats}
        return min(score, key=lambda seat: (bool(self.match.players[seat].bot), score[seat], seat))
