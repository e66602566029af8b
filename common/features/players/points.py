"""Where a player's points come from, beside those that `tool training.measure_points` found for a bird."""

import functools
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from statistics import fmean
from typing import NamedTuple

import msgspec

import assets
from common import catalog
from common.core.budget import LEVELS
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.core.record import Record
from common.features.players.results import Played, Seating
from common.profile import games
from common.profile.people import People

ALONE = "nobody"  # the opponent in a solo game
_AVERAGED = 10  # games
_PERSON = "normal"  # the level that a human opponent is taken for

_replayed: dict[Played, dict[Phrase, int]] = {}  # a replay takes milliseconds, and a result never changes


class Measured(msgspec.Struct, frozen=True):
    """A bird's average points, by `seating_name`, its opponents' level, and the category in English."""

    level: str
    games: int  # behind each figure
    points: dict[str, dict[str, dict[str, float]]]


class Source(NamedTuple):
    category: Phrase
    own: float
    birds: float | None  # None if the bird has not been measured at such a table


@dataclass(frozen=True)
class Comparison:
    seating: Seating
    others: list[Seating]  # at which the player has also played lately, the next to show first
    games: int
    sources: list[Source]
    bird: str | None  # its level


def measured_file(game_id: str) -> Path:
    return assets.ROOT / "weights" / f"{game_id}-points.json"


@functools.cache
def measured(game_id: str) -> Measured | None:
    path = measured_file(game_id)
    return msgspec.json.decode(path.read_bytes(), type=Measured) if path.exists() else None


def seating_name(seating: Seating) -> str:
    return f"{seating.mode}-{seating.seats}"


def averages(scores: Sequence[Mapping[Phrase, int]]) -> dict[Phrase, float]:
    return {category: fmean(each.get(category, 0) for each in scores) for category in scores[0]}


def compare(db: Connection, latest: Sequence[Played], wanted: Seating | None) -> Comparison | None:
    """The averages of those of these games that had the wanted seating, or else the commonest."""
    finished = [each for each in latest if each.score is not None]
    seatings = [seating for seating, _count in Counter(each.seating for each in finished).most_common()]
    start = seatings.index(wanted) if wanted in seatings else 0
    seatings = seatings[start:] + seatings[:start]
    for index, seating in enumerate(seatings):
        played = [each for each in finished if each.seating == seating][:_AVERAGED]
        if scored := [(each, own) for each in played if (own := _points(db, each))]:
            bird = measured(played[0].past.game)
            figures = bird.points.get(seating_name(seating)) if bird else None
            alike = [figures[_nearest_opponent(each, figures)] for each, _own in scored] if figures else []
            sources = [
                Source(name, own, fmean(each.get(str(name), 0) for each in alike) if alike else None)
                for name, own in averages([own for _each, own in scored]).items()
            ]
            level = bird.level if bird and figures else None
            return Comparison(seating, seatings[index + 1 :] + seatings[:index], len(scored), sources, level)
    return None


def _points(db: Connection, played: Played) -> dict[Phrase, int] | None:
    if known := _replayed.get(played):
        return known
    try:
        content = games.load_content(db, played.past, People())
        sheet = (catalog.open_match(content) if isinstance(content, Record) else content).sheet()
    except Refusal:
        return None  # opening the game says what is wrong with it
    if sheet.has_blanks:
        return None
    return _replayed.setdefault(played, sheet.by_category(played.side))


def _nearest_opponent(played: Played, levels: Collection[str]) -> str:
    """Of these levels, the one that is most like the opponents in this game."""
    order, past = list(LEVELS), played.past
    others = [each for seat, each in enumerate(past.players) if past.summary.side_of(seat) != played.side]
    if not others:
        return ALONE
    strength = fmean(order.index(each.bot if each.bot in LEVELS else _PERSON) for each in others)
    return min(levels, key=lambda level: abs(order.index(level) - strength))
