"""The daily garden: which deal a date has, and how a record says that it is a try at one."""

import datetime
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import msgspec

from common.core.budget import Budget
from common.core.game import AnyGame, DailySetup
from common.core.match import Match
from common.core.record import Player, Record
from common.core.shuffle import SEED_BITS

KEY = "daily"  # in a record
BUDGET = Budget(effort=50)  # of every bot at a daily table, the birds that set the marks included


class Tag(msgspec.Struct, frozen=True, omit_defaults=True):
    date: datetime.date  # from Python 3.14 on, a plain `date` here would mean this field
    late: bool = False  # begun on a later day
    practice: bool = False


class Finish(NamedTuple):
    """How a daily game ended for the first seat."""

    score: int
    rival: int  # the best of the other sides

    @property
    def lead(self) -> int:
        return self.score - self.rival


@dataclass(frozen=True)
class Deal:
    game: AnyGame
    day: datetime.date

    @property
    def setup(self) -> DailySetup:
        assert self.game.daily
        return self.game.daily

    @property
    def key(self) -> tuple[str, datetime.date]:
        return self.game.id, self.day

    @property
    def seed(self) -> int:
        return _number(f"{self.game.id} {self.day.isoformat()}")

    def match(self, players: Sequence[Player], tag: Tag, *, rated: bool = False) -> Match:
        """The person comes first, and then the set-up's opponents."""
        dealt = Match.new(self.game, self.setup.mode, players, self.seed).record()
        extra = {KEY: msgspec.to_builtins(tag)}
        return Match(
            self.game, replace(dealt, assisted=tag.practice, rated=rated and not tag.practice, extra=extra)
        )


def tag_of(match: Match) -> Tag | None:
    """None unless this is the very table and deal of the date that its record names."""
    game, played = match.game, match.record()
    if not game.daily or KEY not in played.extra:
        return None
    try:
        tag = msgspec.convert(played.extra[KEY], Tag)
    except msgspec.ValidationError:
        return None
    seed, levels = Deal(game, tag.date).seed, tuple(player.bot for player in played.players)
    seated = (played.mode, levels, played.seed) == (game.daily.mode, (None, *game.daily.opponents), seed)
    return tag if seated and played.deal == game.deal(played.mode, len(levels), seed) else None


def as_practice(match: Match) -> Record:
    """The match's record, marked as practice if it is a try at a daily garden."""
    played = match.record()
    if not (tag := tag_of(match)):
        return played
    return replace(
        played, extra=played.extra | {KEY: msgspec.to_builtins(Tag(tag.date, tag.late, practice=True))}
    )


def move_seed(match: Match, seat: int) -> int:
    """For a bot's next move. It counts only that seat's moves, so who picked first changes nothing."""
    made = sum(move.seat == seat for step in match.steps[: match.cursor] for move in step)
    return _number(f"{match.record().seed} {seat} {made}")


def finish_of(match: Match) -> Finish:
    view = match.view(None)
    scores = list(view.sheet().scores)
    own = scores.pop(next(side for side, seats in enumerate(view.sides) if 0 in seats))
    return Finish(own, max(scores))


def _number(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()) % (1 << SEED_BITS)
