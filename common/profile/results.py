"""What the profile knows of a game that is over, apart from its moves."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

import msgspec

from common.core.game import ranks
from common.core.match import Match
from common.core.record import Player
from common.core.scorepad import ScorePad
from common.i18n import _

Kind = Literal["rated", "casual", "abandoned"]
KINDS: tuple[Kind, ...] = ("rated", "casual", "abandoned")


class Summary(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a game ended."""

    sides: tuple[tuple[int, ...], ...]  # the seats behind each score
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # none if it was abandoned
    resigned: tuple[int, ...] = ()
    played_to_the_end: bool = True
    played_on: bool = False  # begun in the middle of another game, and so counted for nobody
    daily: bool = False
    score_pad: bool = False

    def side_of(self, seat: int) -> int:
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def ranks(self) -> list[int]:
        """For each side, how many did better."""
        return ranks(self.sides, self.scores, self.winners, self.resigned)


@dataclass(frozen=True)
class PastGame:
    id: str
    game: str
    mode: str
    ended: datetime
    players: tuple[Player, ...]
    summary: Summary
    rated: bool = False

    @property
    def kind(self) -> Kind:
        return "abandoned" if not self.summary.winners else "rated" if self.rated else "casual"

    def with_former_players(self) -> "PastGame":
        """For the window, which calls somebody who was removed a former player. Their seat holds nothing."""
        former = Player(_("Former player"))
        return replace(self, players=tuple(former if each == Player("") else each for each in self.players))

    @classmethod
    def of_match(cls, match: Match, match_id: str, ended: datetime, *, daily: bool = False) -> "PastGame":
        summary = Summary(
            match.view(None).sides,
            match.sheet().scores,
            match.winners(),
            match.resigned,
            played_to_the_end=match.finished,
            played_on=match.record().played_on,
            daily=daily,
        )
        return cls(match_id, match.game.id, match.mode, ended, match.players, summary, match.rated)

    @classmethod
    def of_pad(cls, pad: ScorePad, ended: datetime) -> "PastGame":
        sheet = pad.sheet()
        summary = Summary(pad.opening_view().sides, sheet.scores, sheet.winners, score_pad=True)
        return cls(pad.id, pad.game.id, pad.mode, ended, pad.players, summary)
