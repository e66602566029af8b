"""Which code points the eye takes for one character."""

import unicodedata

JOINER = "\u200d"  # makes one emoji of several


def attaches(char: str) -> bool:
    """Whether it is part of the character before it, as an accent or a skin tone is."""
    return char == JOINER or unicodedata.category(char) in ("Mn", "Me") or "🏻" <= char <= "🏿"
