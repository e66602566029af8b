"""The picture that stands for a player."""

from common.core.budget import LEVELS
from common.core.record import Player

EMBLEMS = ("blossom", "maple", "pine", "iris", "moon", "koi", "butterfly", "fan")


def portrait(player: Player, seat: int) -> str:
    """A round picture: a bot's face, or a person's emblem."""
    if player.bot in LEVELS:
        return f"common/portrait-{player.bot}"
    return f"common/emblem-{EMBLEMS[seat % len(EMBLEMS)]}"
