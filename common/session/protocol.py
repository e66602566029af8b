"""What screens and the authority say to each other. On the network, each is a JSON object as it stands.

The authority sends facts and never sentences, so every screen reads the table in its own language.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType

from common.core.game import Json, Sheet, View, match_sheet
from common.core.players import NAME_LENGTH
from common.core.record import clean_name
from common.saves.settings import Help
from common.session.names import Names

STAND_IN_LEVEL = "normal"

Number = Annotated[int, Meta(ge=0, lt=2**53)]
Word = Annotated[str, Meta(max_length=64)]
Name = Annotated[str, Meta(max_length=200)]
Presence = Literal["host", "guest", "absent", "open", "bot", "stand-in"]
Reason = Literal["version", "code", "full", "replaced", "removed", "paused", "closed", "refused"]


class Message(msgspec.Struct, frozen=True, tag_field="type", tag=str.lower):
    """Unknown keys are ignored, so that adding one needs no new version."""


class Switch(msgspec.Struct, frozen=True):
    """What the same players would play next."""

    game: Word
    mode: Word


# From a screen.


class Request(Message, frozen=True):
    """Numbered by its sender, and sent again until a snapshot has `heard` it; it counts only once."""

    number: Number
    turn: Number


class Play(Request, frozen=True):
    move: Json


class Plan(Request, frozen=True):
    """The sender's next moves, for the authority to play when their turn comes. It replaces any other plan.

    It counts even if others have moved meanwhile, but not across a take-back.
    """

    moves: Annotated[tuple[Json, ...], Meta(max_length=4)]


class Withdraw(Request, frozen=True):
    seat: Number


class TakeBack(Request, frozen=True):
    """Asks everyone else to go back to the sender's last decision."""


class Answer(Request, frozen=True):
    """To the `claim` with that number, or else to the take-back or rematch. Refusing withdraws one's own."""

    agreed: bool
    claim: Number = 0


class Assist(Request, frozen=True):
    """The sender has taken a hint, which the record notes. It may arrive late, so it names the match."""

    match_id: Word


class Resign(Request, frozen=True):
    """Gives up a rated game. It counts even if the turn has passed meanwhile, so it names the match."""

    match_id: Word
    seat: Number


class Rematch(Request, frozen=True):
    """With `switch` it proposes another game or mode. Without, it agrees to whatever has been proposed."""

    same_deal: bool = False
    switch: Switch | UnsetType = UNSET


class Receipt(Message, frozen=True):
    match_id: Word


class Leave(Message, frozen=True):
    """Before the game this frees the seat, and after it declines any rematch. In between it does nothing."""


# From the authority.


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    name: Name
    bot: Word | None
    presence: Presence
    emblem: Word | None = None
    phone: bool = False


class Proposal(msgspec.Struct, frozen=True, omit_defaults=True):
    """A take-back or a rematch that waits for consent."""

    seat: Number | None  # who asks; None for a host who only watches
    undecided: tuple[Number, ...]
    foreknown: bool  # it would replay something that has been seen
    switch: Switch | None = None


class SeatClaim(msgspec.Struct, frozen=True):
    """Somebody without a token says that a seat is theirs, at a table that has no host to ask."""

    number: Number
    seat: Number
    undecided: tuple[Number, ...]


class Snapshot(Message, frozen=True):
    """All that one screen may know of the table. Each stands alone, so missing some costs nothing."""

    match_id: Word
    game: Word
    mode: Word
    seats: tuple[Seat, ...]
    yours: tuple[Number, ...]
    help: Help
    started: bool
    turn: Number  # changes with every step and take-back, but not with a secret move that waits
    heard: Number
    view: Any = None
    waiting: tuple[Number, ...] = ()
    pending: tuple[Json, ...] = ()
    rated: bool = False
    committed: tuple[Number, ...] = ()  # the seats for which giving up would now be a loss
    resigned: tuple[Number, ...] = ()
    winners: tuple[Number, ...] = ()  # sides; a game that is over has none only if it was called off
    can_take_back: bool = False
    take_back: Proposal | None = None
    rematch: Proposal | None = None
    claim: SeatClaim | None = None
    plan: tuple[Json, ...] = ()  # this guest's own
    undoes: tuple[Json, ...] = ()  # for a phone, the moves that its take-back would undo
    rewound: Number = 0  # the turn that the last take-back or rematch led to

    @property
    def over(self) -> bool:
        return self.started and not self.waiting

    def sheet(self, view: View) -> Sheet:
        """The view's score sheet, with the winners as resigning has left them."""
        names = Names([self.seats[seat] for seat in self.resigned])
        return match_sheet(view, self.resigned, names, self.winners, over=self.over)


class Result(Message, frozen=True):
    """The text of a finished game's record, offered on every connection until there is a `Receipt`."""

    match_id: Word
    record: str
    seat: Number  # the one that the receiver had


FromClient = Request | Receipt | Leave


def tidy_name(name: str) -> str:
    """A name as it may be sent, kept and drawn. It is empty if nothing would show."""
    return clean_name("".join(filter(str.isprintable, clean_name(name)))[:NAME_LENGTH])
