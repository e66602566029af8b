"""What to call a side."""

import re
from collections.abc import Sequence

from common.core.game import AnyGame, Sheet, View
from common.core.phrase import Phrase
from common.core.players import BOT_NAMES, PARTNERS, RIVAL
from common.core.record import Player
from common.i18n import _, say


def side_names(view: View, players: Sequence[Player]) -> list[str]:
    """A player's name, a team's two, or the rival that a solo player faces."""
    return [PARTNERS.join(players[seat].name for seat in seats) or say(RIVAL) for seats in view.sides]


def verdict(game: AnyGame, sheet: Sheet, names: Sequence[str]) -> str:
    winners = ", ".join(short(names[side], 26 // len(sheet.winners)) for side in sheet.winners)
    if len(sheet.winners) > 1:
        return _("{names} share the win", names=winners)
    return say(game.victory(winners))


def team_note(game: AnyGame, mode: str, seats: int, seat: int) -> str:
    """Whom a seat will play with, in a game of teams."""
    partners = ", ".join(str(other + 1) for other in game.partners(mode, seats, seat))
    return partners and _("with seat {number}", number=partners)


def short(name: str, width: int = 16) -> str:
    """A name cut to fit in a sentence. A Hangul syllable counts as two letters.

    >>> short("Bartholomew Featherstone 2")
    'Bartholomew F… 2'
    """
    if _letters(name) <= width:
        return name
    number = name[-2:] if re.search(r" \d$", name) else ""  # it tells two of one name apart
    while name and _letters(name + number) > width - bool(number):
        name = name[:-1].rstrip()
    return f"{name}…{number}"


def _letters(text: str) -> int:
    return sum(1 + (ord(char) > 0x10FF) for char in text)


def default_name(seat: int, bot: str | None) -> str:
    return say(BOT_NAMES.get(bot or "") or Phrase("Player {number}", number=seat + 1))
