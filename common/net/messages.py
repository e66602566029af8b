"""The wire: one JSON object a frame, told apart by its `type`.

Here are the messages that open and close a connection. Those between are in `common.session.protocol`.
"""

from typing import Annotated, TypeVar

import msgspec
from msgspec import UNSET, Meta, UnsetType

from common.core.phrase import Phrase
from common.session.clients import Applicant
from common.session.protocol import (
    Answer,
    Assist,
    Leave,
    Message,
    Name,
    Number,
    Plan,
    Play,
    Reason,
    Receipt,
    Rematch,
    Resign,
    Result,
    Snapshot,
    TakeBack,
    Withdraw,
    Word,
)

T = TypeVar("T")

VERSION = 2
MAX_SPARES = 8
FAREWELLS: dict[Reason, Phrase] = {
    "version": Phrase("the host has another version of Spring Table; update both"),
    "code": Phrase("the code is wrong; check the digits after the slash"),
    "full": Phrase("every seat at that table is taken; if one of them is yours, ask the host to free it"),
    "replaced": Phrase("your seat is now played from another window"),
    "removed": Phrase("the host has freed your seat"),
    "closed": Phrase("the host has closed the table"),
    "refused": Phrase("the others did not agree that the seat is yours"),
    "paused": Phrase("the host has left; the game goes on when they reopen it"),
}


class Versioned(msgspec.Struct, frozen=True):
    """The part of `Hello` that no later version may change."""

    version: int


class Hello(Message, frozen=True):
    """The guest makes its own token, so that a seat is not lost with the host's first answer."""

    version: int
    code: Word
    token: Annotated[str, Meta(min_length=16, max_length=64)]
    name: Name = ""
    bot: Word | None = None
    spares: Annotated[tuple[Word, ...], Meta(max_length=MAX_SPARES)] = ()  # the same user's other tokens
    emblem: Word | UnsetType = UNSET
    language: Word | UnsetType = UNSET  # only a phone names one, and is then sent pages worded in it
    visitor: Word | UnsetType = UNSET  # a secret that is the same whenever this person joins a table
    claim: Number | UnsetType = UNSET  # the seat that a phone says is its own, at a full headless table

    @property
    def applicant(self) -> Applicant:
        return Applicant(
            self.name, self.bot, self.emblem or None, self.visitor or None, phone=bool(self.language)
        )


class Farewell(Message, frozen=True):
    reason: Reason


class Queued(Message, frozen=True):
    """To a phone at a full table. If there are no `seats`, a host at a window is being asked for one.

    At a headless table, the phone says hello again with a seat as its `claim`, and the players are asked.
    """

    seats: dict[int, str]  # the names of those that people hold
    claim: int | None = None


class Earlier(Message, frozen=True):
    """To a phone that lacks the result of a game before this one. Its postcard follows."""

    page: Message


class Beat(Message, frozen=True):
    """To a phone, whose script cannot see pings."""


class Postcard(Message, frozen=True):
    """To a phone, in place of the record. It has no `png` if there is no result, or if drawing failed."""

    match_id: Word
    png: bytes | None


FromGuest = Play | Plan | Withdraw | TakeBack | Answer | Assist | Resign | Rematch | Receipt | Leave
FromHost = Snapshot | Result | Farewell

VERSIONED = msgspec.json.Decoder(Versioned)
HELLO = msgspec.json.Decoder(Hello)
FROM_GUEST: msgspec.json.Decoder[FromGuest] = msgspec.json.Decoder(FromGuest)
FROM_HOST: msgspec.json.Decoder[FromHost] = msgspec.json.Decoder(FromHost)


class BadMessage(Exception):
    """Something from the network that cannot be used."""


def encode(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def decode(frame: str | bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(frame)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise BadMessage from error
