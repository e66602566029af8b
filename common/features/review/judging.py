"""Judging the moves of a game, each on what its player could see."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from common import catalog
from common.bots import think
from common.core.coaching import Fault
from common.core.game import AnyGame, Move, View
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.review.chance import win_chance

COSTLIEST = 3
MOST_FAULTS = 3
NOTABLE = 0.5  # points; a smaller loss is within the judge's own error
NO_FAULT = Phrase("No single figure of this move shows the loss: it lies in the turns that follow.")


@dataclass(frozen=True, eq=False)
class Decision:
    """A move of the record, and its player's view. Secret moves of one turn all look at the same table."""

    number: int  # from 1, as errors count them
    step: int
    view: View
    move: Move
    then: tuple[Move, ...] = ()  # the seat's later moves of the same turn, if the record had them

    @property
    def side(self) -> int:
        return next(side for side, seats in enumerate(self.view.sides) if self.move.seat in seats)


@dataclass(frozen=True)
class Verdict:
    best: Move  # the played move, if none is better
    lead: float  # the side's expected final lead over its best rival, after the played move
    loss: float  # how much larger that would be after the best
    chance: float | None = None  # of winning after the played move, from 0 to 1, if the game can tell
    best_chance: float | None = None
    faults: tuple[Fault, ...] = ()  # of a move whose loss is notable, weightiest first


def lead_of(scores: Sequence[int], side: int) -> int:
    """A side's score less that of its best rival."""
    return scores[side] - max(score for other, score in enumerate(scores) if other != side)


def percent(chance: float) -> str:
    """An estimate is never shown as a certainty.

    >>> percent(0.001), percent(0.314), percent(1)
    ('<1%', '31%', '>99%')
    """
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


def decisions(match: Match) -> list[Decision]:
    """Every move of the match's record, so also the secret moves that wait at its end."""
    steps = list(match.steps[: match.cursor])
    waiting = match.record().moves[sum(map(len, steps)) :]
    steps.append(tuple(map(match.game.read_move, waiting)))
    moves = [(step, move) for step, together in enumerate(steps) for move in together]
    coaching = match.game.load_coaching() if match.game.load_coaching else None
    later: dict[tuple[int, object], tuple[Move, ...]] = {}
    found = []
    for number, (step, move) in reversed(list(enumerate(moves, 1))):
        view = match.states[step].view(move.seat)
        turn = move.seat, (coaching and coaching.turn_name(view)) or number
        found.append(Decision(number, step, view, move, later.get(turn, ())))
        later[turn] = (move, *found[-1].then)
    return found[::-1]


def judge(
    game_id: str, view: View, move: Move, thoroughness: float = 1, then: Sequence[Move] = ()
) -> Verdict:
    """Judge a move from its player's view alone, so that nothing that happened later can change its loss."""
    leads = think.opinion(game_id, view, thoroughness)
    return verdict_on(catalog.load_game(game_id), view, move, leads, then)


def verdict_on(
    game: AnyGame, view: View, move: Move, leads: Mapping[Move, float], then: Sequence[Move] = ()
) -> Verdict:
    """What an opinion of the view, with its best move first, makes of one move.

    Its faults describe the rest of the turn as it was `then` played.
    """
    best = next(iter(leads))
    loss = round(leads[best] - leads[move], 2)
    best, faults = best if loss else move, tuple[Fault, ...]()
    if game.load_coaching and loss >= NOTABLE:
        better = [each for each, lead in leads.items() if lead > leads[move]]
        faults = weightiest(game.load_coaching().faults(view, move, better, then))
    chance, best_chance = (win_chance(game, view, leads[each], each) for each in (move, best))
    return Verdict(best, round(leads[move], 2), loss, chance, best_chance, faults)


def weightiest(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    return tuple(sorted(faults, key=lambda fault: -fault.weight)[:MOST_FAULTS])


def review(match: Match) -> dict[Decision, Verdict]:
    return {each: judge(match.game.id, each.view, each.move, then=each.then) for each in decisions(match)}


def total_loss(verdicts: Mapping[Decision, Verdict], seat: int) -> float:
    return round(sum(verdict.loss for each, verdict in verdicts.items() if each.move.seat == seat), 2)


def costliest(verdicts: Mapping[Decision, Verdict], seat: int) -> list[Decision]:
    """The seat's few moves that lost most, worst first."""
    mistakes = [
        each for each, verdict in verdicts.items() if each.move.seat == seat and verdict.loss >= NOTABLE
    ]
    return sorted(mistakes, key=lambda each: (-verdicts[each].loss, each.number))[:COSTLIEST]
