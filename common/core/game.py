"""What a game must provide. Everything in `common` is written against these."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from common.core.budget import Budget
from common.core.coaching import Coaching
from common.core.errors import Malformed
from common.core.ladder import USUAL, Ladder
from common.core.phrase import Phrase

Json = dict[str, Any]


class Part(NamedTuple):
    points: int
    picture: str | None = None


@dataclass(frozen=True)
class Row:
    """A line of the score sheet: what was counted, and each side's points for it."""

    label: Phrase
    points: tuple[int, ...]
    pictures: tuple[str | None, ...] = ()  # the art of what each side's points came from
    parts: tuple[tuple[Part, ...], ...] = ()  # each side's points, divided as `Sheet.parts` says
    category: Phrase | None = None  # under which a player's page adds it up with others; or else its label


@dataclass(frozen=True)
class Sheet:
    """The score so far, itemised."""

    rows: tuple[Row, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    tie_break: Phrase | None = None
    details: Mapping[str, object] = field(default_factory=dict)  # further keys for `score --json`
    note: Phrase | None = None  # how to read the sheet, where its rows do not say
    parts: tuple[tuple[str, ...], ...] = ()  # for each side that scores in several parts, the art of each
    resigned: tuple[int, ...] = ()  # seats, in the order in which they resigned
    has_blanks: bool = False  # of a score pad that was not filled in

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    def by_category(self, side: int) -> dict[Phrase, int]:
        """Where one side's points came from."""
        points: dict[Phrase, int] = {}
        for row in self.rows:
            category = row.category or row.label
            points[category] = points.get(category, 0) + row.points[side]
        return points


def ranks(
    sides: Sequence[Sequence[int]], scores: Sequence[int], winners: Sequence[int], resigned: Sequence[int]
) -> list[int]:
    """For each side, how many did better. Winning comes before the score, and the first to resign is last."""

    def merit(side: int) -> tuple[int, ...]:
        gave_up = [order for order, seat in enumerate(resigned) if seat in sides[side]]
        return (0, gave_up[0]) if gave_up else (1, side in winners, scores[side])

    merits = list(map(merit, range(len(sides))))
    return [sum(other > own for other in merits) for own in merits]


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

    def sheet_if_ended(self) -> Sheet:
        """The sheet with whatever is counted only at the end. While the game lasts it has no winners."""


def match_sheet(
    view: View, resigned: tuple[int, ...], names: object, winners: tuple[int, ...], *, over: bool
) -> Sheet:
    """The view's score sheet. If any seats have resigned, it has their `names` and the remaining winners."""
    sheet = view.sheet_if_ended() if over else view.sheet()
    if not resigned:
        return sheet
    return replace(
        sheet, winners=winners, tie_break=Phrase("{name} resigned.", name=names), resigned=resigned
    )


class State(Protocol):
    """The whole truth, secrets included. Immutable."""

    def play(self, move: Any) -> "State":
        """The state after the move. Raises IllegalMove."""

    def view(self, seat: int | None, *, open_hands: bool = False) -> View: ...


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
M = TypeVar("M", bound=Move)
V_contra = TypeVar("V_contra", bound=View, contravariant=True)
M_contra = TypeVar("M_contra", bound=Move, contravariant=True)


class Bot(Protocol[V_contra, M]):
    """A game's computer players. Both functions answer for `view.seat`, from the view alone."""

    def choose(self, view: V_contra, level: str, budget: Budget, rng: random.Random) -> M: ...

    def rate(
        self, view: V_contra, budget: Budget, rng: random.Random, focus: M | None = None
    ) -> dict[M, float]:
        """Crane's expected final lead, in points, after each legal move.

        Poor moves are judged only roughly, except for `focus`, which is judged as closely as the best.
        """


class Advice(Protocol[V_contra, M_contra]):
    def reason(self, view: V_contra, move: M_contra, then: Sequence[M_contra] = ()) -> Phrase:
        """What matters about a legal move, in one line. It speaks of players as `core/mentions.py` says.

        `then` has the seat's later moves of the same turn, as far as they are known.
        """

    def review_effort(self, view: V_contra) -> int:
        """How much thought the hint and the review should give to this view."""


@dataclass(frozen=True)
class Mode:
    id: str
    title: Phrase
    blurb: Phrase
    seats: range


@dataclass(frozen=True)
class DailySetup:
    """The table at which everybody plays the day's deal, from the first seat."""

    mode: str
    opponents: tuple[str, ...]  # their levels
    lower_marks: tuple[str, str]  # the levels of the weak and the middling bird; Crane sets the third mark
    # What a day grows in the calendar: for each kind of plant, its pictures in bud, open and in full bloom.
    plants: tuple[tuple[str, ...], ...]


_PIECES = Phrase("pieces")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V, M]):
    """All of a game that needs no window. `start`, `read_move` and `score_entries` raise Malformed."""

    id: str
    title: Phrase
    blurb: Phrase
    modes: tuple[Mode, ...]  # the usual one first
    victory: Callable[[str], Phrase]  # what the score sheet says of the winner
    pieces: Phrase = _PIECES  # what it deals out, as a sentence names them
    has_starting_player: bool = True  # false if everybody makes the first move at once
    ladder: Ladder = USUAL
    daily: DailySetup | None = None
    view_type: type[V]
    deal: Callable[[str, int, int], Json]  # mode, seats, seed
    start: Callable[[str, int, Json], S]  # mode, seats, deal
    read_move: Callable[[Json], M]
    write_move: Callable[[M], Json]
    describe_move: Callable[[M], Phrase]
    # A deal and moves that would give the view, with which a guest tells it from an impossible one.
    reconstruct: Callable[[V], tuple[Json, Sequence[M]]]
    # The score of a game played with the box, from its mode, seats and whatever was entered on its pad.
    score_entries: Callable[[str, int, Json], Sheet] | None = None
    # Each loader imports its part when it is first needed.
    load_bot: Callable[[], Bot[V, M]]
    load_advice: Callable[[], Advice[V, M]]
    load_coaching: Callable[[], Coaching[V, M]] | None = None

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.id == name:
                return mode
        known = ", ".join(mode.id for mode in self.modes)
        raise Malformed("unknown mode {mode}; the modes are {known}", mode=repr(name[:40]), known=known)

    def opening_view(self, mode: str, seats: int) -> V:
        """An onlooker's, of some deal. It tells the sides of a table that has no game yet."""
        return cast(V, self.start(mode, seats, self.deal(mode, seats, 0)).view(None))

    def partners(self, mode: str, seats: int, seat: int) -> tuple[int, ...]:
        """The other seats that would share this one's score."""
        sides = self.opening_view(mode, seats).sides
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


AnyGame = Game[Any, Any, Any]
