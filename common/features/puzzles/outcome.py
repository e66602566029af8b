"""What is said of a try once it is over. Of a miss, nothing is said that names the solution."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from common.core.coaching import Fault
from common.core.game import Json, Move, View
from common.core.phrase import Phrase
from common.features.puzzles import themes
from common.features.puzzles.attempt import Attempt
from common.features.puzzles.exercises import AnyAttempt
from common.features.puzzles.judged_attempt import JudgedAttempt
from common.features.review.judging import NO_FAULT, NOTABLE
from common.features.review.kept import Kept
from common.features.review.words import prospects
from common.i18n import _, ngettext, say, sentence
from common.session.names import with_names
from common.table.shading import lost

_MOST_FAULTS = 2
_FIGURES = ("played", "better", "points", "count")  # the values of a fault that name no piece and no place


class Card(NamedTuple):
    label: str
    move: Move
    good: bool


@dataclass(frozen=True)
class Outcome:
    heading: str
    lines: Sequence[str]
    cards: Sequence[Card]  # the first one's move is pointed out in the picture
    view: View
    leads: Mapping[Move, float] = field(default_factory=dict)  # of the moves that the picture compares


def outcome_of(attempt: AnyAttempt, rival: str) -> Outcome:
    if isinstance(attempt, Attempt):
        return _refuted(attempt, rival) if attempt.missed else _proved(attempt)
    return _judged_right(attempt) if attempt.solved else _judged_wrong(attempt)


def final_score(attempt: Attempt, rival: str) -> str:
    sheet = attempt.view.sheet()
    own, other = sheet.scores[attempt.seat], sheet.scores[1 - attempt.seat]
    if len(sheet.winners) > 1:
        return _("The win is shared at {points} each", points=own)
    if attempt.seat in sheet.winners:
        if own == other:
            return _("You win the tie at {points} each", points=own)
        return _("You win, {own} to {other}", own=own, other=other)
    if own == other:
        return _("{name} wins the tie at {points} each", name=rival, points=own)
    return _("{name} wins, {other} to {own}", name=rival, own=own, other=other)


def judgement(attempt: JudgedAttempt) -> str:
    """The tried move's worth, in a few words."""
    verdict, exercise = attempt.verdict, attempt.exercise
    if attempt.solved:
        best = not isinstance(exercise, Kept) or (verdict and verdict.best == attempt.move)
        return _("That is the best move") if best else _("That is about as good as the best")
    if not verdict or verdict.loss < NOTABLE:
        return _("There is a better move") if attempt.missed else _("The move could not be judged.")
    if isinstance(exercise, Kept) and verdict.loss <= exercise.loss - NOTABLE:
        return _("Better, but it still gives up {points} points", points=points(verdict.loss))
    return _("That gives up {points} points", points=points(verdict.loss))


def points(loss: float) -> str:
    """A loss for a sentence that says it is one."""
    return lost(loss).removeprefix("−")


def gives_away(fault: Fault, tried: Json, solution: Json) -> bool:
    """Whether it names a piece or a place of the solution that the tried move does not have."""

    def parts(move: Json) -> set[str]:
        return {str(part) for each in move.values() for part in (each if isinstance(each, list) else [each])}

    named = {str(value) for key, value in fault.words.values.items() if key not in _FIGURES}
    return bool(named & (parts(solution) - parts(tried)))


def _told(attempt: JudgedAttempt, phrase: Phrase) -> str:
    return sentence(with_names(phrase, attempt.match.players, attempt.seat))


def _proved(attempt: Attempt) -> Outcome:
    state, solution = attempt.match.states[attempt.start], attempt.solution
    obvious = attempt.endings.obvious(state, attempt.seat)[0]
    leads = {move: attempt.endings.lead(state, move) for move in (solution, obvious)}
    won, lost_by = round(leads[solution]), -round(leads[obvious])
    wins = ngettext("The solution wins by {count} point", "The solution wins by {count} points", won)
    loses = ngettext(
        "The obvious move loses by {count} point", "The obvious move loses by {count} points", lost_by
    )
    return Outcome(
        say(themes.theme_name(attempt.puzzle)),
        [say(themes.explanation(attempt.puzzle).words)],
        [Card(wins, solution, good=True), Card(loses, obvious, good=False)],
        state.view(attempt.seat),
        leads,
    )


def _refuted(attempt: Attempt, rival: str) -> Outcome:
    assert attempt.mistake
    step, move = attempt.mistake
    scores = attempt.view.sheet().scores
    behind = scores[1 - attempt.seat] - scores[attempt.seat]
    heading = ngettext("That loses by {count} point", "That loses by {count} points", behind)
    cards = [
        Card(_("What you played") if step == attempt.start else _("The win slipped away here"), move, False)
    ]
    if attempt.refutation:
        cards.append(Card(_("{name}'s answer", name=rival), attempt.refutation, good=False))
    line = _("Both sides then play their best. {result}.", result=final_score(attempt, rival))
    view = attempt.match.states[step].view(attempt.seat)
    return Outcome(heading if behind else _("That does not win"), [line], cards, view)


def _judged_right(attempt: JudgedAttempt) -> Outcome:
    exercise, leads, move = attempt.exercise, attempt.leads or {}, attempt.move
    assert move
    if isinstance(exercise, Kept):
        assert attempt.verdict
        reason = attempt.match.game.load_advice().reason(attempt.view, move)
        heading, lines, other = (
            judgement(attempt),
            [_told(attempt, reason), prospects(attempt.verdict)],
            attempt.given,
        )
    else:
        heading, lines = say(themes.theme_name(exercise)), [say(themes.explanation(exercise).words)]
        other = themes.middle_games(exercise.record.game).obvious(attempt.view)[0]
    cards = [
        Card(_("What you played") if isinstance(exercise, Kept) else _("Judged the best"), move, good=True)
    ]
    if not leads or (loss := max(leads.values()) - leads[other]) < NOTABLE:
        return Outcome(heading, lines, cards, attempt.view)
    if isinstance(exercise, Kept):
        label = _("The game's move gave up {points} points", points=points(loss))
    else:
        label = _("The obvious move gives up {points} points", points=points(loss))
    cards.append(Card(label, other, good=False))
    return Outcome(heading, lines, cards, attempt.view, {each: leads[each] for each in (move, other)})


def _judged_wrong(attempt: JudgedAttempt) -> Outcome:
    verdict, move, write = attempt.verdict, attempt.move, attempt.match.game.write_move
    assert move
    lines = []
    if verdict:
        told = [each for each in verdict.faults if not gives_away(each, write(move), write(verdict.best))]
        lines = [_told(attempt, fault.words) for fault in told[:_MOST_FAULTS]]
        if not told:
            lines = [_("Saying why would give the move away.") if verdict.faults else say(NO_FAULT)]
        lines.append(prospects(verdict))
    return Outcome(judgement(attempt), lines, [Card(_("What you played"), move, good=False)], attempt.view)
