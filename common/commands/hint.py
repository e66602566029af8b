"""`spring-table hint`: print a bot's move."""

import argparse
from functools import partial

from common.bots import think
from common.commands.answers import Answer, answer_each
from common.core.budget import DEFAULT_BUDGET, LEVELS, Budget
from common.core.errors import Refusal
from common.core.game import Move, View
from common.core.match import Match
from common.session.names import with_stored_names

MOST_SECONDS = 24 * 3600
MOST_EFFORT = 100_000_000  # about as long


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for one a line on standard input")
    parser.add_argument("--seat", type=int, metavar="N", help="from 0 (default: the first that may move)")
    parser.add_argument("--bot", choices=LEVELS, help="the level (default: master)")
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--time", type=seconds, metavar="S", help="seconds to think")
    limit.add_argument("--effort", type=effort, metavar="N", help="work to do; repeatable with --seed")
    parser.add_argument("--seed", type=int, metavar="N", help="seed for the bot's own chance")
    parser.add_argument("--json", action="store_true", help="answer in JSON, one line a record")


def seconds(text: str) -> float:
    if not 0 < float(text) <= MOST_SECONDS:
        raise argparse.ArgumentTypeError(f"must be a number of seconds above 0, and at most {MOST_SECONDS}")
    return float(text)


def effort(text: str) -> int:
    if not 1 <= int(text) <= MOST_EFFORT:
        raise argparse.ArgumentTypeError(f"must be from 1 to {MOST_EFFORT}")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    return answer_each([arguments.file], partial(_hint, arguments), as_json=arguments.json)


def _hint(arguments: argparse.Namespace, match: Match) -> Answer:
    waiting = match.waiting()
    if match.over:
        raise Refusal("the game is over")
    seat = min(waiting) if arguments.seat is None else arguments.seat
    if seat not in waiting:
        raise Refusal("seat {seat} may not move now", seat=seat)
    move = _move(arguments, match.game.id, match.view(seat))
    reason = with_stored_names(match.game.load_advice().reason(match.view(seat), move), match.players)
    text = f"{match.players[seat].name}: {match.game.describe_move(move)} - {reason}"
    return Answer({"move": match.game.write_move(move)}, text)


def _move(arguments: argparse.Namespace, game_id: str, view: View) -> Move:
    """The table's own hint, with which the review agrees, unless an option says how to think."""
    limited = arguments.time or arguments.effort
    if not (limited or arguments.bot or arguments.seed is not None):
        return next(iter(think.opinion(game_id, view)))
    budget = Budget(arguments.time, arguments.effort) if limited else DEFAULT_BUDGET
    return think.choose(game_id, view, arguments.bot or "master", budget, arguments.seed)
