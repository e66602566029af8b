"""One person against one bird of a game's ladder."""

from common.core.game import AnyGame
from common.core.ladder import Rung
from common.core.match import Match
from common.core.record import Player
from common.session.names import default_name
from common.storage import people
from common.storage.people import Person
from common.storage.ratings import Rating

SEATS = 2


def mode_of(game: AnyGame) -> str:
    return next(mode.id for mode in game.modes if SEATS in mode.seats)


def challenge(game: AnyGame, person: Person, rating: Rating, rung: Rung) -> Match:
    """The person and each bird take turns at starting."""
    players = people.seat([person.player, Player(default_name(1, rung.level), rung.level)])
    _wins, games = rating.record(rung)
    return Match.new(game, mode_of(game), players[::-1] if games % 2 else players)
