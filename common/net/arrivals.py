"""Phones that know the code and find the table full, until the host seats them or turns them away.

A browser inside a messenger shares no storage with the phone's own, so a player may come back as a stranger.
"""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from common.net.messages import Hello
from common.session.authority import Authority
from common.session.clients import Applicant, Client
from common.session.protocol import tidy_name


@dataclass(frozen=True, eq=False)
class Arrival:
    name: str
    token: str
    applicant: Applicant
    seated: asyncio.Future[Client | None]


class Arrivals:
    """Lives on the network's thread. Only `waiting` may be read from another."""

    def __init__(self, authority: Authority, most: int) -> None:
        self.waiting: tuple[Arrival, ...] = ()
        self._authority = authority
        self._most = most

    async def wait(self, hello: Hello, hung_up: Callable[[], Coroutine[Any, Any, None]]) -> Client | None:
        """The seat that the host gives, if any."""
        for earlier in self.waiting:
            if earlier.token == hello.token:
                self._settle(earlier, None)
        if len(self.waiting) >= self._most:
            return None
        arrival = Arrival(
            tidy_name(hello.name), hello.token, hello.applicant, asyncio.get_running_loop().create_future()
        )
        self.waiting += (arrival,)
        gone = asyncio.create_task(hung_up())
        gone.add_done_callback(lambda _task: self._settle(arrival, None))
        try:
            return await arrival.seated
        finally:
            gone.cancel()

    def answer(self, arrival: Arrival, seat: int | None) -> None:
        guest = None if seat is None else self._authority.roster.guest_at(seat)
        if guest and arrival in self.waiting:
            self._authority.hand_over(guest, arrival.token, arrival.applicant)
        self._settle(arrival, guest)

    def fill_open_seats(self) -> None:
        for arrival in self.waiting:
            if guest := self._authority.admit(arrival.token, arrival.applicant):
                self._settle(arrival, guest)

    def _settle(self, arrival: Arrival, guest: Client | None) -> None:
        self.waiting = tuple(other for other in self.waiting if other is not arrival)
        if not arrival.seated.done():
            arrival.seated.set_result(guest)
