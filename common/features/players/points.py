"""Where a player's points come from, beside those that `tool training.measure_points` found for a bird."""

import contextlib
import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from statistics import fmean
from typing import NamedTuple

import msgspec

import assets
from common import catalog
from common.core.errors import Refusal
from common.core.phrase import Phrase
from common.core.record import Record
from common.features.players.results import Played, Seating
from common.profile import games
from common.profile.people import People

_AVERAGED = 10  # games


class Measured(msgspec.Struct, frozen=True):
    """A bird's average points in each category, by `seating_name` and by the category's English name."""

    level: str
    games: int  # at each kind of table
    points: dict[str, dict[str, float]]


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
        scores = _scores(db, [each for each in finished if each.seating == seating][:_AVERAGED])
        if scores:
            bird = measured(finished[0].past.game)
            birds = bird.points.get(seating_name(seating), {}) if bird else {}
            sources = [Source(name, own, birds.get(str(name))) for name, own in averages(scores).items()]
            level = bird.level if bird and birds else None
            return Comparison(seating, seatings[index + 1 :] + seatings[:index], len(scores), sources, level)
    return None


def _scores(db: Connection, played: Sequence[Played]) -> list[dict[Phrase, int]]:
    scores = []
    for each in played:
        with contextlib.suppress(Refusal):  # opening the game says what is wrong with it
            content = games.load_content(db, each.past, People())
            sheet = (catalog.open_match(content) if isinstance(content, Record) else content).sheet()
            scores.append(sheet.by_category(each.side))
    return scores
