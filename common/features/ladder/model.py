"""One person against one bird of a game's ladder."""

from dataclasses import dataclass
from sqlite3 import Connection

from common import catalog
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
    """Whoever is playing, and how they stand on each ladder."""

    person: Person
    ratings: dict[str, Rating]  # by game
    latest_game: str | None  # the one that they played last


def challenger(db: Connection) -> Challenger:
    person = people.current(db)
    latest = db.execute(
        "SELECT game FROM seats JOIN games USING (number) WHERE person = ? ORDER BY seats.number DESC",
        (person.id,),
    ).fetchone()
    by_game = {game_id: ratings.load(db, person.id, game_id) for game_id in catalog.GAME_IDS}
    return Challenger(person, by_game, latest[0] if latest else None)


def mode_of(game: AnyGame) -> str:
    return next(mode.id for mode in game.modes if SEATS in mode.seats)


def challenge(game: AnyGame, person: Person, rating: Rating, level: str, *, rated: bool = True) -> Match:
    """The person and each bird take turns at starting."""
    players = [person.player, Player(default_name(1, level), level)]
    _wins, games = rating.against.get(level, (0, 0))
    return Match.new(game, mode_of(game), players[::-1] if games % 2 else players, rated=rated)
