"""What a finished game has changed for the people at this screen: a new rung, a best score, their rating."""

from collections.abc import Collection, Iterator

from common import catalog
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES
from common.core.record import Record
from common.screens.table.remarks import Remark
from common.session.names import short
from common.storage import history, people
from common.storage.ratings import STEP_SECONDS, Rating, Ratings, table_of


class Progress:
    """Call `update` every step. The remarks come once the ratings have caught up with the earlier games."""

    def __init__(self, played: Record, seats: Collection[int]) -> None:
        self.remarks: list[Remark] = []
        self._match = catalog.open_match(played)
        self._entry = history.summarise("", self._match)
        self._seats = seats
        self._people = people.load()
        entries, complete = history.read_newest()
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
        seated = {seat: self._people.at(entry.players[seat], entry.ended) for seat in self._seats}
        before = {seat: ratings.of(person, entry.game) for seat, person in seated.items() if person}
        ratings.count(entry)
        for seat, rating in before.items():
            self.remarks += self._remarks(seat, rating, ratings.of(seated[seat], entry.game))
        return bool(self.remarks)

    def _remarks(self, seat: int, before: Rating, after: Rating) -> Iterator[Remark]:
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
        if len(self._seats) == 1 and after.games > before.games:  # several people's would crowd the picture
            text = Phrase(
                "Rating {rating} ({change}) · Next: {bird}",
                rating=after.points,
                change=f"{after.points - before.points:+}".replace("-", "−"),
                bird=BOT_NAMES[after.next_opponent(ladder).level],
            )
            yield Remark("chart", text)
