"""How the lists and pictures describe a game."""

from common.core.game import AnyGame
from common.i18n import _, ngettext, say


def table_words(game: AnyGame, mode: str, seats: int) -> str:
    """Such as "Tournament · 3 players", leaving out whichever part is no choice in this game."""
    parts = [say(game.mode(mode).title)] if len(game.modes) > 1 else []
    if len(game.mode(mode).seats) > 1:
        parts.append(ngettext("{count} player", "{count} players", seats))
    return " · ".join(parts)


def kind_label(kind: str) -> str:
    return {"rated": _("Rated"), "casual": _("Casual"), "abandoned": _("Abandoned")}[kind]
