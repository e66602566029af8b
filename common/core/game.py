"""What a game must provide. Everything in `common` is written against these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from common.core.errors import Malformed
from common.core.phrase import Phrase

Json = dict[str, Any]


@dataclass(frozen=True)
class Row:
    """A line of the score sheet: what was counted, and each side's points for it."""

    label: Phrase
    points: tuple[int, ...]
    pictures: tuple[str | None, ...] = ()  # the art of what each side's points came from


@dataclass(frozen=True)
class Sheet:
    """The score so far, itemised."""

    rows: tuple[Row, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    tie_break: Phrase | None = None
    details: Mapping[str, object] = field(default_factory=dict)  # further keys for `score --json`
    note: Phrase | None = None  # how to read the sheet, where its rows do not say

    @property
    def finished(self) -> bool:
        return bool(self.winners)


class Move(Protocol):
    @property
    def seat(self) -> int: ...


class View(Protocol):
    """All that one seat could know at a real table. A frozen dataclass of plain values."""

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for an onlooker's."""

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move; none when the game is over."""

    @property
    def simultaneous(self) -> bool:
        """Whether the seats to move choose in secret, all at once."""

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats behind each score. A side that nobody plays has none."""

    @property
    def secrets_seen(self) -> int:
        """A count that grows whenever this seat sees something that was hidden."""

    def legal_moves(self) -> Sequence[Move]:
        """Every move that this seat may make now."""

    def sheet(self) -> Sheet: ...


class State(Protocol):
    """The whole truth, secrets included. Immutable."""

    def play(self, move: Any) -> "State":
        """The state after the move. Raises IllegalMove."""

    def view(self, seat: int | None, *, open_hands: bool = False) -> View: ...


@dataclass(frozen=True)
class Mode:
    id: str
    title: Phrase
    blurb: Phrase
    seats: range


@dataclass(frozen=True)
class Game:
    """A game's rules and notation. `start` and `read_move` raise Malformed."""

    id: str
    title: Phrase
    blurb: Phrase
    modes: tuple[Mode, ...]
    view_type: type[Any]
    deal: Callable[[str, int, int], Json]  # mode, seats, seed
    start: Callable[[str, int, Json], State]  # mode, seats, deal
    read_move: Callable[[Json], Move]
    write_move: Callable[[Any], Json]
    describe_move: Callable[[Any], Phrase]

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.id == name:
                return mode
        known = ", ".join(mode.id for mode in self.modes)
        raise Malformed("unknown mode {mode}; the modes are {known}", mode=repr(name[:40]), known=known)

    def partners(self, mode: str, seats: int, seat: int) -> tuple[int, ...]:
        """The other seats that would share this one's score."""
        sides = self.start(mode, seats, self.deal(mode, seats, 0)).view(None).sides
        return tuple(other for side in sides if seat in side for other in side if other != seat)

    def check_seats(self, mode: str, count: int) -> None:
        seats = self.mode(mode).seats
        if count not in seats:
            raise Malformed(
                "the number of players must be {allowed} in {mode} mode, not {count}",
                allowed="–".join(map(str, sorted({seats[0], seats[-1]}))),
                mode=mode,
                count=count,
            )
