"""A player's costliest habits: each notable loss is put down to the move's weightiest fault."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from common import catalog
from common.core.errors import Refusal
from common.core.match import Match
from common.core.record import Record
from common.features.review import judging
from common.features.review.judging import NOTABLE, Verdict
from common.saves.loading import load_match
from common.storage import history, people, slips
from common.storage.slips import Mistake

HABITS_SHOWN = 2
RECENT_GAMES = 5  # with the one under review


class Cost(NamedTuple):
    habit: str
    points: float
    moves: int


def mistakes_of(verdicts: Iterable[Verdict]) -> list[Mistake]:
    return [
        Mistake(each.faults[0].habit, each.loss) for each in verdicts if each.faults and each.loss >= NOTABLE
    ]


def costliest_habits(made: Iterable[Mistake]) -> list[Cost]:
    losses = defaultdict[str, list[float]](list)
    for slip in made:
        losses[slip.habit].append(slip.loss)
    costs = (Cost(habit, round(sum(each), 2), len(each)) for habit, each in losses.items())
    return sorted(costs, key=lambda cost: (-cost.points, cost.habit))[:HABITS_SHOWN]


def recent_slips(record: Record, seat: int, made: Sequence[Mistake]) -> list[list[Mistake]]:
    """Those made in this game, and in the player's newest others. A game that is not yet known is judged."""
    game = catalog.load_game(record.game)
    assert game.load_coaching
    known = slips.load(game.load_coaching().HABITS)
    recent = {slips.key(record, seat): list(made)}
    for match, other_seat in _finished_games(record, seat):
        if (key := slips.key(match.record(), other_seat)) not in recent:
            recent[key] = known[key] if key in known else _judge(match, other_seat)
        if len(recent) == RECENT_GAMES:
            break
    slips.store(recent)
    return list(recent.values())


def _finished_games(record: Record, seat: int) -> Iterator[tuple[Match, int]]:
    """Those of this game that the same player took part in, newest first, with their seat."""
    entries, listed = history.read_newest()[0], people.load()
    own = history.entry_of(entries, record)
    who = listed.identity(record.players[seat], own.ended if own else datetime.now(UTC))
    for entry in entries if who else ():
        if entry.game == record.game and entry.winners and not entry.boxed:
            seated = [listed.identity(player, entry.ended) for player in entry.players]
            if who in seated:
                with contextlib.suppress(Refusal):  # the history's own page says what is wrong with it
                    yield load_match(entry.path), seated.index(who)


def _judge(match: Match, seat: int) -> list[Mistake]:
    own = (each for each in judging.decisions(match) if each.move.seat == seat)
    return mistakes_of(judging.judge(match.game.id, each.view, each.move) for each in own)
