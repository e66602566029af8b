"""Who must agree to a take-back or a rematch, and who has. A turn's votes end with it."""

from collections.abc import Container
from dataclasses import dataclass

from common.core.match import Match
from common.session.clients import Client, Roster, seats_of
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
    def __init__(
        self, match: Match, roster: Roster, joined: Container[int], *, hosted: bool, headless: bool
    ) -> None:
        """The `joined` steps are each taken back with the step before."""
        self.take_back: Vote | None = None
        self.rematch: Vote | None = None
        self._match = match
        self._roster = roster
        self._joined = joined
        self._hosted = hosted
        self._headless = headless
        self._asked: list[Client] = []  # for a take-back

    def take_back_step(self, client: Client) -> int | None:
        """Where a take-back would lead, if one may be asked for. On the network, that is once a turn."""
        match = self._match
        if match.rated or match.over or self.take_back or (self._hosted and client in self._asked):
            return None
        step = match.last_decision(client.seats)
        while step and step in self._joined:
            step -= 1
        return step

    def ask_take_back(self, client: Client) -> None:
        """Asking is agreeing, except where several people share the only screen: it asks them all."""
        if (step := self.take_back_step(client)) is not None:
            foreknown = self._match.seen_since(step, seats_of(self._people()))
            ask_here = not self._hosted and len(client.seats) > 1
            self.take_back = Vote(client, set() if ask_here else {client}, foreknown, step)
            self._asked.append(client)

    def answer(self, client: Client, *, agreed: bool) -> None:
        if self.take_back and client in self._people():
            self.take_back.agreed.add(client)
            if not agreed:
                self.take_back = None
        if self.rematch and not agreed:
            self.rematch.agreed.discard(client)
            if client is self.rematch.asker:
                self.rematch = None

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
        return Proposal(asker, seats_of(self._undecided(vote)), vote.foreknown, vote.switch)

    def stored(self, turn: int) -> TakeBacks:
        if not self._asked:
            return TakeBacks()
        agreed = self.take_back.agreed if self.take_back else ()
        return TakeBacks(turn, seats_of(self._asked), tuple(sorted(seats_of(agreed))))

    def restore(self, stored: TakeBacks) -> None:
        asked = list(dict.fromkeys(filter(None, map(self._roster.client_at, stored.asked))))
        if asked and stored.agreed:
            self.ask_take_back(asked[-1])
        for client in filter(None, map(self._roster.client_at, stored.agreed)):
            self.answer(client, agreed=True)
        self._asked = asked

    def _people(self) -> list[Client]:
        return self._roster.people(self._match.players)

    def _undecided(self, vote: Vote) -> list[Client]:
        """Every person must agree, except that a rematch waits for nobody absent if a host can seat a bot."""
        voters = self._people()
        if vote is self.rematch and not self._headless:
            voters = [self._roster.home, *(each for each in voters if each.remote and each.connection)]
        return [client for client in voters if client not in vote.agreed]
