"""Everything that a controller is told. It is all frozen, so a controller can change none of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pygame import FRect, Vector2

from common.core.game import M, State, V
from common.core.record import Player
from common.profile.names import shown_name
from common.session.names import short
from common.table.camera import Camera
from common.ui.controls import Pointing

P = TypeVar("P")  # what names a piece that can be taken up
D = TypeVar("D")  # what names a place that it can be put
N = TypeVar("N")  # a plan: whatever else a game keeps of a move in the making
T = TypeVar("T")

IF_IT_ENDED = "if-it-ended"  # the switch, in any game, that adds the score if the game ended now


@dataclass(frozen=True)
class TableContext(Generic[M]):
    """What the screen knows besides the view. With the defaults, nobody can move."""

    players: Sequence[Player]
    local: tuple[int, ...] = ()  # the seats that are played from this screen
    called: int | None = None  # the one that the game waits for, even behind the curtain
    actor: int | None = None  # the one that may be played now
    waiting: tuple[int, ...] | None = None  # who has yet to move, if not all of `view.to_move`
    pending: M | None = None  # the viewer's secret move that waits for the others'
    open_hands: bool = False  # everybody may see every hand, and the view has them all
    as_in_the_box: bool = False  # for teaching: show the pieces as they lie on a real table
    picture: bool = False  # only to look at, so without buttons
    # A side whose finest view is wanted instead of the table, for a result or a postcard. It covers the
    # canvas with no panels and no targets, and keeps what matters inside the area.
    featured: int | None = None
    switches: frozenset[str] = frozenset()  # the game's own preferences that are on
    scoring_help: bool = True  # show running values, what a move would score, and what is still to come
    confirm_moves: bool = False
    suggestion: M | None = None  # a move to point out on the table
    advised: bool = True  # whether that move is advice, and not just the one that was played
    names_places: bool = True  # whether the words about that move name its place, so the table must too
    named: tuple[M, ...] = ()  # other moves that words beside the table name, so their places are labelled
    ratings: Mapping[M, float] = field(default_factory=dict)  # values to shade the legal places by
    ringed: tuple[M, ...] = ()  # moves whose pieces are ringed, wherever on the table they now lie
    open_state: State | None = None  # the whole truth, at a table for two where everything lies face up

    @property
    def projects(self) -> bool:
        """Whether to show the score if the game ended now, beside the one that the box would show."""
        return self.scoring_help and IF_IT_ENDED in self.switches

    @property
    def suggestion_icon(self) -> str:
        return "hint" if self.advised else "eye"

    def name(self, seat: int) -> str:
        return short(shown_name(self.players[seat]))


@dataclass(frozen=True)
class Selection(Generic[P, D, N]):
    plan: N
    held: P | None = None
    carried_at: Vector2 | None = None  # the pointer, while the held piece is dragged
    staged: D | None = None  # where the held piece waits for confirmation
    sent: D | None = None  # where it has been played, until the next view says so

    @property
    def carried(self) -> P | None:
        return self.held if self.carried_at is not None and self.sent is None else None

    @property
    def place(self) -> D | None:
        """Where the held piece lies, if it has been put anywhere."""
        return self.staged if self.sent is None else self.sent


@dataclass(frozen=True)
class Situation(Generic[V, M, P, D, N]):
    view: V
    context: TableContext[M]
    selection: Selection[P, D, N]
    area: FRect
    camera: Camera
    pointing: Pointing
    cues: tuple[object, ...] = ()  # the subjects of the cue that is playing, and of those still to come
    progress: float = 0  # of the first, from 0 to 1

    @property
    def cue(self) -> object:
        return self.cues[0] if self.cues else None

    def next_cue(self, kind: type[T]) -> T | None:
        """The cue of this kind that is playing, or else the first that is still to come."""
        return next((cue for cue in self.cues if isinstance(cue, kind)), None)

    def awaits(self, kind: type) -> bool:
        return any(isinstance(cue, kind) for cue in self.cues)
