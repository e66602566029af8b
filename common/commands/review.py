"""`spring-table review`: rate each move of a record, and tell it turn by turn."""

import argparse
from collections.abc import Iterator, Mapping
from functools import partial

from common import catalog
from common.commands.answers import Answer, answer_each
from common.core.match import Match
from common.core.phrase import Phrase
from common.features.review.habits import Cost, costliest_habits, mistakes_of
from common.features.review.judging import (
    NOTABLE,
    Decision,
    Verdict,
    costliest,
    percent,
    review,
    total_loss,
)
from common.features.review.turns import Turn, costliest_turns, turn_verdict, turns_of
from common.features.review.why import compare
from common.features.review.words import listed
from common.session.names import with_stored_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for one a line on standard input")
    parser.add_argument("--json", action="store_true", help="answer in JSON, one line a record")


def run(arguments: argparse.Namespace) -> int:
    return answer_each([arguments.file], partial(_review, as_json=arguments.json), as_json=arguments.json)


def _review(match: Match, *, as_json: bool) -> Answer:
    verdicts, write = review(match), match.game.write_move
    turns = {
        turn: judged
        for turn in turns_of(match.game, verdicts)
        if (judged := turn_verdict(match.game, turn, verdicts))
    }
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
                "why": [
                    {"habit": fault.habit, "text": _said(fault.words, match)} for fault in verdict.faults
                ],
            }
            for each, verdict in verdicts.items()
        ],
        "turns": [
            {
                "name": str(turn.name),
                "seat": turn.seat,
                "moves": [each.number for each in turn.decisions],
                "loss": verdict.loss,
            }
            for turn, verdict in turns.items()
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
    lines = list(_table(match, turns))
    for seat in () if as_json else seats:  # the better turns take further thought, and only the text has them
        lines += ["", totals[seat], *_lessons(match, verdicts, turns, seat)]
    return Answer(data, "\n".join(lines) if verdicts else "No moves yet.", " ".join(totals))


def _habits(verdicts: Mapping[Decision, Verdict], seat: int) -> list[Cost]:
    """Of this game alone: the command reads and writes nothing in the per-user folder."""
    return costliest_habits(
        mistakes_of(verdict for each, verdict in verdicts.items() if each.move.seat == seat)
    )


def _table(match: Match, turns: Mapping[Turn, Verdict]) -> Iterator[str]:
    """Names come after the figures, so that no name can put a column out of line."""
    by_turns = any(turn.decisions[1:] for turn in turns)
    labels = {turn: str(turn.name if by_turns else turn.decisions[0].number) for turn in turns}
    width = max(map(len, ["Move", *labels.values()]))
    heading = "Turn" if by_turns else "Move"
    yield f"{heading:{width}}    Lead   Win   Loss  (in expected points, for the player who moved)"
    for turn, verdict in turns.items():
        played = (
            f"{match.players[turn.seat].name}: {listed(match.game, [each.move for each in turn.decisions])}"
        )
        better = f"; better: {match.game.describe_move(verdict.best)}" if _is_mistake(turn, verdict) else ""
        chance = "" if verdict.chance is None else percent(verdict.chance)
        figures = f"{verdict.lead:+z6.1f}  {chance:>4}  {verdict.loss:5.1f}"
        yield f"{labels[turn]:>{width}}  {figures}  {played}{better}"


def _is_mistake(turn: Turn, verdict: Verdict) -> bool:
    """Small losses can add up to a notable one, though no move of the turn has a clearly better one."""
    return verdict.loss >= NOTABLE and all(verdict.best != each.move for each in turn.decisions)


def _costly_turn(match: Match, turn: Turn, verdicts: Mapping[Decision, Verdict]) -> Iterator[str]:
    game, worst = match.game, turn.worst(verdicts)
    compared = compare(catalog.open_match(match.record()), worst, verdicts[worst].best)
    for label, moves in (
        ("Played", compared.played.moves[: compared.recorded]),
        ("Better", compared.better.moves),
    ):
        reason = game.load_advice().reason(compared.start.view, moves[0], moves[1:])
        yield f"    {label}: {listed(game, moves)} - {_said(reason, match)}."
    if game.load_coaching:
        yield "    Why: " + " ".join(_said(each, match) for each in compared.shortfall)


def _said(phrase: Phrase, match: Match) -> str:
    return str(with_stored_names(phrase, match.players))


def _lessons(
    match: Match, verdicts: Mapping[Decision, Verdict], turns: Mapping[Turn, Verdict], seat: int
) -> Iterator[str]:
    for turn in costliest_turns((each for each in turns if each.seat == seat), turns):
        yield f"  {turn.name} lost {turns[turn].loss:.1f}."
        if _is_mistake(turn, turns[turn]):
            yield from _costly_turn(match, turn, verdicts)
    if match.game.load_coaching:
        habits = match.game.load_coaching().HABITS
        for cost in _habits(verdicts, seat):
            name, remedy = habits[cost.habit]
            yield f"  Habit: {name} cost {cost.points:.1f}. {remedy}"
