"""Who will sit down, and how they will play: all that the new-game screen decides."""

import random
from dataclasses import dataclass, field, replace

from common.core.budget import LEVELS
from common.core.game import AnyGame, Mode
from common.core.phrase import Phrase
from common.core.players import with_emblems
from common.core.record import Player
from common.profile.names import named_apart
from common.profile.people import People, Person, set_party
from common.profile.profile import Profile
from common.saves.settings import Settings, Setup
from common.screens.people.naming import SeatName, emblem_for_newcomer
from common.session.names import default_name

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


def _most_seats(game: AnyGame) -> int:
    return max(mode.seats[-1] for mode in game.modes)


class Party:
    """The places go clockwise round the table, and any of them may be empty."""

    def __init__(
        self, game: AnyGame, settings: Settings, people: People, *, hosting: bool, together: bool = False
    ) -> None:
        self.game = game
        self.mode = game.modes[0]
        self.places: list[Seat | None] = [None] * _most_seats(game)
        self._settings = settings
        self.people = people
        self.rated = False
        self.hints = False  # between people
        self._newcomer = ELSEWHERE if hosting else HERE if together else "easy"
        kinds = [HERE, *[self._newcomer] * (self.mode.seats[0] - 1)]
        if not (hosting or together) and (last := settings.setups.get(game.id)):
            mode = next((mode for mode in game.modes if mode.id == last.mode), None)
            if mode and len(last.bots) in mode.seats and set(last.bots) <= {None, *LEVELS}:
                self.mode, kinds = mode, [bot or HERE for bot in last.bots]
        self._usual = (
            people.party if kinds.count(HERE) > 1 else list(dict.fromkeys([people.current, *people.party]))
        )
        for index, kind in enumerate(kinds):
            self._seat(index * len(self.places) // len(kinds), kind)
        self.starter: Seat | None = self.seats[0]  # None leaves it to chance

    @property
    def seats(self) -> list[Seat]:
        """Clockwise from the first place."""
        return [seat for seat in self.places if seat]

    @property
    def order(self) -> list[Seat]:
        """Clockwise from whoever starts, as far as that is known."""
        return self._from(self.starter or self.seats[0])

    @property
    def has_room(self) -> bool:
        return len(self.seats) < self.mode.seats[-1]

    @property
    def can_spare_a_seat(self) -> bool:
        return len(self.seats) > self.mode.seats[0]

    @property
    def hosted(self) -> bool:
        return any(seat.remote for seat in self.seats)

    @property
    def names_here(self) -> list[SeatName]:
        """Of the people at this screen."""
        return [seat.name for seat in self.seats if seat.kind == HERE]

    def players(self) -> dict[Seat, Player]:
        """As the table will know them: no two with one name, and a newcomer with an emblem that is free."""
        players = [
            Player(seat.name.field.value or default_name(0, seat.bot), seat.bot)
            if seat.bot
            else seat.name.player
            for seat in self.seats
        ]
        for number, seat in enumerate(self.seats):
            if seat.kind == HERE and seat.name.typed and not players[number].emblem:
                emblem = emblem_for_newcomer(self.people, [each.emblem for each in players])
                players[number] = replace(players[number], emblem=emblem)
        return dict(zip(self.seats, with_emblems(named_apart(players)), strict=True))

    def absent(self) -> list[Person]:
        """The listed people who have no seat."""
        seated = {name.player.id for name in self.names_here}
        return [each for each in self.people.listed if each.id not in seated]

    def set_person(self, seat: Seat, person: Person) -> None:
        """Another seat may still hold them under a name that was typed over theirs. It lets them go."""
        for name in self.names_here:
            if name.person and name.person.id == person.id:
                name.let_go()
        seat.name.hold(person)

    def set_rated(self, rated: bool) -> None:
        self.rated = rated

    def set_hints(self, hints: bool) -> None:
        self.hints = hints

    def add(self, place: int) -> Seat:
        return self._seat(place, self._newcomer)

    def remove(self, seat: Seat) -> None:
        self.places[self.places.index(seat)] = None
        if self.starter is seat:
            self.starter = self.seats[0]

    def set_mode(self, mode: Mode) -> None:
        self.set_table(self.game, mode, min(max(len(self.seats), mode.seats[0]), mode.seats[-1]))

    def set_table(self, game: AnyGame, mode: Mode, count: int) -> None:
        """Bots and open seats give way before people do."""
        self.game, self.mode = game, mode
        self.places += [None] * (_most_seats(game) - len(self.places))
        while len(self.seats) > count:
            self.remove(next((seat for seat in reversed(self.seats) if seat.kind != HERE), self.seats[-1]))
        while len(self.seats) < count:
            across = (self.places.index(self.seats[0]) + len(self.places) // 2) % len(self.places)
            self.add(self.places.index(None) if self.places[across] else across)
        if len(self.seats) == 1:
            self.set_kind(self.seats[0], HERE)

    def set_starter(self, seat: Seat | None) -> None:
        self.starter = seat

    def set_kind(self, seat: Seat, kind: str) -> None:
        """A seat that is given to a person goes to the next member of the last party who has none."""
        was_here, seat.kind = seat.kind == HERE, kind
        if kind == HERE and not was_here and not seat.name.field.value:
            seated = {name.person.id for name in self.names_here if name.person}
            seat.name.hold(next((each for each in self._usual if each.id not in seated), None))
        elif seat.remote or (kind != HERE and seat.name.person):
            seat.name.hold(None)

    def set_emblem(self, seat: Seat, emblem: str) -> None:
        seat.name.emblem = emblem

    def draw_lots(self) -> list[Seat]:
        """The order of play, with chance settled."""
        return self._from(self.starter or random.choice(self.seats))

    def keep_for_next_time(self, profile: Profile) -> None:
        """Note this table's people and set-up. Who is playing at this computer does not change."""
        if seated := [name.person.id for name in self.names_here if name.person]:
            profile.write(set_party, seated)
        if not self.hosted:
            self._settings.setups[self.game.id] = Setup(self.mode.id, [seat.bot for seat in self.seats])

    def _seat(self, place: int, kind: str) -> Seat:
        seat = self.places[place] = Seat(self._newcomer)
        self.set_kind(seat, kind)
        return seat

    def _from(self, first: Seat) -> list[Seat]:
        seats = self.seats
        return seats[seats.index(first) :] + seats[: seats.index(first)]
