"""A seat before a game, and keeping a party's seats for the evening."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from common.core.budget import LEVELS
from common.core.phrase import Phrase
from common.core.players import NAME_LENGTH
from common.profile.people import KeptSeat, People, set_party
from common.profile.profile import Profile
from common.screens.people.naming import SeatName
from common.ui.field import TextField

HERE, PHONE, ELSEWHERE = "human", "phone", "remote"


@dataclass(frozen=True)
class Kind:
    """How a person may take a seat."""

    label: Phrase
    note: Phrase
    icon: str
    remote: bool = False  # the seat waits in a lobby for somebody to join


KINDS = {
    HERE: Kind(Phrase("Here"), Phrase("Plays at this screen"), "person"),
    PHONE: Kind(
        Phrase("On a phone"), Phrase("Scans a code, and holds their hand on a phone"), "phone", remote=True
    ),
    ELSEWHERE: Kind(Phrase("Network"), Phrase("Joins over the network"), "network", remote=True),
}


@dataclass(eq=False)
class Seat:
    kind: str  # one of KINDS, or a bot's level
    name: SeatName = field(default_factory=SeatName)

    @property
    def bot(self) -> str | None:
        return self.kind if self.kind in LEVELS else None

    @property
    def remote(self) -> bool:
        return not self.bot and KINDS[self.kind].remote

    def kept(self, place: int | None = None) -> KeptSeat:
        name = self.name
        typed = None if name.settled else name.field.value
        return KeptSeat(self.kind, name.person.id if name.person else None, typed, name.emblem, place)


def seats_of_party(people: People, party: Sequence[KeptSeat]) -> list[Seat]:
    """The seats as they were kept. Two people who have been merged since take one seat."""
    seats: list[Seat] = []
    for kept in party:
        person = people.get(kept.person_id)
        name = SeatName(None if any(seat.name.person == person for seat in seats) else person)
        if kept.typed is not None:
            name.field = TextField(kept.typed, NAME_LENGTH)
        name.emblem = kept.emblem
        seats.append(Seat(kept.kind, name))
    return seats


def keep_party(profile: Profile, seats: Sequence[KeptSeat]) -> None:
    """Several people in one room stay seated. Somebody who plays alone is no party."""
    in_the_room = [seat for seat in seats if seat.kind in (HERE, PHONE)]
    person_ids = [seat.person_id for seat in seats if seat.person_id]
    if len(in_the_room) > 1:
        profile.write(set_party, person_ids, seats)
    elif in_the_room:
        profile.write(set_party, person_ids)
