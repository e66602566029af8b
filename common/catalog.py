"""The only place that names the games. Their parts are imported when first needed."""

from importlib import import_module
from types import ModuleType

from common.core.errors import Malformed
from common.core.fields import quoted
from common.core.game import Game
from common.core.match import Match
from common.core.record import Record

GAME_IDS = ("garden", "ohanami")


def part(game_id: str, name: str) -> ModuleType:
    """One of the modules that every game has, such as `game`, `bot` or `ui.controller`."""
    if game_id not in GAME_IDS:
        raise Malformed(
            "unknown game {game}; the games are {known}", game=quoted(game_id), known=", ".join(GAME_IDS)
        )
    return import_module(f"{game_id}.{name}")


def load_game(game_id: str) -> Game:
    game: Game = part(game_id, "game").GAME
    return game


def open_match(record: Record) -> Match:
    """Replay a record under its own game's rules. Raises Refusal."""
    return Match(load_game(record.game), record)
