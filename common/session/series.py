"""The games that one table has finished in a row, and what they add up to.

Seats change with every rematch, so a player is followed by name. No two at a table share one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from common.core.game import Sheet, View
from common.core.record import Player, Record
from common.profile.names import told_apart

Side = frozenset[str]  # its players' names; the rival of a solo game has none


@dataclass(frozen=True)
class Played:
    sides: tuple[Side, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    deal: object  # None while a guest has yet to get the record
    players: tuple[Player, ...] = ()

    @classmethod
    def of(cls, view: View, sheet: Sheet, players: Sequence[Player], record: Record | None) -> "Played":
        players = told_apart([replace(player, id=None) for player in players])  # a guest is told no ids
        sides = tuple(frozenset(players[seat].name for seat in seats) for seats in view.sides)
        deal = record and (record.game, record.mode, record.deal)
        return cls(sides, sheet.scores, sheet.winners, deal, players)


def wins(series: Sequence[Played]) -> dict[Side, int]:
    """For those in the last game, the most first. A shared win counts for each.

    Partners stand together, unless they have won different numbers of games, as after playing apart.
    """
    won = Counter(each for game in series for side in game.winners for each in _members(game.sides[side]))
    found: dict[Side, int] = {}
    for side in series[-1].sides:
        counts = {each: won[each] for each in _members(side)}
        found |= {side: max(counts.values())} if len(set(counts.values())) == 1 else counts
    return _highest_first(found)


def same_deal(series: Sequence[Played]) -> Sequence[Played]:
    """The last game, and those just before it that the same sides played with its deal."""
    last = series[-1]
    for count, game in enumerate(reversed(series[:-1]), 1):
        if last.deal is None or game.deal != last.deal or set(game.sides) != set(last.sides):
            return series[-count:]
    return series


def added_up(games: Sequence[Played]) -> dict[Side, int]:
    """Each side's scores over games between the same sides, the highest first."""
    return _highest_first(
        {side: sum(game.scores[game.sides.index(side)] for game in games) for side in games[-1].sides}
    )


def _members(side: Side) -> list[Side]:
    return [frozenset([name]) for name in sorted(side)] or [side]


def _highest_first(figures: dict[Side, int]) -> dict[Side, int]:
    return dict(sorted(figures.items(), key=lambda item: -item[1]))
