"""Who will sit down, and how they will play: all that the new-game screen decides."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from common.core.budget import LEVELS
from common.core.game import AnyGame, Mode
from common.core.players import with_emblems
from common.core.record import Player
from common.plugin.manifest import manifest
from common.profile.names import named_apart
from common.profile.people import KeptSeat, People, Person
from common.profile.profile import Profile
from common.saves.settings import Settings, Setup
from common.screens.people.naming import SeatName, emblem_for_newcomer
from common.screens.setup.seat import ELSEWHERE, HERE, KINDS, PHONE, Kind, Seat, keep_party, seats_of_party
from common.session.names import default_name


def _most_seats(game: AnyGame) -> int:
    return max(mode.seats[-1] for mode in game.modes)


def _nearest_level(game: AnyGame, level: str) -> str:
    """A bird that does not play this game gives its seat to one of much the same strength."""
    rank = LEVELS.index
    return min((rung.level for rung in game.ladder), key=lambda other: abs(rank(other) - rank(level)))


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
        self.open_hands = False
        self._hosting, self._together = hosting, together
        self._filler = (
            ELSEWHERE if hosting else HERE if together else "easy"
        )  # takes a seat that a mode needs
        self._usual = list(dict.fromkeys([people.current, *people.party]))
        self._left_out: dict[int, Seat] = {}  # by place: those for whom the mode has no room
        self._naming_order: list[Seat] = []  # clockwise as they sat down, whatever has moved since
        self.starter: Seat | None = None  # None leaves it to chance
        self._take_seats()
        self._as_kept = self._kept_seats()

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
        """Of the people at this screen, in the order in which namesakes are numbered."""
        return [seat.name for seat in self._as_named if seat.kind == HERE]

    @property
    def kinds(self) -> dict[str, Kind]:
        """The ways in which a person may take a seat in this game."""
        return {key: kind for key, kind in KINDS.items() if key != PHONE or manifest(self.game).load_phone}

    @property
    def offers_kinds(self) -> bool:
        """Whether a seat may go to anybody but a person who is here."""
        return len(self.seats) > 1 and len(self.kinds) > 1

    @property
    def changed(self) -> bool:
        """Whether the seats differ from those that were found, or last kept."""
        return self._kept_seats() != self._as_kept

    @property
    def _as_named(self) -> list[Seat]:
        """The seats in an order that moving them does not change, so that a number stays with its person."""
        return [seat for seat in self._naming_order if seat in self.places]

    @property
    def _without_emblem(self) -> list[Seat]:
        """Guests and newcomers who have chosen none."""
        return [seat for seat in self._as_named if seat.kind == HERE and not seat.name.player.emblem]

    def lend_emblems(self) -> None:
        """Let those without an emblem keep the one that they are shown with, whoever else comes or goes."""
        if waiting := [seat for seat in self._without_emblem if not seat.name.lent_emblem]:
            players = self.players()
            for seat in waiting:
                seat.name.lent_emblem = players[seat].emblem

    def partners(self, seat: Seat) -> list[Seat]:
        order = self.order
        return [order[other] for other in self.game.partners(self.mode.id, len(order), order.index(seat))]

    def players(self) -> dict[Seat, Player]:
        """As the table will know them: no two with one name, and a newcomer with an emblem that is free."""
        players = [
            Player(seat.name.field.value or default_name(0, seat.bot), seat.bot)
            if seat.bot
            else seat.name.player
            for seat in self._as_named
        ]
        for seat in sorted(self._without_emblem, key=lambda seat: not seat.name.lent_emblem):
            number, taken = self._as_named.index(seat), [each.emblem for each in players]
            lent = None if seat.name.lent_emblem in taken else seat.name.lent_emblem
            players[number] = replace(players[number], emblem=lent or emblem_for_newcomer(self.people, taken))
        named = dict(zip(self._as_named, with_emblems(named_apart(players)), strict=True))
        return {seat: named[seat] for seat in self.seats}

    def absent(self) -> list[Person]:
        """The listed people who have no seat."""
        seated = {name.player.id for name in self.names_here}
        return [each for each in self.people.offered if each.id not in seated]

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

    def set_open_hands(self, open_hands: bool) -> None:
        self.open_hands = open_hands

    def add(self, place: int) -> Seat:
        """A person takes an empty place."""
        return self._seat(place, ELSEWHERE if self._hosting else HERE)

    def move(self, seat: Seat, place: int) -> None:
        """Whoever sits there changes places with them, and the same place still starts."""
        origin, other = self.places.index(seat), self.places[place]
        self.places[origin], self.places[place] = other, seat
        if other and self.starter in (seat, other):
            self.starter = other if self.starter is seat else seat

    def swap_with_neighbour(self, seat: Seat, step: int) -> None:
        """With the next seat clockwise for a step of 1, or the one before for -1."""
        seats = self.seats
        self.move(seat, self.places.index(seats[(seats.index(seat) + step) % len(seats)]))

    def shuffle(self) -> None:
        """Give the same places out again, in any other order."""
        seats = self.seats
        shuffled = random.choice(list(permutations(seats))[1:])
        for place, seat in zip([self.places.index(each) for each in seats], shuffled, strict=True):
            self.move(seat, place)

    def remove(self, seat: Seat) -> None:
        self.places[self.places.index(seat)] = None
        if self.starter is seat:
            self.starter = self.seats[0]

    def set_mode(self, mode: Mode) -> None:
        wanted = len(self.seats) + len(self._left_out)
        self.set_table(self.game, mode, min(max(wanted, mode.seats[0]), mode.seats[-1]))

    def set_table(self, game: AnyGame, mode: Mode, count: int) -> None:
        """Bots and open seats give way before people do, and all come back when there is room again."""
        self.game, self.mode = game, mode
        self.places += [None] * (_most_seats(game) - len(self.places))
        while len(self.seats) > count:
            seat = next((seat for seat in reversed(self.seats) if seat.kind != HERE), self.seats[-1])
            self._left_out[self.places.index(seat)] = seat
            self.remove(seat)
        while len(self.seats) < count and self._left_out:
            place, seat = self._left_out.popitem()
            if not self.places[place] and (not seat.name.person or seat.name.person in self.absent()):
                self.places[place] = seat
        while len(self.seats) < count:
            across = (self.places.index(self.seats[0]) + len(self.places) // 2) % len(self.places)
            self._seat(self.places.index(None) if self.places[across] else across, self._filler)
        if not game.has_starting_player:
            self.starter = self.order[0]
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
        self._as_kept = self._kept_seats()
        if len(self.seats) > 1:  # a party outlasts a solo game
            keep_party(profile, self._as_kept)
        if not self.hosted:
            self._settings.setups[self.game.id] = Setup(self.mode.id, [seat.bot for seat in self.seats])

    def _kept_seats(self) -> list[KeptSeat]:
        return [seat.kept(self.places.index(seat)) for seat in self.order]

    def _take_seats(self) -> None:
        last = self._settings.setups.get(self.game.id)
        if not self._seat_party(self.people.still_seated, last):
            self._seat_as_last_time(None if self._hosting or self._together else last)

    def _seat_party(self, party: Sequence[KeptSeat], last: Setup | None) -> bool:
        """Seat the evening's party as it last sat. False if there is none, or no mode has room for it."""
        seats = seats_of_party(self.people, party)
        modes = [mode for mode in self.game.modes if len(seats) in mode.seats]
        if not modes:
            return False
        self.mode = next((mode for mode in modes if last and mode.id == last.mode), modes[0])
        kept = [seat.place for seat in party]
        places = [place for place in kept if place is not None and place < len(self.places)]
        for place, seat in zip(places if places == kept else self._spread(len(seats)), seats, strict=True):
            self.places[place] = seat
            if seat.bot:
                seat.kind = _nearest_level(self.game, seat.bot)
            elif seat.kind not in self.kinds:
                seat.kind = HERE
        self.starter, self._naming_order = seats[0], self.seats
        if self._hosting and not self.hosted:
            if self.has_room:
                self.add(self.places.index(None))
            else:
                self.set_kind(next((seat for seat in seats if seat.bot), seats[-1]), ELSEWHERE)
        return True

    def _seat_as_last_time(self, last: Setup | None) -> None:
        """A table of several people is set again only for a party whose people are known."""
        if last and last.bots.count(None) > 1 and len(self.people.party) < 2:
            last = None
        kinds = [HERE, *[self._filler] * (self.mode.seats[0] - 1)]
        mode = next((mode for mode in self.game.modes if last and mode.id == last.mode), None)
        if last and mode and len(last.bots) in mode.seats and set(last.bots) <= {None, *LEVELS}:
            self.mode, kinds = mode, [bot or HERE for bot in last.bots]
        if kinds.count(HERE) > 1:
            self._usual = self.people.party
        for place, kind in zip(self._spread(len(kinds)), kinds, strict=True):
            self._seat(place, kind)
        self.starter = self.seats[0]

    def _spread(self, count: int) -> list[int]:
        """So many places, evenly round the table."""
        return [index * len(self.places) // count for index in range(count)]

    def _seat(self, place: int, kind: str) -> Seat:
        seat = self.places[place] = Seat(ELSEWHERE)  # open, until it is given to somebody
        self._naming_order.insert(self.seats.index(seat), seat)
        self.set_kind(seat, kind)
        return seat

    def _from(self, first: Seat) -> list[Seat]:
        seats = self.seats
        return seats[seats.index(first) :] + seats[: seats.index(first)]
