"""How the lists and pictures describe a game."""

from common.core.game import AnyGame
from common.core.phrase import Phrase
from common.i18n import ngettext, say

GUESTS_TIP = Phrase("Clears the names, puts unfinished games away, and restores the house settings")


def table_words(game: AnyGame, mode: str, seats: int) -> str:
    """Such as "Tournament · 3 players", leaving out whichever part is no choice in this game."""
    parts = [say(game.mode(mode).title)] if len(game.modes) > 1 else []
    if len(game.mode(mode).seats) > 1:
        parts.append(ngettext("{count} player", "{count} players", seats))
    return " · ".join(parts)


def with_count(label: str, count: int) -> str:
    return f"{label} ({count:,})"
