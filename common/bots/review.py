"""Judging the moves of a game, each on what its player could see."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from common import catalog
from common.bots import think
from common.bots.budget import LEVELS, Budget
from common.core.game import Move, View
from common.core.match import Match

COSTLIEST = 3
NOTABLE = 0.5  # points; a smaller loss is within the judge's own error
_SEED = 0  # with an effort, it makes a review repeatable


@dataclass(frozen=True)
class Decision:
    """A move of the record, and its player's view. Secret moves of one turn all look at the same table."""

    number: int  # from 1, as errors count them
    step: int
    view: View
    move: Move

    @property
    def side(self) -> int:
        return next(side for side, seats in enumerate(self.view.sides) if self.move.seat in seats)


@dataclass(frozen=True)
class Verdict:
    best: Move  # the played move, if none is better
    lead: float  # the side's expected final lead over its best rival, after the played move
    loss: float  # how much larger that would be after the best


def decisions(match: Match) -> list[Decision]:
    """Every move of a match wherever its cursor is, with any secret moves that wait at its end."""
    steps = list(match.steps)
    if match.cursor == len(steps):
        waiting = match.record().moves[sum(map(len, steps)) :]
        steps.append(tuple(map(match.game.read_move, waiting)))
    moves = [(step, move) for step, together in enumerate(steps) for move in together]
    return [
        Decision(number, step, match.states[step].view(move.seat), move)
        for number, (step, move) in enumerate(moves, 1)
    ]


def judge(game_id: str, view: View, move: Move, thoroughness: float = 1) -> Verdict:
    """Depends on the view and the move alone, so nothing that happened later can change it."""
    effort = catalog.part(game_id, "advice").review_effort(view) * thoroughness
    if len(view.legal_moves()) == 1:
        effort /= 4  # only the lead is wanted
    leads = think.rate(game_id, view, Budget(effort=max(1, round(effort))), _SEED)
    best = max(leads, key=leads.__getitem__)
    loss = round(leads[best] - leads[move], 2)
    return Verdict(best if loss else move, round(leads[move], 2), loss)


def review(match: Match) -> dict[Decision, Verdict]:
    return {each: judge(match.game.id, each.view, each.move) for each in decisions(match)}


def costliest(verdicts: Mapping[Decision, Verdict], seats: Iterable[int]) -> list[Decision]:
    """The few moves of these seats that lost most, worst first."""
    seats = set(seats)
    slips = [
        each for each, verdict in verdicts.items() if each.move.seat in seats and verdict.loss >= NOTABLE
    ]
    return sorted(slips, key=lambda each: -verdicts[each].loss)[:COSTLIEST]


def retry(match: Match, decision: Decision) -> Match:
    """A new, assisted game that stands just before a decision, with a person in that seat."""
    players = tuple(
        replace(player, bot=None if seat == decision.move.seat else _level(player.bot))
        for seat, player in enumerate(match.players)
    )
    moves = tuple(match.game.write_move(move) for step in match.steps[: decision.step] for move in step)
    return Match(match.game, replace(match.record(), players=players, moves=moves, assisted=True, extra={}))


def _level(bot: str | None) -> str | None:
    """A record may name another program's bot."""
    return bot if bot is None or bot in LEVELS else "master"
