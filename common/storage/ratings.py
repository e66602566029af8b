"""Each person's rating and best scores in each game, worked out from the history.

The ratings are openskill's, on the Elo scale. A bot always counts at the rating of its rung, so beating a
bird means the same on every computer. `ratings.json` only saves going through the same games again.
"""

import functools
import hashlib
import math
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import msgspec

from common import catalog
from common.core.ladder import Ladder, Rung
from common.core.phrase import Phrase
from common.storage.document import Document
from common.storage.history import Entry
from common.storage.people import People, Person

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

FIRST_OPPONENT = "easy"  # a newcomer begins at its rating
RECENT = 40  # ratings that are kept for the chart
STEP_SECONDS = 0.01  # of catching up, that a window can spare between two frames
_ELO = 400 / math.log(10)  # the lead at which the odds are e to 1
_NEWCOMER_DOUBT, _BOT_DOUBT, _DRIFT = 300.0, 30.0, 12.0  # standard deviations; the last is added each game

Figure = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]


class Rating(msgspec.Struct, array_like=True):
    """One person in one game, over their unassisted games."""

    mean: Annotated[float, msgspec.Meta(ge=-1e9, le=1e9)]
    doubt: Annotated[float, msgspec.Meta(gt=0, le=1e4)] = _NEWCOMER_DOUBT
    games: Figure = 0  # that were rated
    recent: list[Figure] = []  # the rating before each of the latest of those
    against: dict[str, tuple[Figure, Figure]] = {}  # by level: wins and games, played without a partner
    best: dict[str, Figure] = {}  # the highest score, by `table_of`

    @property
    def points(self) -> int:
        return round(self.mean)

    def record(self, rung: Rung) -> tuple[int, int]:
        return self.against.get(rung.level, (0, 0))

    def beat(self, rung: Rung) -> bool:
        return self.record(rung)[0] > 0

    def highest(self, ladder: Ladder) -> Rung | None:
        return next((rung for rung in reversed(ladder) if self.beat(rung)), None)

    def next_opponent(self, ladder: Ladder) -> Rung:
        """The nearest to an even game, but none beyond a bird that has so far stopped the climb."""
        above = ladder[ladder.index(top) + 1 :] if (top := self.highest(ladder)) else ladder
        limit = next((rung for rung in above if self.record(rung)[1]), ladder[-1])
        return min(ladder[: ladder.index(limit) + 1], key=lambda rung: abs(rung.rating - self.mean))

    def chance(self, rung: Rung) -> float:
        return 1 / (1 + math.exp(min((rung.rating - self.mean) / _ELO, 50)))


class _File(msgspec.Struct):
    games: Annotated[int, msgspec.Meta(ge=0)] = 0  # how many of the oldest are counted in
    basis: str = ""  # a digest of those games, of who played them, and of the ladders
    ratings: dict[str, Rating] = {}  # by person and game


_DOCUMENT = Document("ratings.json", _File, Phrase("Nothing is lost: the ratings are worked out again."))


def table_of(entry: Entry) -> str:
    """Scores compare only within one mode and number of players."""
    return f"{entry.mode}:{len(entry.players)}"


class Ratings:
    """It begins with what was stored, if that still holds. `catch_up` goes through the other games."""

    def __init__(self, entries: Sequence[Entry], people: People) -> None:
        """The entries are the whole history, newest first."""
        self._entries = entries[::-1]
        self._people = people
        self._levels = {
            game.id: {rung.level: rung.rating for rung in game.ladder} for game in catalog.games()
        }
        stored = _DOCUMENT.read()
        holds = stored.games <= len(entries) and stored.basis == self._basis(stored.games)
        self._counted, self._ratings = (stored.games, stored.ratings) if holds else (0, {})

    @property
    def ready(self) -> bool:
        return self._counted == len(self._entries)

    @property
    def share(self) -> float:
        return self._counted / len(self._entries) if self._entries else 1

    def catch_up(self, seconds: float = math.inf) -> None:
        if self.ready:
            return
        until = time.perf_counter() + seconds
        while not self.ready and time.perf_counter() < until:
            self.count(self._entries[self._counted])
            self._counted += 1
        if self.ready:
            _DOCUMENT.write(_File(self._counted, self._basis(self._counted), self._ratings))

    def of(self, person: Person | None, game_id: str) -> Rating:
        known = self._ratings.get(f"{person.id}:{game_id}") if person else None
        return known or Rating(self._levels[game_id][FIRST_OPPONENT])

    def count(self, entry: Entry) -> None:
        """One more game. A `Rating` that was handed out earlier stays as it was."""
        if entry.abandoned or entry.assisted or entry.boxed:
            return
        people = [self._people.at(player, entry.ended) for player in entry.players]
        ids = {seat: person.id for seat, person in enumerate(people) if person}
        if not ids or len(set(ids.values())) < len(ids):  # two who were merged may have met
            return
        before = [self.of(person, entry.game) for person in people]
        rated = self._rate(entry, before)
        for side, seats in enumerate(entry.sides):
            for seat in filter(ids.__contains__, seats):
                rating = _with_result(before[seat], entry, side)
                if rated:
                    rating.mean, rating.doubt = rated[seat]
                    rating.games += 1
                    rating.recent = [*rating.recent[1 - RECENT :], before[seat].points]
                self._ratings[f"{ids[seat]}:{entry.game}"] = rating

    def _rate(self, entry: Entry, before: Sequence[Rating]) -> dict[int, tuple[float, float]]:
        """Each seat's mean and doubt afterwards. None has any alone, or with a bot that has no rung."""
        levels = self._levels[entry.game]
        if not all(entry.sides) or any(each.bot and each.bot not in levels for each in entry.players):
            return {}
        model = _model()
        seats = [
            model.rating(levels[player.bot], _BOT_DOUBT) if player.bot else model.rating(was.mean, was.doubt)
            for player, was in zip(entry.players, before, strict=True)
        ]
        # A tie-break can part two equal scores, so winning comes first.
        results = [(side in entry.winners, score) for side, score in enumerate(entry.scores)]
        ranks = [float(sum(other > own for other in results)) for own in results]
        after = model.rate([[seats[seat] for seat in side] for side in entry.sides], ranks=ranks)
        return {
            seat: (rating.mu, rating.sigma)
            for side, team in zip(entry.sides, after, strict=True)
            for seat, rating in zip(side, team, strict=True)
        }

    def _basis(self, games: int) -> str:
        changes = [(person.id, person.merged, person.former) for person in self._people.changes]
        names = [entry.name for entry in self._entries[:games]]
        return hashlib.sha256(msgspec.json.encode([names, changes, self._levels])).hexdigest()


def _with_result(rating: Rating, entry: Entry, side: int) -> Rating:
    """A copy, with the game's score and its bots taken in."""
    table, score = table_of(entry), entry.scores[side]
    against = dict(rating.against)
    if len(entry.sides[side]) == 1:
        for level in {player.bot for player in entry.players if player.bot}:
            wins, games = against.get(level, (0, 0))
            against[level] = wins + (entry.winners == (side,)), games + 1
    best = rating.best | {table: max(score, rating.best.get(table, score))}
    return msgspec.structs.replace(rating, against=against, best=best)


@functools.cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # not needed while the stored ratings hold

    return BradleyTerryFull(beta=_ELO / math.sqrt(2), tau=_DRIFT)
