"""The players' consent to giving a seat to somebody who has lost its token."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from common.session.clients import Client, seats_of
from common.session.protocol import SeatClaim


@dataclass(eq=False)
class Claim:
    """Whoever is connected is asked, even the seat's holder. Unlike a vote, it outlasts a turn."""

    holder: Client
    number: int = field(default_factory=lambda: 1 + secrets.randbelow(2**32))  # so that no old answer counts
    agreed: set[Client] = field(default_factory=set)
    refused: bool = False

    def answer(self, client: Client, *, agreed: bool) -> None:
        self.agreed.add(client)
        self.refused |= not agreed

    def granted(self, people: Sequence[Client]) -> bool:
        """It needs at least one consent, unless the holder plays only against bots."""
        heard = bool(self.agreed) or set(people) <= {self.holder}
        return heard and not self.refused and not self._undecided(people)

    def shown(self, people: Sequence[Client]) -> SeatClaim:
        return SeatClaim(self.number, self.holder.seats[0], seats_of(self._undecided(people)))

    def _undecided(self, people: Sequence[Client]) -> list[Client]:
        return [client for client in people if client.connection and client not in self.agreed]
