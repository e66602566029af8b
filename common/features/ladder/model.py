"""One person against one bird of a game's ladder."""

from dataclasses import dataclass
from sqlite3 import Connection

from common.core.game import AnyGame
from common.core.match import Match
from common.core.record import Player
from common.profile import people, ratings
from common.profile.people import Person
from common.profile.ratings import Rating
from common.session.names import default_name

SEATS = 2


@dataclass(frozen=True)
class Challenger:
    """Whoever is playing, and how they stand on one game's ladder."""

    person: Person
    rating: Rating


def challenger(db: Connection, game: AnyGame) -> Challenger:
    person = people.current(db)
    return Challenger(person, ratings.load(db, person.id, game.id))


def mode_of(game: AnyGame) -> str:
    return next(mode.id for mode in game.modes if SEATS in mode.seats)


def challenge(game: AnyGame, person: Person, rating: Rating, level: str, *, rated: bool = True) -> Match:
    """The person and each bird take turns at starting."""
    players = [person.player, Player(default_name(1, level), level)]
    _wins, games = rating.against.get(level, (0, 0))
    return Match.new(game, mode_of(game), players[::-1] if games % 2 else players, rated=rated)
