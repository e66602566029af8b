"""Wins and scores over finished games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from common.core.record import Player
from common.storage.history import Entry
from common.storage.people import People


@dataclass(frozen=True, slots=True)
class Result:
    """One game, from one player's side."""

    entry: Entry
    side: int

    @property
    def score(self) -> int:
        return self.entry.scores[self.side]

    @property
    def won(self) -> bool:
        return self.side in self.entry.winners


@dataclass(frozen=True)
class Summary:
    games: int
    wins: int  # a shared win counts for each
    best: int
    average: float

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Summary":
        scores = [result.score for result in results]
        return cls(len(scores), sum(result.won for result in results), max(scores), sum(scores) / len(scores))


def by_player(entries: Iterable[Entry], people: People) -> dict[Player, list[Result]]:
    """People before bots, and whoever has played most first. Results keep the order of the entries."""
    results = defaultdict(list)
    for entry in entries:
        for side, seats in enumerate(entry.sides):
            for player in _identities(entry, seats, people):
                results[player].append(Result(entry, side))
    return dict(sorted(results.items(), key=lambda item: (bool(item[0].bot), -len(item[1]), item[0].name)))


def by_mode(results: Iterable[Result]) -> dict[tuple[str, int], Summary]:
    """By mode and number of players, since scores differ with both."""
    groups = defaultdict(list)
    for result in results:
        groups[result.entry.mode, len(result.entry.players)].append(result)
    return {key: Summary.of(group) for key, group in sorted(groups.items(), key=lambda item: -len(item[1]))}


def by_opponent(results: Iterable[Result], people: People) -> dict[Player, Summary]:
    """A game counts once for each opponent in it. Partners are not opponents."""
    groups = defaultdict(list)
    for result in results:
        entry = result.entry
        others = (seat for side, seats in enumerate(entry.sides) if side != result.side for seat in seats)
        for opponent in _identities(entry, others, people):
            groups[opponent].append(result)
    return {key: Summary.of(group) for key, group in sorted(groups.items(), key=lambda item: -len(item[1]))}


def _identities(entry: Entry, seats: Iterable[int], people: People) -> Iterable[Player]:
    return dict.fromkeys(filter(None, (people.identity(entry.players[seat], entry.ended) for seat in seats)))
