"""The screens at a table, and the seats behind each."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from common.core.budget import LEVELS
from common.core.game import Json
from common.core.players import distinct_name, free_emblem
from common.core.record import Player, tidy_emblem
from common.profile.names import guest_name, name_beside, number_in
from common.session.names import default_name
from common.session.protocol import STAND_IN_LEVEL, Presence, Reason, Result, Seat, Snapshot, tidy_name
from common.session.table_state import TableState

_RESULTS_KEPT = 4  # for a guest who is away


class Connection(Protocol):
    """The authority's way to one screen. Neither method waits."""

    def send(self, message: Snapshot | Result) -> None: ...

    def close(self, reason: Reason) -> None: ...


@dataclass(frozen=True)
class Applicant:
    """Somebody who asks for a seat, as they describe themselves."""

    name: str = ""
    bot: str | None = None
    emblem: str | None = None
    visitor_key: str | None = None  # the same at every visit
    phone: bool = False


@dataclass(eq=False)
class Client:
    """One screen: the authority's own with any number of seats, or a guest's with one."""

    seats: tuple[int, ...]
    remote: bool = True
    key: str | None = None  # a digest of the token that holds the seat
    stand_in: bool = False
    phone: bool = False
    connection: Connection | None = None
    heard: int = 0  # the number of its last request
    answered: int = 0  # and of its last answer to a take-back
    shown: Snapshot | None = None
    owed: dict[str, Result] = field(default_factory=dict)  # by match id, until the guest sends a receipt
    plan: tuple[Json, ...] = ()  # as secret as a hand
    left: bool = False  # after the game, so that there will be no rematch
    applicant: Applicant | None = None  # who took the seat, as they described themselves
    # Who is finishing another's rated game, and plays the next as themselves.
    substitute: Applicant | None = None

    @property
    def presence(self) -> Presence:
        if not self.remote:
            return "host"
        if self.stand_in:
            return "stand-in"
        return "guest" if self.connection else "absent" if self.key else "open"

    def drop(self, reason: Reason) -> None:
        if self.connection:
            self.connection.close(reason)
            self.connection = None


class Roster:
    def __init__(self, players: Sequence[Player], state: TableState) -> None:
        people = [seat for seat, player in enumerate(players) if not player.bot]
        self.home = Client(tuple(seat for seat in people if seat not in state.keys), remote=False)
        self.guests = [
            Client((seat,), key=key, stand_in=seat in state.stand_ins, phone=seat in state.phones)
            for seat, key in state.keys.items()
        ]
        for guest in self.guests:
            guest.heard = guest.answered = state.answered.get(guest.seats[0], 0)
            guest.plan = state.plans.get(guest.seats[0], ())
            guest.owed = {result.match_id: result for result in state.owed.get(guest.seats[0], ())}
        self.clients = [self.home, *self.guests]

    @property
    def full(self) -> bool:
        return all(guest.presence != "open" for guest in self.guests)

    def stored_in(self, state: TableState, match_id: str) -> TableState:
        """The present game's result is left out, since its record is saved beside this."""
        owed = {
            guest.seats[0]: tuple(each for each in guest.owed.values() if each.match_id != match_id)
            for guest in self.guests
        }
        return replace(
            state,
            keys={guest.seats[0]: guest.key for guest in self.guests},
            stand_ins=tuple(guest.seats[0] for guest in self.guests if guest.stand_in),
            phones=tuple(guest.seats[0] for guest in self.guests if guest.phone),
            answered={guest.seats[0]: guest.answered for guest in self.guests if guest.answered},
            plans={guest.seats[0]: guest.plan for guest in self.guests if guest.plan},
            owed={seat: results[-_RESULTS_KEPT:] for seat, results in owed.items() if results},
        )

    def people(self, players: Sequence[Player]) -> list[Client]:
        """The screens at which a person plays."""
        return [
            client
            for client in self.clients
            if client.seats and not client.stand_in and not players[client.seats[0]].bot
        ]

    def client_at(self, seat: int) -> Client | None:
        return next((client for client in self.clients if seat in client.seats), None)

    def guest_at(self, seat: int) -> Client | None:
        return None if seat in self.home.seats else self.client_at(seat)

    def open_seat(self, resigned: Sequence[int], *, phone: bool) -> Client | None:
        """Any guest may take any open seat, but first one that was meant for their kind."""
        empty = [
            guest for guest in self.guests if guest.presence == "open" and guest.seats[0] not in resigned
        ]
        return min(empty, key=lambda guest: guest.phone != phone, default=None)

    def holder(self, token: str) -> Client | None:
        key = digest(token)
        return next((guest for guest in self.guests if guest.key == key), None)

    def describe(self, seat: int, player: Player) -> Seat:
        client = self.client_at(seat)
        presence = client.presence if client else "bot"
        return Seat(player.name, player.bot, presence, player.emblem, bool(client and client.phone))

    def bot_levels(self, players: Sequence[Player], resigned: Sequence[int] = ()) -> dict[int, str]:
        """The seats that the authority's bots play. A guest that is a bot thinks at its own end."""
        levels = {
            seat: each.bot for seat, each in enumerate(players) if each.bot and not self.client_at(seat)
        }
        stood_in_for = [*resigned, *(guest.seats[0] for guest in self.guests if guest.stand_in)]
        return levels | dict.fromkeys(stood_in_for, STAND_IN_LEVEL)

    def rotate(self, seat_count: int) -> None:
        """Follow the players to their seats in a rematch."""
        for client in self.clients:
            client.seats = tuple(sorted((seat - 1) % seat_count for seat in client.seats))


def seats_of(clients: Iterable[Client]) -> tuple[int, ...]:
    return tuple(seat for client in clients for seat in client.seats)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def guest_player(guest: Player, seat: int, players: Sequence[Player]) -> Player:
    """A guest for the record, with a tidy name that no other player has. An unnamed one has no id."""
    bot, name = guest.bot if guest.bot in LEVELS else None, tidy_name(guest.name)
    others = [player for other, player in enumerate(players) if other != seat]
    names = [player.name for player in others]
    if bot:
        return Player(name_beside(Player(name or default_name(seat, bot), bot), names), bot)
    taken = [player.emblem for player in others]
    emblem = tidy_emblem(guest.emblem) or free_emblem(taken)
    if not name or number_in(name):
        return Player(guest_name(seat + 1, names), None, free_emblem(taken) if emblem in taken else emblem)
    return Player(distinct_name(name, names), None, emblem, guest.id)
