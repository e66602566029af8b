"""Who must agree to a take-back or a rematch, and who has. A turn's votes end with it."""

from collections.abc import Iterable
from dataclasses import dataclass

from common.core.match import Match
from common.session.clients import Client, Roster
from common.session.protocol import Proposal, Switch
from common.session.table_state import TakeBacks


@dataclass
class Vote:
    asker: Client
    agreed: set[Client]
    foreknown: bool  # it would replay something that has been seen
    step: int = 0  # where a take-back leads
    switch: Switch | None = None  # where a rematch does


class Votes:
    def __init__(self, match: Match, roster: Roster, *, hosted: bool) -> None:
        self.take_back: Vote | None = None
        self.rematch: Vote | None = None
        self._match = match
        self._roster = roster
        self._hosted = hosted
        self._asked: list[Client] = []  # for a take-back

    def take_back_step(self, client: Client) -> int | None:
        """Where a take-back would lead, if one may be asked for. On the network, that is once a turn."""
        match = self._match
        if match.rated or match.over or self.take_back or (self._hosted and client in self._asked):
            return None
        return match.last_decision(client.seats)

    def ask_take_back(self, client: Client) -> None:
        """Asking is agreeing, except where several people share the only screen: it asks them all."""
        if (step := self.take_back_step(client)) is not None:
            foreknown = self._match.seen_since(step, _seats_of(self._people()))
            ask_here = not self._hosted and len(client.seats) > 1
            self.take_back = Vote(client, set() if ask_here else {client}, foreknown, step)
            self._asked.append(client)

    def answer(self, client: Client, *, agreed: bool) -> None:
        if self.take_back and client in self._people():
            self.take_back.agreed.add(client)
            if not agreed:
                self.take_back = None

    def ask_rematch(self, client: Client, *, same_deal: bool, switch: Switch | None = None) -> None:
        """Whoever agreed to one game has not agreed to another, so a new `switch` begins the vote anew."""
        if not self.rematch or switch not in (None, self.rematch.switch):
            self.rematch = Vote(client, set(), same_deal and not switch, switch=switch)
        self.rematch.agreed.add(client)

    def carried(self, vote: Vote) -> bool:
        return not self._undecided(vote)

    def proposal(self, vote: Vote | None) -> Proposal | None:
        if vote is None:
            return None
        asker = vote.asker.seats[0] if vote.asker.seats else None
        return Proposal(asker, _seats_of(self._undecided(vote)), vote.foreknown, vote.switch)

    def stored(self, turn: int) -> TakeBacks:
        if not self._asked:
            return TakeBacks()
        agreed = self.take_back.agreed if self.take_back else ()
        return TakeBacks(turn, _seats_of(self._asked), tuple(sorted(_seats_of(agreed))))

    def restore(self, stored: TakeBacks) -> None:
        asked = list(dict.fromkeys(filter(None, map(self._roster.client_at, stored.asked))))
        if asked and stored.agreed:
            self.ask_take_back(asked[-1])
        for client in filter(None, map(self._roster.client_at, stored.agreed)):
            self.answer(client, agreed=True)
        self._asked = asked

    def _people(self) -> list[Client]:
        return [
            client
            for client in self._roster.clients
            if client.seats and not client.stand_in and not self._match.players[client.seats[0]].bot
        ]

    def _undecided(self, vote: Vote) -> list[Client]:
        """A take-back needs everybody's consent. A rematch needs the host's, and waits for nobody absent."""
        voters = self._people()
        if vote is self.rematch:
            voters = [self._roster.home, *(each for each in voters if each.remote and each.connection)]
        return [client for client in voters if client not in vote.agreed]


def _seats_of(clients: Iterable[Client]) -> tuple[int, ...]:
    return tuple(seat for client in clients for seat in client.seats)
