"""The name field of a seat, and finding out whom a name that was typed there means."""

from collections.abc import Callable, Sequence
from functools import partial

from common.core.phrase import Phrase
from common.core.players import NAME_LENGTH, distinct_name, free_emblem
from common.core.record import Player
from common.profile import people
from common.profile.names import number_in
from common.profile.people import People, Person
from common.screens.dialog import CANCEL, Dialog, Option
from common.screens.people.namesakes import NamesakeQuestion
from common.session.names import short
from common.session.protocol import tidy_name
from common.ui.app import App
from common.ui.field import TextField


class SeatName:
    """A seat holds its person until another name is typed and `identify` has found out whose that is."""

    def __init__(self, person: Person | None = None) -> None:
        self.hold(person)

    @property
    def settled(self) -> bool:
        return self.field.value == self._held_name

    @property
    def typed(self) -> str:
        """Empty also for a name such as "Player 2", which is no name."""
        name = tidy_name(self.field.value)
        return "" if number_in(name) else name

    @property
    def player(self) -> Player:
        """Who sits here, as far as is known. An unnamed guest has no name and no id."""
        if self.person and self.settled:
            return self.person._replace(emblem=self.emblem or self.person.emblem).player
        keeps_emblem = self.person and not self.person.name
        return Player(
            self.typed, emblem=self.emblem or (self.person.emblem if self.person and keeps_emblem else None)
        )

    def hold(self, person: Person | None) -> None:
        self.person = person
        self.field = TextField(person.name if person else "", NAME_LENGTH)
        self.emblem: str | None = None  # if one was chosen at this seat
        self.lent_emblem: str | None = None  # what somebody who has none is shown with
        self._held_name = self.field.value

    def let_go(self) -> None:
        """Hold nobody, but keep what was typed."""
        self.person, self._held_name = None, ""


def emblem_for_newcomer(listed: People, at_the_table: Sequence[str | None]) -> str:
    """One that nobody at the table has, and of those the rarest on the list."""
    return free_emblem([*at_the_table] * (len(listed.by_id) + 1) + [each.emblem for each in listed.listed])


def identify(app: App, seats: Sequence[SeatName], then: Callable[[], object]) -> None:
    """Give each seat its person, asking wherever a name could mean two. Then go on, unless cancelled."""
    seat = next((each for each in seats if not each.settled), None)
    if not seat:
        for each in seats:
            if each.person and each.emblem not in (None, each.person.emblem):
                app.profile.write(people.set_emblem, each.person.id, each.emblem or each.person.emblem)
        then()
        return
    listed, held = app.profile.people, seat.person
    others = [each.person for each in seats if each is not seat and each.settled and each.person]
    name = seat.typed and distinct_name(seat.typed, [each.name for each in others])
    seated = {each.id for each in others}
    namesakes = [each for each in listed.namesakes(seat.typed) if each.id not in seated]

    def has_played(person: Person) -> bool:
        return bool((listed.get(person.id) or person).last_played)

    def stands_in(person: Person) -> bool:
        """Whether they are playing at this computer only until somebody gives a name."""
        return person.id == listed.current_id and not person.name and not has_played(person)

    def take(person: Person | None) -> None:
        if person and held and person.id != held.id and stands_in(held):
            app.profile.write(people.choose, person.id)
        chosen = seat.emblem
        seat.hold(person)
        seat.emblem = chosen
        identify(app, seats, then)

    def add_newcomer() -> None:
        beside = [each.player.emblem or each.lent_emblem for each in seats if each is not seat]
        lent = None if seat.lent_emblem in beside else seat.lent_emblem
        emblem = seat.emblem or lent or emblem_for_newcomer(listed, beside)
        taken = [each.name for each in (*listed.listed, *others)]
        person = Person.new(distinct_name(seat.typed, taken), emblem)
        app.profile.write(people.add, person)
        take(person)

    def name_held(unnamed: Person) -> None:
        app.profile.write(people.rename, unnamed.id, name)
        take(unnamed._replace(name=name))

    if not name:
        take(held if held and not held.name else None)
    elif (namesake := listed.named(name)) and held and namesake.id == held.id:
        take(namesake)
    elif namesakes:
        app.push(NamesakeQuestion(app, namesakes, take, add_newcomer))
    elif held and not held.name and has_played(held):
        text = Phrase(
            "Somebody has played here without a name, as {unnamed}. "
            "If that was {name}, those games become theirs.",
            unnamed=held.label,
            name=short(name),
        )
        options = [
            Option("same", Phrase("The same person"), partial(name_held, held)),
            Option("other", Phrase("Somebody else"), add_newcomer),
            CANCEL,
        ]
        app.push(Dialog(app, Phrase("Did you play as {unnamed}?", unnamed=held.label), text, options))
    elif held and not held.name:
        name_held(held)
    else:
        add_newcomer()


def ask_if_same(app: App, listed: Person, same: Callable[[], object], other: Callable[[], object]) -> None:
    app.push(NamesakeQuestion(app, [listed], lambda _listed: same(), other))
