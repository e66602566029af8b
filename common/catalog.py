"""The only place that names the games."""

from importlib import import_module

from common.core.errors import Malformed
from common.core.fields import quoted
from common.core.game import AnyGame
from common.core.match import Match
from common.core.record import Record

# Each game's id, and the module that holds its manifest as `GAME`.
MANIFESTS = {"garden": "garden.game", "ohanami": "ohanami.game"}
GAME_IDS = MANIFESTS.keys()


def load_game(game_id: str) -> AnyGame:
    """Raises Malformed."""
    if game_id not in MANIFESTS:
        raise Malformed(
            "unknown game {game}; the games are {known}", game=quoted(game_id), known=", ".join(GAME_IDS)
        )
    game: AnyGame = import_module(MANIFESTS[game_id]).GAME
    return game


def games() -> list[AnyGame]:
    return [load_game(game_id) for game_id in GAME_IDS]


def open_match(record: Record) -> Match:
    """Replay a record under its own game's rules. Raises Refusal."""
    return Match(load_game(record.game), record)
