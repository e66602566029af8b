"""What a game provides for a seat that is played from a phone. The page itself holds no rules or words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from common.core.game import Json, M, V
from common.core.phrase import Phrase

LOG_LINES = 12  # enough for a whole turn at the fullest table


@dataclass(frozen=True)
class Seen(Generic[V, M]):
    """All that the seat knows."""

    view: V
    seat: int
    names: tuple[str, ...]  # by seat, and short enough for a sentence
    waiting: tuple[int, ...]
    pending: M | None  # the seat's own secret move, while it waits for the others'
    plan: tuple[M, ...]  # the moves that the host will play for it when its turn comes
    helped: bool  # whether the table allows showing what a move would score
    may_move: bool  # false once the seat has resigned, or the game has ended early


@dataclass(frozen=True)
class Shown:
    """In the phone's language."""

    title: str  # whose turn it is
    stage: str  # how far the game has come
    table: Json  # for the game's script, with every move that the seat may make
    # For each side, the art of its marker and of what it holds face up.
    marks: tuple[tuple[str, ...], ...] = ()
    mark_words: tuple[str, ...] = ()  # the same in words
    told: tuple[str, ...] = ()  # all that has happened, oldest first, as a screen reader announces it
    log: tuple[str, ...] = ()  # the last few moves, oldest first, each as a sentence with its player's name
    if_it_ended: tuple[int, ...] = ()  # each side's score, if the table allows showing it
    always_projects: bool = False  # whether that shows without being asked for, as in a race


@dataclass(frozen=True)
class Tip:
    """A paragraph of the short how-to-play."""

    picture: str
    text: Phrase


@dataclass(frozen=True, kw_only=True)
class Phone(Generic[V, M]):
    module: str  # its script and style sheet under assets/phone/games, without their endings
    art: tuple[str, ...]  # every picture that they may ask for
    tips: Callable[[V], tuple[Tip, ...]]  # the rules of the mode that an opening view is of
    show: Callable[[Seen[V, M]], Shown]
    # In place of the game's own words for a move, where those name something that the page does not show.
    describe_move: Callable[[M], Phrase] | None = None
