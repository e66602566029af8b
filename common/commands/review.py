"""`spring-table review`: rate each move of a record."""

import argparse
from collections.abc import Iterator, Mapping

from common.commands.answers import Answer, answer_each
from common.core.match import Match
from common.features.review.habits import Cost, costliest_habits, mistakes_of
from common.features.review.judging import (
    NO_FAULT,
    NOTABLE,
    Decision,
    Verdict,
    costliest,
    percent,
    review,
    total_loss,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for one a line on standard input")
    parser.add_argument("--json", action="store_true", help="answer in JSON, one line a record")


def run(arguments: argparse.Namespace) -> int:
    return answer_each([arguments.file], _review, as_json=arguments.json)


def _review(match: Match) -> Answer:
    verdicts, write = review(match), match.game.write_move
    seats = range(len(match.players))
    losses = [total_loss(verdicts, seat) for seat in seats]
    data = {
        "moves": [
            {
                "move": write(each.move),
                "loss": verdict.loss,
                "best": write(verdict.best),
                "lead": verdict.lead,
                "chance": verdict.chance,
                "best_chance": verdict.best_chance,
                "why": [{"habit": fault.habit, "text": str(fault.words)} for fault in verdict.faults],
            }
            for each, verdict in verdicts.items()
        ],
        "players": [
            {
                "loss": losses[seat],
                "costliest": [each.number for each in costliest(verdicts, seat)],
                "habits": [cost._asdict() for cost in _habits(verdicts, seat)],
            }
            for seat in seats
        ],
    }
    totals = [
        f"{player.name} gave up {loss:.1f} points."
        for player, loss in zip(match.players, losses, strict=True)
    ]
    lines = list(_table(match, verdicts))
    for seat in seats:
        lines += ["", totals[seat], *_lessons(match, verdicts, seat)]
    return Answer(data, "\n".join(lines) if verdicts else "No moves yet.", " ".join(totals))


def _habits(verdicts: Mapping[Decision, Verdict], seat: int) -> list[Cost]:
    """Of this game alone: the command reads and writes nothing in the per-user folder."""
    return costliest_habits(
        mistakes_of(verdict for each, verdict in verdicts.items() if each.move.seat == seat)
    )


def _table(match: Match, verdicts: Mapping[Decision, Verdict]) -> Iterator[str]:
    """Names come after the figures, so that no name can put a column out of line."""
    describe = match.game.describe_move
    yield "Move    Lead   Win   Loss  (in expected points, for the player who moved)"
    for each, verdict in verdicts.items():
        played = f"{match.players[each.move.seat].name}: {describe(each.move)}"
        better = f"; better: {describe(verdict.best)}" if verdict.loss >= NOTABLE else ""
        chance = "" if verdict.chance is None else percent(verdict.chance)
        yield f"{each.number:4}  {verdict.lead:+z6.1f}  {chance:>4}  {verdict.loss:5.1f}  {played}{better}"


def _lessons(match: Match, verdicts: Mapping[Decision, Verdict], seat: int) -> Iterator[str]:
    describe, reason = match.game.describe_move, match.game.load_advice().reason
    for each in costliest(verdicts, seat):
        verdict = verdicts[each]
        yield f"  Move {each.number} lost {verdict.loss:.1f}."
        yield f"    Played: {describe(each.move)} - {reason(each.view, each.move)}."
        yield f"    Better: {describe(verdict.best)} - {reason(each.view, verdict.best)}."
        if match.game.load_coaching:
            reasons = [fault.words for fault in verdict.faults] or [NO_FAULT]
            yield f"    Why: {' '.join(map(str, reasons))}"
    if match.game.load_coaching:
        habits = match.game.load_coaching().HABITS
        for cost in _habits(verdicts, seat):
            name, remedy = habits[cost.habit]
            yield f"  Habit: {name} cost {cost.points:.1f}. {remedy}"
