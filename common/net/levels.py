"""Bots' levels on the wire. Protocol 1 began with four, and its first release refuses a table with any other.

So `bot` always holds the nearest of the four, and a later level goes beside it, in a key which that
release ignores. The rest of the program sees only the true level.
"""

from dataclasses import replace
from typing import TypeVar

from msgspec import structs

from common.core import record
from common.core.budget import LEVELS
from common.core.record import Record
from common.net.messages import Hello
from common.session.protocol import Message, Result, Seat, Snapshot

Named = TypeVar("Named", Hello, Seat)

NEAREST_RELEASED = {
    "wren": "easy",
    "dove": "easy",
    "oriole": "easy",
    "redstart": "normal",
    "jay": "hard",
    "kingfisher": "hard",
    "owl": "master",
}


def for_the_wire(message: Message) -> Message:
    if isinstance(message, Hello):
        return _released(message)
    if isinstance(message, Snapshot):
        return structs.replace(message, seats=tuple(map(_released, message.seats)))
    if isinstance(message, Result):
        return _released_result(message)
    return message


def true_level(bot: str | None, level: object) -> str | None:
    """A level from a still later release is taken as its `bot`, and a person never becomes a bot."""
    return level if bot and isinstance(level, str) and level in LEVELS else bot


def with_true_levels(played: Record, result: Result) -> Record:
    levels = dict(enumerate(result.levels or ()))
    players = (
        replace(each, bot=true_level(each.bot, levels.get(n))) for n, each in enumerate(played.players)
    )
    return replace(played, players=tuple(players))


def _released(named: Named) -> Named:
    if named.bot not in NEAREST_RELEASED:
        return named
    return structs.replace(named, bot=NEAREST_RELEASED[named.bot], level=named.bot)


def _released_result(result: Result) -> Result:
    played = record.loads(result.record.encode())
    levels = tuple(player.bot for player in played.players)
    if NEAREST_RELEASED.keys().isdisjoint(levels):
        return result
    players = tuple(
        replace(each, bot=NEAREST_RELEASED.get(each.bot or "", each.bot)) for each in played.players
    )
    return Result(result.match_id, record.dumps(replace(played, players=players)).decode(), levels)
