"""What a finished game has changed for the people at this screen: a new rung, a best score, their rating."""

from collections.abc import Callable, Collection, Iterator

from common import catalog
from common.core.match import Match
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES
from common.core.record import Record
from common.screens.table.remarks import Remark
from common.session.challenge import SEATS, challenge
from common.session.names import short
from common.storage import history, people
from common.storage.people import Person
from common.storage.ratings import STEP_SECONDS, Rating, Ratings, table_of


class Progress:
    """Call `update` every step. The remarks come once the ratings have caught up with the earlier games."""

    def __init__(
        self, played: Record, seats: Collection[int], play: Callable[[Match], object] | None
    ) -> None:
        """`play` leaves this table for another, if that is this screen's to decide."""
        self.remarks: list[Remark] = []
        self._match = catalog.open_match(played)
        self._entry = history.summarise("", self._match)
        self._seats, self._play = seats, play
        entries, complete = history.read_newest()
        self._people = people.load(entries)
        own = history.entry_of(entries, played)  # if it has arrived there yet
        earlier = [entry for entry in entries if entry is not own]
        self._ratings = Ratings(earlier, self._people) if complete else None

    def update(self) -> bool:
        """True if there are now remarks to show."""
        if not (ratings := self._ratings):
            return False
        ratings.catch_up(STEP_SECONDS)
        if not ratings.ready:
            return False
        self._ratings, entry = None, self._entry
        seated = {
            seat: each for seat in self._seats if (each := self._people.at(entry.players[seat], entry.ended))
        }
        before = {seat: ratings.of(person, entry.game) for seat, person in seated.items()}
        ratings.count(entry)
        for seat, person in seated.items():
            after = ratings.of(person, entry.game)
            self.remarks += self._achievements(seat, before[seat], after)
            if len(self._seats) == 1:  # several people's would crowd the picture
                self.remarks += self._rating_remarks(person, before[seat], after)
        return bool(self.remarks)

    def _achievements(self, seat: int, before: Rating, after: Rating) -> Iterator[Remark]:
        ladder, table = self._match.game.ladder, table_of(self._entry)
        name = short(self._entry.players[seat].name, 12)
        if (rung := after.highest(ladder)) and rung != before.highest(ladder):
            text = Phrase(
                "New rung: {name} beat {bird}, {number} of {count}",
                name=name,
                bird=BOT_NAMES[rung.level],
                number=ladder.index(rung) + 1,
                count=len(ladder),
            )
            yield Remark("ladder", text, festive=True)
        if table in before.best and after.best[table] > before.best[table]:
            text = Phrase("Personal best for {name}: {score}", name=name, score=after.best[table])
            yield Remark("star", text, festive=True)

    def _rating_remarks(self, person: Person, before: Rating, after: Rating) -> Iterator[Remark]:
        entry, game, play = self._entry, self._match.game, self._play
        if after.games == before.games:
            if entry.assisted and all(entry.sides):
                yield Remark("hint", Phrase("Assisted, so not rated"))
            return
        change = f"{after.points - before.points:+}".replace("-", "−")
        yield Remark(
            "chart",
            Phrase("Rating {rating} ({change})", rating=after.points, change=change)
            if before.games
            else Phrase("Your first rating: {rating}", rating=after.points),
        )
        rung = after.next_opponent(game.ladder)
        if play and len(entry.players) == SEATS and all(each.bot != rung.level for each in entry.players):
            text = Phrase("Next: play {bird}", bird=BOT_NAMES[rung.level])
            yield Remark("next", text, action=lambda: play(challenge(game, person, after, rung)))
