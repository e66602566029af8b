"""Who will sit down, and how they will play: all that the new-game screen decides."""

import random
from dataclasses import dataclass, field, replace

from common.core.budget import LEVELS
from common.core.game import AnyGame, Mode
from common.core.phrase import Phrase
from common.core.players import EMBLEMS, as_read, told_apart
from common.core.record import Player
from common.saves.settings import Settings, Setup
from common.session.names import default_name
from common.storage import people
from common.storage.people import Person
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
    name: TextField = field(default_factory=TextField)
    emblem: str | None = None  # if one was chosen just now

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

    def __init__(self, game: AnyGame, settings: Settings, *, hosting: bool, together: bool = False) -> None:
        self.game = game
        self.mode = game.modes[0]
        self.places: list[Seat | None] = [None] * _most_seats(game)
        self._settings = settings
        self._people = people.load()
        self._newcomer = ELSEWHERE if hosting else HERE if together else "easy"
        kinds = [HERE, *[self._newcomer] * (self.mode.seats[0] - 1)]
        if not (hosting or together) and (last := settings.setups.get(game.id)):
            mode = next((mode for mode in game.modes if mode.id == last.mode), None)
            if mode and len(last.bots) in mode.seats and set(last.bots) <= {None, *LEVELS}:
                self.mode, kinds = mode, [bot or HERE for bot in last.bots]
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

    def players(self) -> dict[Seat, Player]:
        """As the table will know them: no two with one name, nor by default with one emblem."""
        seats = self.seats
        named = told_apart(
            [Player(each.name.value or default_name(i, each.bot), each.bot) for i, each in enumerate(seats)]
        )
        taken = {seat.emblem for seat in seats if seat.kind == HERE}
        players = {}
        for seat, player in zip(seats, named, strict=True):
            emblem = None
            if seat.kind == HERE:
                liked = self._people.emblem_of(player.name)
                free = [each for each in EMBLEMS if each not in taken]
                emblem = seat.emblem or (liked if liked in free else free[0])
                taken.add(emblem)
            players[seat] = replace(player, emblem=emblem)
        return players

    def absent(self, seat: Seat) -> list[Person]:
        """The listed people who could take this seat."""
        seated = {as_read(other.name.value) for other in self.seats if other is not seat}
        return [each for each in self._people.listed if not each.unnamed and as_read(each.name) not in seated]

    def set_person(self, seat: Seat, person: Person) -> None:
        seat.name, seat.emblem = TextField(person.name), None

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
        """A seat that turns into a person's takes the next remembered name, and the reverse."""
        names, was_here, seat.kind = self._settings.names, seat.kind == HERE, kind
        if kind == HERE and not was_here and not seat.name.value:
            taken = {other.name.value for other in self.seats}
            seat.name = TextField(next((name for name in names if name not in taken), ""))
        elif seat.remote or (kind != HERE and seat.name.value in names):
            seat.name = TextField()

    def set_emblem(self, seat: Seat, emblem: str) -> None:
        """Whoever had that one gets this seat's in exchange."""
        players = self.players()
        for other, player in players.items():
            other.emblem = players[seat].emblem if player.emblem == emblem else player.emblem
        seat.emblem = emblem

    def draw_lots(self) -> list[Seat]:
        """The order of play, with chance settled."""
        return self._from(self.starter or random.choice(self.seats))

    def remember(self) -> dict[Seat, Player]:
        """Keep the table for next time, and list its people. Returns the players for the record."""
        settings, seats = self._settings, self.seats
        settings.names = [seat.name.value for seat in seats if seat.kind == HERE and seat.name.value]
        if not self.hosted:
            settings.setups[self.game.id] = Setup(self.mode.id, [seat.bot for seat in seats])
        players = self.players()
        here = [seat for seat in seats if seat.kind == HERE]
        listed = people.seat(players[seat] for seat in here)
        # An id means nothing on another computer, to which a hosted game's record goes.
        return players if self.hosted else players | dict(zip(here, listed, strict=True))

    def _seat(self, place: int, kind: str) -> Seat:
        seat = self.places[place] = Seat(self._newcomer)
        self.set_kind(seat, kind)
        return seat

    def _from(self, first: Seat) -> list[Seat]:
        seats = self.seats
        return seats[seats.index(first) :] + seats[: seats.index(first)]
