"""What the authority must remember of a hosted table besides the record, and never puts in it."""

from dataclasses import dataclass, field

import msgspec

from common.core.game import Json
from common.saves.settings import Help
from common.session.protocol import Result


@dataclass(frozen=True)
class TakeBacks:
    turn: int | None = None
    asked: tuple[int, ...] = ()  # the seats that have asked for one in that turn, in order
    agreed: tuple[int, ...] = ()  # to the last, if it is still open


@dataclass(frozen=True, kw_only=True)
class TableState:
    keys: dict[int, str | None]  # each remote seat, and the digest of the token that holds it
    help: Help = "scores"
    started: bool = False
    first_turn: int = 0  # the number of the turn before any step; take-backs and rematches move it on
    stand_ins: tuple[int, ...] = ()
    phones: tuple[int, ...] = ()  # the remote seats that a phone holds, or is meant to
    # The number of each guest's last answer. A guest shows no question until a snapshot has `heard` it.
    answered: dict[int, int] = field(default_factory=dict)
    take_backs: TakeBacks = TakeBacks()
    rewound: int = 0  # the turn that the last take-back or rematch led to
    plans: dict[int, tuple[Json, ...]] = field(default_factory=dict)  # by seat
    joined: tuple[int, ...] = ()  # the steps that came from one plan with the step before
    owed: dict[int, tuple[Result, ...]] = field(default_factory=dict)  # by seat, of earlier games
    first_game: str | None = None  # the id of the table's first, once there has been a rematch

    def write(self) -> bytes:
        return msgspec.json.encode(self)
