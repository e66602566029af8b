"""A player's turn as one decision, even where the record has several moves for it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from common.core.game import AnyGame, Move
from common.core.phrase import Phrase
from common.features.review.chance import win_chance
from common.features.review.judging import COSTLIEST, MOST_FAULTS, NOTABLE, Decision, Verdict


@dataclass(frozen=True)
class Turn:
    name: Phrase  # such as "Round 2, turn 3"
    decisions: tuple[Decision, ...]

    @property
    def seat(self) -> int:
        return self.decisions[0].move.seat

    def after(self, decision: Decision) -> tuple[Move, ...]:
        """The rest of the turn."""
        return tuple(each.move for each in self.since(decision).decisions[1:])

    def since(self, decision: Decision) -> "Turn":
        """The part of it that begins with this move."""
        return Turn(self.name, self.decisions[self.decisions.index(decision) :])

    def worst(self, verdicts: Mapping[Decision, Verdict]) -> Decision:
        """The move that lost most, or the first if none is known to have lost much."""
        losses = {each: verdicts[each].loss for each in self.decisions if each in verdicts}
        notable = (each for each, loss in losses.items() if loss >= NOTABLE)
        return max(notable, key=losses.__getitem__, default=self.decisions[0])


def turns_of(game: AnyGame, decisions: Iterable[Decision]) -> list[Turn]:
    """In the order in which they began."""
    grouped: dict[tuple[int, Phrase], list[Decision]] = {}
    for each in decisions:
        name = game.load_coaching().turn_name(each.view) if game.load_coaching else None
        grouped.setdefault((each.move.seat, name or Phrase("Move {number}", number=each.number)), []).append(
            each
        )
    return [Turn(name, tuple(made)) for (_seat, name), made in grouped.items()]


def turn_verdict(game: AnyGame, turn: Turn, verdicts: Mapping[Decision, Verdict]) -> Verdict | None:
    """Its moves' losses and faults together, once all of them have been judged."""
    if not all(each in verdicts for each in turn.decisions):
        return None
    own = [verdicts[each] for each in turn.decisions]
    first, loss = own[0], round(sum(each.loss for each in own), 2)
    lead = round(first.lead + first.loss - loss, 2)
    faults = sorted((fault for each in own for fault in each.faults), key=lambda fault: -fault.weight)
    best, chance = (
        verdicts[turn.worst(verdicts)].best,
        win_chance(game, turn.decisions[0].view, lead, turn.decisions[0].move),
    )
    return Verdict(best, lead, loss, chance, first.best_chance, tuple(faults[:MOST_FAULTS]))


def costliest_turns(turns: Iterable[Turn], verdicts: Mapping[Turn, Verdict]) -> list[Turn]:
    """The few that lost most, worst first."""
    notable = (each for each in turns if verdicts[each].loss >= NOTABLE)
    return sorted(notable, key=lambda each: -verdicts[each].loss)[:COSTLIEST]
