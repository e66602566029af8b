"""Phones that know the code and find the table full, until they are seated or turned away.

A browser inside a messenger shares no storage with the phone's own, so a player may come back as a stranger.
A host at a window says whose seat is theirs. At a headless table they claim one, and the players decide.
"""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from typing import Any

from common.net.messages import Hello
from common.session.authority import Authority
from common.session.claims import Claim
from common.session.clients import Applicant, Client
from common.session.protocol import Reason, Seat, tidy_name


@dataclass(frozen=True, eq=False)
class Arrival:
    name: str
    token: str
    applicant: Applicant
    seated: asyncio.Future[Client | Reason]
    claim: Claim | None = None


class Arrivals:
    """Lives on the network's thread. Only `waiting` may be read from another."""

    def __init__(self, authority: Authority, most: int, *, headless: bool) -> None:
        self.waiting: tuple[Arrival, ...] = ()
        self._authority = authority
        self._most = most
        self._headless = headless

    def claimable(self) -> dict[int, Seat]:
        players, roster = self._authority.match.players, self._authority.roster
        return {seat: roster.describe(seat, players[seat]) for seat in self._holders()}

    async def wait(self, hello: Hello, hung_up: Callable[[], Coroutine[Any, Any, None]]) -> Client | Reason:
        """The seat that they are given, or why there is none."""
        for earlier in self.waiting:
            if earlier.token == hello.token:
                self._settle(earlier, "replaced")
        holder = self._holders().get(hello.claim) if isinstance(hello.claim, int) else None
        if len(self.waiting) >= self._most or (self._headless and not self._holders()):
            return "full"
        seated = asyncio.get_running_loop().create_future()
        arrival = Arrival(
            tidy_name(hello.name), hello.token, hello.applicant, seated, Claim(holder) if holder else None
        )
        self.waiting += (arrival,)
        self._authority.on_change()
        gone = asyncio.create_task(hung_up())
        gone.add_done_callback(lambda _task: self._settle(arrival, "full"))
        try:
            return await arrival.seated
        finally:
            gone.cancel()

    def answer(self, arrival: Arrival, seat: int | None) -> None:
        guest = None if seat is None else self._authority.roster.guest_at(seat)
        if guest and arrival in self.waiting:
            self._authority.admission.hand_over(guest, arrival.token, arrival.applicant)
        self._settle(arrival, guest or "full")

    def update(self) -> None:
        """Fill any open seat, and put the claims to the players one at a time."""
        authority = self._authority
        for arrival in self.waiting:
            if guest := authority.admission.admit(arrival.token, arrival.applicant):
                self._settle(arrival, guest)
            elif arrival.claim and arrival.claim is authority.claim:
                self._decide(arrival, arrival.claim)
        first = next((arrival.claim for arrival in self.waiting if arrival.claim), None)
        if first is not authority.claim:
            authority.put_claim(first)

    def _decide(self, arrival: Arrival, claim: Claim) -> None:
        players = self._authority.match.players
        if claim.refused:
            self._settle(arrival, "refused")
        elif claim.granted(self._authority.roster.people(players)):
            same_person = replace(arrival.applicant, name=players[claim.holder.seats[0]].name)
            self._authority.admission.hand_over(claim.holder, arrival.token, same_person)
            self._settle(arrival, claim.holder)

    def _holders(self) -> dict[int, Client]:
        people = self._authority.roster.people(self._authority.match.players) if self._headless else ()
        return {client.seats[0]: client for client in people}

    def _settle(self, arrival: Arrival, outcome: Client | Reason) -> None:
        self.waiting = tuple(other for other in self.waiting if other is not arrival)
        if not arrival.seated.done():
            arrival.seated.set_result(outcome)
            self._authority.on_change()
