"""The kill test's share of what is stored beside games and settings.

Each store is given rising numbers, and lists those that it holds.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from common.storage import boxed, daily, history, house, kept, pads, people, solved
from common.storage.boxed import Pad

from common import catalog
from common.core.match import Match
from common.core.record import Player
from common.profile.people import People, Person
from common.profile.ratings import Ratings
from common.saves.files import home

_PERSON = Person("0" * 12, "봄")
_FIRST_DAY = date(2000, 1, 1)


@dataclass(frozen=True)
class Store:
    write: Callable[[int], object]
    read: Callable[[], list[int]]


def _pad(number: int) -> Pad:
    return Pad("ohanami", "standard", (Player(str(number)), Player("봄")), {"counts": [1] * 14})


def _pad_file() -> pads.PadFile:
    return pads.PadFile(home() / "pads" / "0.json")


def _keep_position(number: int) -> None:
    before = Match.new(catalog.games()[0], "standard", [Player("봄"), Player("Zoë")], 0).record()
    kept.add(_PERSON, kept.Kept.new(replace(before, seed=number), {"seat": 0}, 1, 1))


def _boxed_games() -> list[int]:
    found = [int(boxed.load(path).players[0].name) for path in history.folder().glob("*.box")]
    return found if len(found) == 1 else []  # each correction replaces the one game


def update_ratings() -> Ratings:
    ratings = Ratings(history.read_newest()[0], people.load())
    ratings.catch_up()
    return ratings


def ratings_hold() -> bool:
    """Whether those that are stored are what the history gives."""
    stored, fresh, person = update_ratings(), Ratings([], people.load()), People().named("봄 0")
    for entry in reversed(history.read_newest()[0]):
        fresh.count(entry)
    return all(stored.of(person, game) == fresh.of(person, game) for game in catalog.GAME_IDS)


STORES = {
    "players": Store(
        lambda number: people.seat([Player(str(number))]),
        lambda: [int(person.name) for person in people.load().listed if person.name.isdigit()],
    ),
    "daily": Store(
        lambda number: daily.enter(_PERSON, daily.Try(_PERSON.id, "garden", _FIRST_DAY + timedelta(number))),
        lambda: [(day - _FIRST_DAY).days for day in daily.load(_PERSON).days],
    ),
    "puzzles": Store(
        lambda number: solved.add(_PERSON, str(number)), lambda: list(map(int, solved.load(_PERSON)))
    ),
    "kept": Store(_keep_position, lambda: [each.record["seed"] for each in kept.load(_PERSON)]),
    "house": Store(
        lambda number: house.keep({"switches": {"garden": [str(number)]}}),
        lambda: list(map(int, house.load().get("switches", {}).get("garden", ()))),
    ),
    "pad": Store(
        lambda number: _pad_file().write(_pad(number)),
        lambda: [int(each.pad.players[0].name) for each in pads.unfinished()],
    ),
    "boxed": Store(lambda number: history.add_boxed("0", _pad(number)), _boxed_games),
}
