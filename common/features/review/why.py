"""Why a turn was costly, as a few points that are each shown on the table."""

from collections.abc import Sequence
from typing import NamedTuple

from common import catalog
from common.bots import think
from common.core.budget import Budget
from common.core.game import Move, View
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.record import Record
from common.features.review.judging import NO_FAULT, Decision, Verdict, lead_of

_LEVEL = "hard"  # who plays every seat after the first move


class Point(NamedTuple):
    heading: Phrase
    lines: Sequence[Phrase]
    view: View  # the mover's, so that nothing hidden shows
    marked: Move | None = None


def explain(record: Record, decision: Decision, verdict: Verdict) -> list[Point]:
    """The played move and where it leads, and then the better one. It is called in the worker."""
    game = catalog.load_game(record.game)
    assert game.load_coaching
    faults = [fault.words for fault in verdict.faults] or [NO_FAULT]
    choices = (
        (decision.move, Phrase("Played: {move}", move=game.describe_move(decision.move)), faults),
        (
            verdict.best,
            Phrase("Better: {move}", move=game.describe_move(verdict.best)),
            [game.load_advice().reason(decision.view, verdict.best)],
        ),
    )
    points = []
    for move, heading, lines in choices:
        end = play_out(catalog.open_match(record), decision.step, move)
        lead = lead_of(game.load_coaching().standing(end), decision.side)
        points.append(Point(heading, lines, decision.view, move))
        points.append(Point(Phrase("A few turns later"), [_standing(lead), _ONE_WAY], end))
    return points


def play_out(match: Match, step: int, move: Move) -> View:
    """The mover's view a few turns on, on the game's own deal. Secret moves beside it stay as they were."""
    assert match.game.load_coaching
    coaching = match.game.load_coaching()
    together = match.steps[step] if step < match.cursor else ()
    match.seek(step)
    start = match.view(move.seat)
    for made in together or (move,):
        match.submit(move if made.seat == move.seat else made)
    while not (match.finished or coaching.played_out(start, match.view(move.seat))):
        view = match.view(match.waiting()[0])
        match.submit(think.choose(match.game.id, view, _LEVEL, Budget(effort=1), match.cursor))
    return match.view(move.seat)


_ONE_WAY = Phrase("This is one way it could go, with a bot playing on. The loss is an average of many.")


def _standing(lead: int) -> Phrase:
    if lead > 0:
        return Phrase("If it ended here, you would be {points} ahead.", points=lead)
    if lead < 0:
        return Phrase("If it ended here, you would be {points} behind.", points=-lead)
    return Phrase("If it ended here, you would be level.")
